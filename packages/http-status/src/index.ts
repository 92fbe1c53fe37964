export { menuMessage } from "./menu.ts";
export type {
  BeatmapEvent,
  EventName,
  NoteCut,
  OwnFigures,
  StatusMessage,
  Vector,
} from "./messages.ts";
export { stringifyMessage } from "./messages.ts";
export { parseMessage } from "./parse.ts";
export { Recap } from "./recap.ts";
export type * from "./status.ts";
export { createTracker, type Tracker, type TrackerOptions } from "./tracker.ts";
