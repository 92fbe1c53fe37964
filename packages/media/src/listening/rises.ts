import { FRAMES_PER_SECOND } from "./bands.ts";

/** How far ahead and behind a rise looks, in seconds. */
export interface Reach {
  after: number;
  before: number;
}

/** The edge of a sound, which gives its time. */
export const ATTACK: Reach = { after: 0.01, before: 0.02 };
/** The weight of a note. */
export const ACCENT: Reach = { after: 0.04, before: 0.08 };
/** The entry of an instrument, or the start of a section. */
export const SWELL: Reach = { after: 0.15, before: 0.4 };

/** A band this far below the whole sound is not turned up to match the others. */
const QUIETEST_BAND = 1e-3;
/** The energy of a sound at about -70 dB, under which there is only noise. */
const SILENCE = 1e-7;
/** Below this share of a band's usual energy, a rise counts for less and less. */
const FLOOR = 0.3;

export function meanOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at] as number;
  return sum / (values.length || 1);
}

/**
 * How much louder each frame's near future is than its near past, as a logarithm. Both fade with
 * distance, so the curve peaks where a sound starts, be it a click or a held note.
 */
function riseOf(energy: Float32Array, floor: number, { after, before }: Reach): Float32Array {
  const rise = new Float32Array(energy.length);
  const aheadShare = 1 - Math.exp(-1 / (after * FRAMES_PER_SECOND));
  let ahead = floor;
  for (let at = energy.length - 1; at >= 0; at--) {
    ahead += aheadShare * ((energy[at] as number) + floor - ahead);
    rise[at] = ahead;
  }
  const behindShare = 1 - Math.exp(-1 / (before * FRAMES_PER_SECOND));
  let behind = floor;
  for (let at = 0; at < energy.length; at++) {
    const ratio = (rise[at] as number) / behind;
    rise[at] = ratio > 1 ? Math.log(ratio) : 0;
    behind += behindShare * ((energy[at] as number) + floor - behind);
  }
  return rise;
}

/** The rises of all bands, each judged against its own usual energy, added up with weights. */
export function sumRises(bands: Float32Array[], reach: Reach, weights: number[]): Float32Array {
  const means = bands.map(meanOf);
  const least = Math.max(QUIETEST_BAND * meanOf(means), SILENCE);
  const sum = new Float32Array(bands[0]?.length ?? 0);
  bands.forEach((energy, band) => {
    const weight = weights[band];
    if (!weight) return;
    const rise = riseOf(energy, FLOOR * Math.max(means[band] as number, least), reach);
    for (let at = 0; at < sum.length; at++) {
      sum[at] = (sum[at] as number) + weight * (rise[at] as number);
    }
  });
  return sum;
}
