export type { ChartConversion } from "./changes.ts";
export { type FitTimingOptions, fitTiming } from "./fit-timing.ts";
export { type LintOptions, lint } from "./lint.ts";
export { rateChart } from "./rate.ts";
export { type RechartOptions, type RechartResult, rechart } from "./rechart.ts";
export { type ChartStats, chartStats } from "./stats.ts";
export { type GridStyle, type ToGridOptions, toGrid } from "./to-grid.ts";
export { type ToLanesOptions, toLanes } from "./to-lanes.ts";
