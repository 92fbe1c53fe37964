import { type Chart, isPlayable } from "@rhythmkit/chart";
import { CENTRE, type Point } from "./grid.ts";
import { checkMeasurable, groupByInstant, targetsOf } from "./notes.ts";

/** What is played at one instant. */
interface Effort {
  /** Since the instant before. */
  gap: number;
  /** 1 for one note in a lane. */
  weight: number;
  /** How many keys go down. */
  keys: number;
  isUnderHold: boolean;
}

/** The logarithm of a level plus `LEVEL_OFFSET` is linear in these. docs/charting.md has the fit. */
const FIT = {
  base: 2.091,
  burst: 0.329,
  stamina: 0.091,
  rhythmChanges: 0.064,
  underHolds: 0.207,
  hands: 0.287,
};
const LEVEL_OFFSET = 8;
const BURST_SECONDS = 1;
const STAMINA_SECONDS = 30;

/** Each further note of a chord, up to a fourth. */
const CHORD_WEIGHT = 0.4;
/** A note on the grid, and each cell on the way to it: a move of one or two cells is like a step. */
const GRID_WEIGHT = { note: 0.3, cell: 0.45 };
const LONGEST_MOVE = 4;
/** In cells a second. Notes that seem to ask more are a pattern that one cursor covers at once. */
const FASTEST_CURSOR = 50;
/** Grid notes closer than this are a line to trace, which costs its length and not its notes. */
const TRACED_GAP = 0.05;

/**
 * How hard a chart is, unrounded, on In The Groove's scale: 1 for a first lesson, 9 for a steady
 * expert chart, 13 for that game's hardest, and on from there. Other lane counts and the grid are
 * comparable. A chart with nothing to hit is 0.
 * @throws ChartError for what is not a chart.
 */
export function rateChart(chart: Chart): number {
  checkMeasurable(chart);
  const efforts = isPlayable(chart) ? listEfforts(chart) : [];
  if (efforts.length === 0) return 0;

  const share = (has: (effort: Effort, index: number) => boolean) =>
    efforts.filter(has).length / efforts.length;
  const changesRhythm = ({ gap }: Effort, index: number) =>
    index > 1 && Math.abs(gap / (efforts[index - 1] as Effort).gap - 1) > 0.1;
  const logarithm =
    FIT.base +
    FIT.burst * Math.log(strain(efforts, BURST_SECONDS)) +
    FIT.stamina * Math.log(strain(efforts, STAMINA_SECONDS)) +
    FIT.rhythmChanges * share(changesRhythm) +
    FIT.underHolds * share(({ isUnderHold }) => isUnderHold) +
    FIT.hands * Math.sqrt(share(({ keys }) => keys > 2));
  const level = Math.exp(logarithm) - LEVEL_OFFSET;
  // The scale starts at 1. Easing towards it keeps the very easiest charts in order.
  return level >= 2 ? level : 1 + Math.exp(level - 2);
}

function listEfforts(chart: Chart): Effort[] {
  let previous = -Infinity;
  let heldUntil = -Infinity;
  let cursor: Point = CENTRE;
  return groupByInstant(targetsOf(chart)).map((notes) => {
    const { time } = notes[0];
    const gap = time - previous;
    const isUnderHold = time < heldUntil - 0.01;
    previous = time;
    let travel = 0;
    for (const note of notes) {
      if (note.duration > 0) heldUntil = Math.max(heldUntil, time + note.duration);
      if (!("x" in note)) continue;
      travel += Math.hypot(note.x - cursor.x, note.y - cursor.y);
      cursor = note;
    }
    if (chart.field === "grid") {
      const cells = Math.min(travel, LONGEST_MOVE, gap * FASTEST_CURSOR);
      const weight = GRID_WEIGHT.note * Math.min(gap / TRACED_GAP, 1) + GRID_WEIGHT.cell * cells;
      return { gap, weight, keys: 0, isUnderHold };
    }
    const weight = 1 + CHORD_WEIGHT * Math.min(notes.length - 1, 3);
    return { gap, weight, keys: notes.length, isUnderHold };
  });
}

/** Effort a second, remembered for about so many seconds. Sixth powers let the hard parts decide. */
function strain(efforts: Effort[], seconds: number): number {
  let present = 0;
  let total = 0;
  for (const { gap, weight } of efforts) {
    present = present * Math.exp(-gap / seconds) + weight / seconds;
    total += present ** 6;
  }
  return (total / efforts.length) ** (1 / 6);
}
