import { FRAMES_PER_SECOND } from "./bands.ts";
import type { Pulse } from "./fold.ts";
import type { Listening } from "./listen.ts";
import { strengthOn } from "./period.ts";
import { SWELL, sumRises } from "./rises.ts";

/** Where in the pulse the beat may really be, in beats. */
const PLACES = [0, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4];
/** A place with less of the onsets' strength than this is no beat. */
const LEAST_SHARE = 0.15;
const ALL_BANDS = [1, 1, 1, 1, 1, 1, 1, 1];
/** Chords, in the lower middle, fall between beats as often as on them. */
const DRUM_BANDS = [1, 1, 0, 0, 0.7, 0.7, 0.6, 0.6];

/** For each phase, the sum of a power of a curve on its beats, as a share of the best sum. */
function sharesOn(curve: Float32Array, power: number, period: number, phases: number[]): number[] {
  const sums = phases.map((phase) => {
    let sum = 0;
    for (let time = phase % period; time * FRAMES_PER_SECOND < curve.length; time += period) {
      sum += (curve[Math.round(time * FRAMES_PER_SECOND)] ?? 0) ** power;
    }
    return sum;
  });
  return sums.map((sum) => sum / Math.max(...sums) || 0);
}

/**
 * Moves a pulse on to the beat. The sharpest sounds are often between beats, but sections start on
 * one. Cubing the swell leaves little but those starts.
 */
export function chooseBeat({ onsets, bands }: Listening, pulse: Pulse): Pulse {
  const { period, phase } = pulse;
  const least = LEAST_SHARE * strengthOn(onsets, pulse, 0);
  const places = PLACES.filter((beats) => strengthOn(onsets, pulse, beats) >= least);
  const phases = places.map((beats) => phase + beats * period);
  const entries = sharesOn(sumRises(bands, SWELL, ALL_BANDS), 3, period, phases);
  const drums = sharesOn(sumRises(bands, SWELL, DRUM_BANDS), 1, period, phases);
  const scores = entries.map((share, index) => share + (drums[index] as number));
  return { period, phase: phases[scores.indexOf(Math.max(...scores))] as number };
}
