export type { JudgeEvent } from "./events.ts";
export type * from "./lanes/ruleset.ts";
export type * from "./replay/types.ts";
export type * from "./types.ts";
