import { checkPcm, type Pcm } from "../pcm.ts";
import { measureBands } from "./bands.ts";
import { aboveSurroundings, type Onset, pickPeaks } from "./peaks.ts";
import { ATTACK, sumRises } from "./rises.ts";

/** What `listen` heard. It is plain data, about a twentieth of the sound's size. */
export interface Listening {
  /** Sorted by time. */
  onsets: Onset[];
  /** How sharply sounds start, 500 times a second. */
  attack: Float32Array;
  /** The energy in eight bands, from low to high, 500 times a second. */
  bands: Float32Array[];
}

/** They add up to 1. The lowest bands are slow, and waver even in a steady note. */
const ATTACK_WEIGHTS = [0.06, 0.1, 0.14, 0.14, 0.14, 0.14, 0.14, 0.14];
const LEAST_ATTACK = 0.08;

function listenToBands(bands: Float32Array[]): Listening {
  const attack = aboveSurroundings(sumRises(bands, ATTACK, ATTACK_WEIGHTS));
  return { onsets: pickPeaks(attack, LEAST_ATTACK), attack, bands };
}

/**
 * Does the work that `findOnsets`, `findTempo` and `measureSync` share. Each takes the result in
 * place of the sound, which saves time when several are called.
 */
export function listen(audio: Pcm | Listening): Listening {
  if (audio && "attack" in Object(audio)) return audio as Listening;
  checkPcm(audio as Pcm);
  return listenToBands(measureBands(audio as Pcm));
}

/** Finds where sounds start, sorted by time and at least 30 ms apart. */
export function findOnsets(audio: Pcm | Listening): Onset[] {
  return listen(audio).onsets;
}
