export { menuMessage } from "./menu.ts";
export type { BeatmapEvent, EventName, NoteCut, StatusMessage, Vector } from "./messages.ts";
export { parseMessage } from "./parse.ts";
export type * from "./status.ts";
export { createTracker, type Tracker, type TrackerOptions } from "./tracker.ts";
