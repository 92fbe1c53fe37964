import type { GridNote, LaneNote } from "@rhythmkit/chart";
import { isSustained, type Tone } from "./score.ts";

/** Closed walks over the cells, numbered 0 to 8 in reading order. Each step is to a neighbour. */
export const SHAPES = {
  ring: [3, 0, 1, 2, 5, 8, 7, 6],
  eight: [4, 1, 2, 5, 4, 7, 6, 3],
  wave: [3, 6, 7, 4, 1, 2, 5, 8, 7, 4, 1, 0],
  clover: [4, 3, 0, 1, 4, 5, 8, 7],
};

export interface GridStyle {
  size: number;
  /** The shape that each section's notes walk along. */
  shapes: Record<string, number[]>;
  /** A note that comes at least this many seconds after the last one skips a cell. */
  leapAfter: number;
  isClick(tone: Tone): boolean;
}

/** A hold is let go this many beats before its tone ends, which leaves time to move on. */
const HOLD_SLACK = 0.5;

const holdSeconds = (tone: Tone) =>
  isSustained(tone) ? tone.seconds * (1 - HOLD_SLACK / tone.beats) : 0;

/** Walks a line of tones around the grid. Longer rests make longer moves. */
export function gridNotes(line: Tone[], style: GridStyle): GridNote[] {
  let cell = 4;
  let step = 0;
  return line.map((tone, index) => {
    const previous = line[index - 1];
    const shape = style.shapes[tone.section] ?? SHAPES.ring;
    if (previous) {
      if (previous.section !== tone.section) step = nearestStep(shape, cell);
      const rest = tone.time - previous.time - holdSeconds(previous);
      // Leaps alone would visit only every other cell of a shape, so each bar has one short step.
      const leaps = rest >= style.leapAfter && tone.beat % 4 !== 2;
      if (shape[step] === cell) step = (step + (leaps ? 2 : 1)) % shape.length;
    }
    cell = shape[step] ?? cell;
    return {
      time: tone.time,
      duration: holdSeconds(tone),
      x: cell % 3,
      y: Math.floor(cell / 3),
      size: style.size,
      click: style.isClick(tone),
    };
  });
}

function nearestStep(shape: number[], from: number): number {
  const distances = shape.map(
    (cell) =>
      Math.abs((cell % 3) - (from % 3)) + Math.abs(Math.floor(cell / 3) - Math.floor(from / 3)),
  );
  return distances.indexOf(Math.min(...distances));
}

/** Lays a line of tones over four lanes as on a keyboard: up in pitch is to the right. */
export function laneNotes(line: Tone[]): LaneNote[] {
  let lane = 0;
  return line.map((tone, index) => {
    const interval = tone.pitch - (line[index - 1]?.pitch ?? tone.pitch);
    lane = (lane + 4 + Math.sign(interval) * (Math.abs(interval) > 4 ? 2 : 1)) % 4;
    const duration = holdSeconds(tone);
    return { time: tone.time, duration, lane, kind: duration > 0 ? "hold" : "tap" };
  });
}
