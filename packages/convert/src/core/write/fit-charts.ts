import type { Chart, Limits } from "@rhythmkit/chart";
import {
  type Diagnostics,
  describeValue,
  type SongWriter,
  UniqueNames,
  unexpected,
} from "@rhythmkit/chart/format";
import { toGrid, toLanes } from "@rhythmkit/charting";

/** Puts each chart on a field, and in a number of lanes, that the format's game plays. */
export function fitCharts(
  charts: Chart[],
  { format, namesChartsApart }: SongWriter,
  { lanes, limits }: { lanes?: number; limits?: Partial<Limits> },
  losses: Diagnostics,
): Chart[] {
  const counts = format.lanes ?? [];
  if (lanes !== undefined && !counts.includes(lanes)) {
    const expected = counts.length === 0 ? "no lanes" : `${counts.join(", ")} lanes`;
    throw unexpected(`${expected} for ${format.id}`, lanes, "lanes", "invalid-option");
  }

  return (namesChartsApart ? nameApart(charts, losses) : charts).map((chart) => {
    if (chart.field === "grid" && format.fields.includes("grid") && lanes === undefined)
      return chart;
    const wanted = lanes ?? nearestLanes(chart, counts);
    if (chart.field === "lanes" && chart.lanes === wanted) return chart;
    const fitted = format.fields.includes("lanes")
      ? toLanes(chart, { lanes: wanted, limits })
      : toGrid(chart, { limits });
    losses.merge(fitted.losses);
    return fitted.chart;
  });
}

/** The fewest lanes that hold the chart's, or else the most that there are. */
function nearestLanes(chart: Chart, counts: readonly number[]): number | undefined {
  if (chart.field === "grid") return undefined;
  return counts.find((count) => count >= chart.lanes) ?? counts.at(-1);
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
