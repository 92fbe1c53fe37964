import type { Move } from "../model.ts";
import { createTimeline, type Timeline } from "../timeline.ts";
import { clamp, tidy } from "./numbers.ts";

/** Far enough from a beat to be outside its stop or delay, and too near to hear. */
const BESIDE = 1e-8;

const unchanged = (value: number) => value;

/** What one move does to a time. */
export function moveTime(move: Move): (time: number) => number {
  if ("rate" in move) return (time) => tidy(time / move.rate + move.shift);
  if (move.keep === "keep-times") return unchanged;
  const from = createTimeline(move.from);
  const to = createTimeline(move.to);
  return (time) => tidy(onSameBeat(time, from, to));
}

/** What one move does to a beat. */
export function moveBeat(move: Move): (beat: number) => number {
  if ("rate" in move || move.keep === "keep-beats") return unchanged;
  const from = createTimeline(move.from);
  const to = createTimeline(move.to);
  return (beat) => tidy(to.beatAt(from.timeAt(beat)));
}

/** A time within a pause stays as far into it, while the new pause is long enough. */
function onSameBeat(time: number, from: Timeline, to: Timeline): number {
  const beat = from.beatAt(time);
  const intoPause = time - from.timeAt(beat);
  const moved = to.timeAt(beat) + intoPause;
  if (Math.abs(intoPause) < BESIDE) return moved;
  return clamp(moved, to.timeAt(beat - BESIDE), to.timeAt(beat + BESIDE));
}
