import type { Chart, LaneNoteKind } from "@rhythmkit/chart";
import { checkMeasurable, targetsOf } from "./notes.ts";

/** A chart in numbers. Mines and fakes are in `counts` and in nothing else. */
export interface ChartStats {
  /** The notes to hit. Each note of a chord counts, and a hold counts once. */
  notes: number;
  /** On the grid, a note is a `tap` or a `hold`. */
  counts: Record<LaneNoteKind, number>;
  /** When the first note lands. */
  start: number;
  /** When the last note ends. */
  end: number;
  /** Seconds from `start` to `end`. */
  length: number;
  /** Notes a second over `length`, or over one second if the chart is shorter. */
  meanNps: number;
  /** The most notes in any one second. */
  peakNps: number;
}

/**
 * Counts a chart's notes and measures its length and density.
 * @throws ChartError for what is not a chart.
 */
export function chartStats(chart: Chart): ChartStats {
  checkMeasurable(chart);
  const counts = { tap: 0, hold: 0, roll: 0, mine: 0, lift: 0, fake: 0 };
  for (const note of chart.notes) {
    if ("kind" in note && note.kind) counts[note.kind]++;
    else counts[note.duration > 0 ? "hold" : "tap"]++;
  }

  const targets = targetsOf(chart);
  const start = targets[0]?.time ?? 0;
  const end = targets.reduce((last, note) => Math.max(last, note.time + note.duration), start);
  const length = end - start;
  const meanNps = targets.length / Math.max(length, 1);
  return { notes: targets.length, counts, start, end, length, meanNps, peakNps: peak(targets) };
}

/** Just short of a second, so that a note exactly one second later is never counted by accident. */
const WINDOW = 1 - 1e-6;

function peak(notes: readonly { time: number }[]): number {
  let most = 0;
  let first = 0;
  notes.forEach(({ time }, last) => {
    while (time - (notes[first]?.time ?? time) > WINDOW) first++;
    most = Math.max(most, last - first + 1);
  });
  return most;
}
