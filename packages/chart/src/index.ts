export * from "./characters.ts";
export type {
  Bytes,
  ReadOptions,
  ReadResult,
  WriteOptions,
  WriteResult,
  WrittenFile,
} from "./codec.ts";
export type { DiagnosticCode, Severity } from "./codes.ts";
export type { Diagnostic, Loss, LossList } from "./diagnostics.ts";
export { ChartError, type ChartErrorCode, printable } from "./error.ts";
export { clampEventValue, DEFAULT_HUE, EVENT_RANGES } from "./events.ts";
export { checkChart } from "./format/checks.ts";
export { DEFAULT_LIMITS, type Limits } from "./limits.ts";
export { type Codec, codecOf, type MediaType, mediaType } from "./media.ts";
export type * from "./model.ts";
export * from "./moved.ts";
export { createGridNote, createLaneNote } from "./notes.ts";
export { lastIndexAtMost } from "./search.ts";
export {
  createSong,
  DEFAULT_BPM,
  endTime,
  gridCharts,
  isPlayable,
  laneCharts,
  namedFiles,
  sortByTime,
  soundFiles,
  spellingsOf,
} from "./song.ts";
export { estimateTempo, type TempoEstimate } from "./tempo/estimate.ts";
export { createTimeline, createTiming, type Timeline } from "./timeline.ts";
