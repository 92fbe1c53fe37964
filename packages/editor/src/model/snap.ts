import { lastIndexAtMost, type Timeline, type Timing } from "@rhythmkit/chart";
import { tidy } from "@rhythmkit/chart/format";

/** Steps to a beat. A snap of 0 is off. */
export const SNAPS = [1, 2, 3, 4, 6, 8, 12, 16];

const FREE_STEP_SECONDS = 0.01;
/** Of a step. A time that a file rounded to the millisecond still counts as on its line. */
const ON_THE_LINE = 0.05;

export function snapTime(beats: Timeline, time: number, snap: number): number {
  if (snap === 0) return Math.round(time * 1000) / 1000;
  return tidy(beats.timeAt(Math.round(beats.beatAt(time) * snap) / snap));
}

/** The line that is `steps` lines after `time`, or before it. */
export function stepTime(beats: Timeline, time: number, snap: number, steps: number): number {
  if (snap === 0) return snapTime(beats, time + steps * FREE_STEP_SECONDS, 0);
  const here = beats.beatAt(time) * snap;
  const from = steps > 0 ? Math.floor(here + ON_THE_LINE) : Math.ceil(here - ON_THE_LINE);
  const stepped = tidy(beats.timeAt((from + steps) / snap));
  // The lines of a warp are all at one time, so a step back has to start from before it.
  const isStuck = steps < 0 && stepped >= time;
  return isStuck ? stepTime(beats, time - 0.001, snap, steps) : stepped;
}

/** The bar that holds a beat: the beat on which it starts, and its length in beats. */
export function barAt({ meters }: Timing, beat: number): { start: number; length: number } {
  const meter = meters[lastIndexAtMost(meters, beat + 1e-6, (each) => each.beat)];
  const length = (meter && (4 * meter.numerator) / meter.denominator) || 4;
  const first = meter?.beat ?? 0;
  return { start: first + Math.floor((beat - first) / length + 1e-6) * length, length };
}

/** The start of the next bar, or of the last one that began before `time`. */
export function stepBar(timing: Timing, beats: Timeline, time: number, direction: 1 | -1): number {
  const { start, length } = barAt(timing, beats.beatAt(time + direction * 0.002));
  return tidy(beats.timeAt(direction > 0 ? start + length : start));
}
