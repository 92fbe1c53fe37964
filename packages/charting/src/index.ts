export type { ChartConversion } from "./changes.ts";
export { lint } from "./lint.ts";
export { type RechartOptions, type RechartResult, rechart } from "./rechart.ts";
export { type ChartStats, chartStats } from "./stats.ts";
export { type ToGridOptions, toGrid } from "./to-grid.ts";
export { type ToLanesOptions, toLanes } from "./to-lanes.ts";
