export type { ChartConversion } from "./charting/changes.ts";
export { type RechartOptions, type RechartResult, rechart } from "./charting/rechart.ts";
export { type ToGridOptions, toGrid } from "./charting/to-grid.ts";
export { type ToLanesOptions, toLanes } from "./charting/to-lanes.ts";
export { FORMATS, type FormatId, type FormatInfo } from "./formats.ts";
export { lint } from "./lint.ts";
export type { Failure, FileSource, Found, ScanOptions } from "./scan/types.ts";
export { type ChartStats, chartStats } from "./stats.ts";
