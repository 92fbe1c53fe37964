export {
  type ChartConversion,
  type ChartStats,
  type ConvertedChart,
  chartStats,
  lint,
  type RechartedSong,
  type RechartOptions,
  type RechartResult,
  rechart,
  type ToGridOptions,
  type ToLanesOptions,
  toGrid,
  toLanes,
} from "@rhythmkit/charting";
export * from "./converter.ts";
export type {
  EditedSong,
  EditOptions,
  Failure,
  FileSource,
  ScanOptions,
  WriteSongOptions,
  WriteSongResult,
} from "./core/index.ts";
export {
  type Batch,
  type Place,
  pickCharts,
  type ReportLine,
  type ReportSection,
  reportOn,
  type Side,
  type SongReport,
  summarise,
  type WrittenSong,
} from "./core/index.ts";
export { editSongs } from "./edit-songs.ts";
export { indexCharts } from "./index-charts.ts";
