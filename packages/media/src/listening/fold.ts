import type { Onset } from "./peaks.ts";

/** Evenly spaced beats, in seconds. */
export interface Pulse {
  period: number;
  /** The time of any one beat. */
  phase: number;
}

/** A multiple of 4, so that each sixteenth of a beat falls on a bin. */
const BINS = 96;
const STEADY_STEPS = 3;
/** An onset further than this from a line of the grid says nothing about where the line is. */
const FIT_REACH = 0.012;

/** How far a time is past the nearest line of a grid. */
export function offGrid(time: number, { period, phase }: Pulse): number {
  return time - phase - Math.round((time - phase) / period) * period;
}

/**
 * Lays every beat of a period on top of the others. The score is the strength that an average beat
 * has at the best phase, with part of what lies halfway between beats.
 */
export function fold(onsets: readonly Onset[], period: number): Pulse & { score: number } {
  const bins = new Float64Array(BINS);
  for (const { time, strength } of onsets) {
    const beats = time / period;
    const bin = Math.floor((beats - Math.floor(beats)) * BINS);
    bins[bin] = (bins[bin] as number) + strength;
  }
  const near = (bin: number) =>
    (bins[(bin + BINS - 1) % BINS] as number) / 2 +
    (bins[bin % BINS] as number) +
    (bins[(bin + 1) % BINS] as number) +
    (bins[(bin + 2) % BINS] as number) / 2;
  let best = 0;
  let bestBin = 0;
  for (let bin = 0; bin < BINS; bin++) {
    const score = near(bin) + near(bin + BINS / 2) / 2;
    if (score <= best) continue;
    best = score;
    bestBin = bin;
  }
  return { period, phase: ((bestBin + 1) / BINS) * period, score: best * Math.sqrt(period) };
}

/** Fits a pulse to the onsets near its sixteenths, by weighted least squares. */
export function fit(onsets: readonly Onset[], start: Pulse, keepsPeriod = false): Pulse {
  let { period, phase } = start;
  for (let step = 0; step < STEADY_STEPS; step++) {
    const sum = { weight: 0, beat: 0, error: 0, beatSquared: 0, beatError: 0 };
    for (const { time, strength } of onsets) {
      const error = offGrid(time, { period: period / 4, phase });
      const weight = strength ** 2 * Math.max(1 - (error / FIT_REACH) ** 2, 0);
      const beat = (time - phase) / period;
      sum.weight += weight;
      sum.beat += weight * beat;
      sum.error += weight * error;
      sum.beatSquared += weight * beat * beat;
      sum.beatError += weight * beat * error;
    }
    if (sum.weight === 0) break;
    const spread = sum.beatSquared - sum.beat ** 2 / sum.weight;
    const trend = sum.beatError - (sum.beat * sum.error) / sum.weight;
    const slope = keepsPeriod || spread < 1 ? 0 : trend / spread;
    phase += (sum.error - slope * sum.beat) / sum.weight;
    period += slope;
  }
  return { period, phase };
}
