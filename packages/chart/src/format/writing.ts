import type { WriteOptions } from "../codec.ts";
import type { Diagnostics } from "../diagnostics.ts";
import { ChartError, describeValue, unexpected } from "../error.ts";
import { checkLimit, type Limits, resolveLimits } from "../limits.ts";
import type { Chart, Field, GridNote, LaneNote, Song } from "../model.ts";

/**
 * Picks the charts that a writer was asked for (`options.chart`, or else all) and checks them.
 * @throws ChartError for a chart of the other field, past a limit, or with an impossible note.
 */
export function chartsToWrite<Wanted extends Field>(
  song: Song,
  field: Wanted,
  options: WriteOptions = {},
): Extract<Chart, { field: Wanted }>[] {
  const limits = resolveLimits(options.limits);
  const charts = options.chart === undefined ? song.charts : [chartAt(song, options.chart)];
  let notes = 0;
  for (const chart of charts) {
    if (chart.field !== field) throw wrongField(chart);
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

/**
 * Checks a chart that may have been built by hand: finite numbers, times within the limit, and
 * notes inside their lanes.
 * @throws ChartError naming the first note that fails.
 */
export function checkChart(chart: Chart, limits: Limits = resolveLimits()): void {
  const lanes = chart.field === "lanes" ? chart.lanes : 0;
  if (chart.field === "lanes") {
    checkLimit("lanes", lanes, limits);
    if (!Number.isInteger(lanes) || lanes < 1) throw unexpected("1 or more lanes", lanes, "lanes");
  }
  const sides = { notes: chart.notes, opponent: (chart.field === "lanes" && chart.opponent) || [] };
  for (const [side, notes] of Object.entries(sides)) {
    notes.forEach((note, index) => {
      const fault = findFault(note, lanes, limits.seconds);
      if (!fault) return;
      const where = `${side}[${index}] of chart ${describeValue(chart.name)}`;
      if (fault.expected) throw unexpected(fault.expected, fault.actual, where);
      checkLimit("seconds", fault.actual, limits, where);
    });
  }
}

/** A fault without `expected` is a time past the limit. */
function findFault(
  note: GridNote | LaneNote,
  lanes: number,
  seconds: number,
): { expected?: string; actual: number } | undefined {
  const { time, duration } = note;
  if (!(Math.abs(time) <= seconds)) return { actual: time };
  if (!(duration >= 0)) return { expected: "a duration of 0 or more", actual: duration };
  if (time + duration > seconds) return { actual: time + duration };
  if (!("lane" in note)) {
    const sum = note.x + note.y + note.size;
    return Number.isFinite(sum)
      ? undefined
      : { expected: "a finite position and size", actual: sum };
  }
  if (!Number.isInteger(note.lane) || note.lane < 0 || note.lane >= lanes) {
    return { expected: `a lane from 0 to ${lanes - 1}`, actual: note.lane };
  }
  for (const point of note.path ?? []) {
    if (!(Math.abs(point.time) <= seconds)) return { actual: point.time };
    if (!Number.isFinite(point.lane))
      return { expected: "a finite slide lane", actual: point.lane };
  }
  return undefined;
}
