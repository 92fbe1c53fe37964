import type { Pcm } from "../pcm.ts";
import { FRAMES_PER_SECOND } from "./bands.ts";
import { ramp } from "./confidence.ts";
import { type Listening, listen } from "./listen.ts";

/** How notes lie against their music. */
export interface Sync {
  /** Seconds by which the notes come after their sounds. */
  error: number;
  /** From 0 to 1. Under `LOW_CONFIDENCE` no shift fits, or several fit alike. */
  confidence: number;
}

/** How far notes are slid each way. */
const REACH_FRAMES = FRAMES_PER_SECOND;
/** What the furthest shift loses. Steady notes fit as well a beat away, and the nearest is meant. */
const DISTANCE_PENALTY = 0.15;
/** Shifts closer than this are the same answer. */
const PEAK_FRAMES = 0.03 * FRAMES_PER_SECOND;

/** The attack under the notes, for each shift from `-REACH_FRAMES` up. */
export function slide(attack: Float32Array, times: readonly number[]) {
  const counts = new Map<number, number>();
  for (const time of times) {
    const frame = Math.round(time * FRAMES_PER_SECOND);
    if (Math.abs(frame - attack.length / 2) > attack.length / 2 + REACH_FRAMES) continue;
    counts.set(frame, (counts.get(frame) ?? 0) + 1);
  }
  const scores = new Float64Array(2 * REACH_FRAMES + 1);
  for (const [frame, count] of counts) {
    const first = frame - REACH_FRAMES;
    const end = Math.min(first + scores.length, attack.length);
    for (let at = Math.max(first, 0); at < end; at++) {
      scores[at - first] = (scores[at - first] as number) + count * (attack[at] as number);
    }
  }
  // What the scores would scatter by if the notes had nothing to do with the sound.
  const power = attack.reduce((sum, value) => sum + value * value, 0) / attack.length;
  const squares = [...counts.values()].reduce((sum, count) => sum + count * count, 0);
  return scores.map((score) => score / Math.sqrt(power * squares) || 0);
}

/** Where a parabola through a peak and its neighbours tops out, from -0.5 to 0.5. */
function between(scores: Float64Array, at: number): number {
  const top = scores[at] as number;
  const [left, right] = [scores[at - 1] ?? top, scores[at + 1] ?? top];
  const offset = (right - left) / (2 * (2 * top - left - right));
  return Math.abs(offset) <= 0.5 ? offset : 0;
}

/**
 * Slides note times over the sound, up to a second each way, to where they fit best. The times are
 * in the decoded sound: take `audioDelay` off a chart's. One that is given twice counts double.
 */
export function measureSync(audio: Pcm | Listening, times: readonly number[]): Sync {
  const scores = slide(listen(audio).attack, times);
  const ranks = scores.map(
    (score, at) => score * (1 - DISTANCE_PENALTY * Math.sqrt(Math.abs(at / REACH_FRAMES - 1))),
  );
  const top = Math.max(...ranks);
  if (top <= 0) return { error: 0, confidence: 0 };
  const best = ranks.indexOf(top);
  const rival = Math.max(...ranks.filter((_, at) => Math.abs(at - best) > PEAK_FRAMES));
  return {
    error: (REACH_FRAMES - best - between(scores, best)) / FRAMES_PER_SECOND,
    confidence: Math.min(ramp(scores[best] as number, 4, 8), ramp(rival / top, 1, 0.96)),
  };
}
