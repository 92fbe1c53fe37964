import { type Chart, checkChart } from "@rhythmkit/chart";
import {
  checkTimingLists,
  type Diagnostics,
  describeValue,
  resolveLimits,
  UniqueNames,
  unexpected,
} from "@rhythmkit/chart/format";
import { toGrid, toLanes } from "@rhythmkit/charting";
import type { Conversion } from "./conversion.ts";

const MOST_TIMING_CHANGES = 2_000_000;

/** Puts each chart on a field, and in a number of lanes, that the format's game plays. */
export function fitCharts(charts: Chart[], conversion: Conversion): Chart[] {
  const {
    writer,
    options: { lanes, limits },
    out: { losses },
  } = conversion;
  const { format, namesChartsApart, gridStyle } = writer;
  const counts = format.lanes ?? [];
  if (lanes !== undefined && !counts.includes(lanes)) {
    const expected = counts.length === 0 ? "no lanes" : `${counts.join(", ")} lanes`;
    throw unexpected(`${expected} for ${format.id}`, lanes, "lanes", "invalid-option");
  }

  checkTimings(charts, conversion);
  const named = namesChartsApart && !conversion.isSameGame ? nameApart(charts, losses) : charts;
  return named.map((chart) => {
    if (fitsAsItIs(chart, conversion)) {
      // The steps between here and the writer take its numbers on trust.
      checkChart(chart, resolveLimits(limits));
      return chart;
    }
    const fitted = format.fields.includes("lanes")
      ? toLanes(chart, { lanes: lanes ?? nearestLanes(chart, counts), limits })
      : toGrid(chart, { style: gridStyle, limits });
    losses.merge(fitted.losses);
    return fitted.chart;
  });
}

/** A simfile's charts share one timing, but another game gets a copy with each of them. */
function checkTimings(charts: Chart[], { isSameGame }: Conversion): void {
  for (const chart of charts) checkTimingLists(chart);
  if (isSameGame) return;
  const lists = charts.flatMap(({ timing }) => Object.values(timing ?? {}).filter(Array.isArray));
  const changes = lists.reduce((sum, { length }) => sum + length, 0);
  if (changes <= MOST_TIMING_CHANGES) return;
  const expected = `at most ${MOST_TIMING_CHANGES} timing changes in all the charts of a song`;
  throw unexpected(expected, changes, undefined, "limit-exceeded");
}

function fitsAsItIs(chart: Chart, { writer, isSameGame, options: { lanes } }: Conversion): boolean {
  if (chart.field === "grid") return lanes === undefined && writer.format.fields.includes("grid");
  if (chart.lights) return true;
  if (lanes !== undefined) return chart.lanes === lanes;
  if (isSameGame && writer.keepsLanes?.includes(chart.lanes)) return true;
  return (writer.format.lanes ?? []).includes(chart.lanes);
}

/** The fewest lanes that hold the chart's, or else the most that there are. A grid chart wants 4. */
function nearestLanes(chart: Chart, counts: readonly number[]): number | undefined {
  const wanted = chart.field === "grid" ? 4 : chart.lanes;
  return counts.find((count) => count >= wanted) ?? counts.at(-1);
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
