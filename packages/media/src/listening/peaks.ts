import { FRAMES_PER_SECOND } from "./bands.ts";

/** The start of a sound. */
export interface Onset {
  /** Seconds into the decoded sound. */
  time: number;
  /** From 0 to 1, where 1 is as strong as the song's strongest hits. */
  strength: number;
}

/** Two sounds closer than this are heard as one. */
const LEAST_GAP_FRAMES = 0.03 * FRAMES_PER_SECOND;
const SURROUNDING_FRAMES = 0.1 * FRAMES_PER_SECOND;
/** The share of a song's onsets that reach full strength. */
const STRONGEST_SHARE = 0.02;

/** What stands above the curve's own mean around each frame. */
export function aboveSurroundings(curve: Float32Array): Float32Array {
  const above = new Float32Array(curve.length);
  let sum = 0;
  for (let at = -SURROUNDING_FRAMES; at < curve.length; at++) {
    if (at + SURROUNDING_FRAMES < curve.length) sum += curve[at + SURROUNDING_FRAMES] as number;
    if (at > SURROUNDING_FRAMES) sum -= curve[at - SURROUNDING_FRAMES - 1] as number;
    if (at >= 0) above[at] = (curve[at] as number) - sum / (2 * SURROUNDING_FRAMES + 1);
  }
  return above;
}

export function isPeak(curve: Float32Array, at: number): boolean {
  const height = curve[at] as number;
  for (let gap = 1; gap <= LEAST_GAP_FRAMES; gap++) {
    if ((curve[at - gap] ?? 0) >= height || (curve[at + gap] ?? 0) > height) return false;
  }
  return true;
}

/** The peaks of a curve that are higher than `least`, as onsets. */
export function pickPeaks(curve: Float32Array, least: number): Onset[] {
  const peaks: Onset[] = [];
  for (let at = 0; at < curve.length; at++) {
    const strength = curve[at] as number;
    if (strength > least && isPeak(curve, at))
      peaks.push({ time: at / FRAMES_PER_SECOND, strength });
  }
  const heights = peaks.map(({ strength }) => strength).sort((a, b) => b - a);
  const full = heights[Math.floor(heights.length * STRONGEST_SHARE)] as number;
  return peaks.map(({ time, strength }) => ({ time, strength: Math.min(strength / full, 1) }));
}
