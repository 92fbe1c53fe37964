export type { ChartConversion } from "@rhythmkit/charting";
export {
  type ChartStats,
  chartStats,
  lint,
  type RechartOptions,
  type RechartResult,
  rechart,
  type ToGridOptions,
  type ToLanesOptions,
  toGrid,
  toLanes,
} from "@rhythmkit/charting";
export { detectFormat } from "./detect.ts";
export { FORMATS, type FormatId, type FormatInfo } from "./formats.ts";
export { readSongs, scanSongs } from "./scan/scan.ts";
export type { Failure, FileSource, Found, ScanOptions } from "./scan/types.ts";
export { type WriteSongOptions, type WriteSongResult, writeSong } from "./write/write-song.ts";
