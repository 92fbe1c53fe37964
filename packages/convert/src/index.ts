export {
  type ChartConversion,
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
export * from "./converter.ts";
export type {
  Failure,
  FileSource,
  ScanOptions,
  WriteSongOptions,
  WriteSongResult,
} from "./core/index.ts";
export { indexCharts } from "./index-charts.ts";
