import type { WriteOptions } from "../codec.ts";
import type { Diagnostics } from "../diagnostics.ts";
import { ChartError, describeValue, unexpected } from "../error.ts";
import { checkLimit, resolveLimits } from "../limits.ts";
import type { Chart, Field, Song } from "../model.ts";
import { checkAuthors, checkChart, checkSong, checkSongLists, checkTimingLists } from "./checks.ts";

/**
 * Picks the charts that a writer was asked for (`options.chart`, or else all) and checks them.
 * @throws ChartError for a chart of the other field, past a limit, or with an impossible note.
 */
export function chartsToWrite<Wanted extends Field>(
  song: Song,
  field: Wanted,
  options: WriteOptions = {},
): Extract<Chart, { field: Wanted }>[] {
  checkSong(song);
  checkSongLists(song);
  const limits = resolveLimits(options.limits);
  const charts = options.chart === undefined ? song.charts : [chartAt(song, options.chart)];
  let notes = 0;
  for (const chart of charts) {
    if (chart.field !== field) throw wrongField(chart);
    checkAuthors(chart);
    checkTimingLists(chart);
    notes += chart.notes.length + (chart.field === "lanes" ? (chart.opponent?.length ?? 0) : 0);
    checkLimit("notes", notes, limits);
    checkChart(chart, limits);
  }
  return charts as Extract<Chart, { field: Wanted }>[];
}

/** The same for a format that holds one chart. Without `options.chart`, all but the first are a loss. */
export function oneChartToWrite<Wanted extends Field>(
  song: Song,
  field: Wanted,
  options: WriteOptions,
  losses: Diagnostics,
): Extract<Chart, { field: Wanted }> {
  const [chart] = chartsToWrite(song, field, { ...options, chart: options.chart ?? 0 });
  if (options.chart === undefined) {
    const message = "The file holds one chart, the first; the chart option picks another";
    losses.add("charts-dropped", message, undefined, song.charts.length - 1);
  }
  return chart as Extract<Chart, { field: Wanted }>;
}

function chartAt({ charts }: Song, index: number): Chart {
  const chart = charts[index];
  if (chart) return chart;
  if (charts.length === 0) throw new ChartError("invalid-value", "The song has no chart to write");
  throw unexpected(
    `a chart index from 0 to ${charts.length - 1}`,
    index,
    "chart",
    "invalid-option",
  );
}

function wrongField({ field, name }: Chart): ChartError {
  const [has, needs, remedy] =
    field === "grid" ? ["grid", "lane", "toLanes"] : ["lane", "grid", "toGrid"];
  return new ChartError(
    "wrong-field",
    `Expected a ${needs} chart, got the ${has} chart ${describeValue(name)}; convert it with ${remedy} from @rhythmkit/convert`,
  );
}
