import type { Chart, Limits } from "@rhythmkit/chart";
import { type Diagnostics, describeValue, UniqueNames, unexpected } from "@rhythmkit/chart/format";
import { toGrid, toLanes } from "@rhythmkit/charting";
import type { FormatInfo } from "../formats.ts";

/** Puts each chart on the field, and in a number of lanes, that the format's game plays. */
export function fitCharts(
  charts: Chart[],
  format: FormatInfo,
  { lanes, limits }: { lanes?: number; limits?: Partial<Limits> },
  losses: Diagnostics,
): Chart[] {
  if (lanes !== undefined && !format.lanes.includes(lanes)) {
    const expected = format.field === "grid" ? "no lanes" : `${format.lanes.join(", ")} lanes`;
    throw unexpected(`${expected} for ${format.id}`, lanes, "lanes", "invalid-option");
  }

  const named = format.field === "grid" || format.id === "fnf" ? nameApart(charts, losses) : charts;
  return named.map((chart) => {
    const wanted = lanes ?? nearestLanes(chart, format);
    if (chart.field === "lanes" && chart.lanes === wanted) return chart;
    const fitted =
      format.field === "grid"
        ? toGrid(chart, { limits })
        : toLanes(chart, { lanes: wanted, limits });
    losses.merge(fitted.losses);
    return fitted.chart;
  });
}

/** The fewest lanes that hold the chart's, or else the most that there are. */
function nearestLanes(chart: Chart, { lanes }: FormatInfo): number | undefined {
  if (chart.field === "grid") return undefined;
  return lanes.find((count) => count >= chart.lanes) ?? lanes.at(-1);
}

/**
 * A simfile has a "Hard" for each number of lanes, and nothing but the name would tell them apart
 * in the target: they become "Hard" and "Hard 8K".
 */
function nameApart(charts: Chart[], losses: Diagnostics): Chart[] {
  const counts = charts.flatMap((chart) => (chart.field === "lanes" ? chart.lanes : []));
  const usual = counts.includes(4) ? 4 : counts[0];
  const names = new UniqueNames((name, number) => `${name} ${number}`);
  return charts.map((chart) => {
    if (chart.field === "grid") return chart;
    const name = names.claim(chart.lanes === usual ? chart.name : `${chart.name} ${chart.lanes}K`);
    if (name === chart.name) return chart;
    losses.add("charts-renamed", "Charts were renamed to tell them apart", describeValue(name));
    return { ...chart, name };
  });
}
