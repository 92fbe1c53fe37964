export type { JudgeEvent } from "./events.ts";
export { chartHash, playHash } from "./hash.ts";
export type * from "./info.ts";
export { createJudge } from "./judge.ts";
export { TWX_RULESET } from "./lanes/games/twx.ts";
export type * from "./lanes/ruleset.ts";
export {
  ChartIndex,
  type ChartMatch,
  type IndexedChart,
  type IndexVerification,
  type Layouts,
} from "./replay/chart-index.ts";
export { decodeReplay, encodeReplay, readReplayHeader } from "./replay/replay.ts";
export type * from "./replay/types.ts";
export { verifyReplay } from "./replay/verify.ts";
export type * from "./result.ts";
export { availableModifiers, listRulesets, nativeRuleset } from "./rulesets.ts";
export { autoplay, simulate } from "./simulate.ts";
export type * from "./types.ts";
