import type { Pcm } from "../pcm.ts";
import { FRAMES_PER_SECOND } from "./bands.ts";
import { ramp } from "./confidence.ts";
import { type Listening, listen } from "./listen.ts";
import { isPeak } from "./peaks.ts";
import { ACCENT, meanOf, SWELL, sumRises } from "./rises.ts";

/** How notes lie against their music. */
export interface Sync {
  /** Seconds by which the notes come after their sounds. */
  error: number;
  /** From 0 to 1. Under `LOW_CONFIDENCE` no shift fits, or several fit alike. */
  confidence: number;
}

/** How many notes fall in each frame. */
type Counts = Map<number, number>;

/** How far notes are slid each way. */
const REACH_FRAMES = 0.6 * FRAMES_PER_SECOND;
/** Authors follow the tune and the drums, and seldom the hi-hat. */
const FOLLOWED_BANDS = [1, 1, 1, 1, 0.8, 0.8, 0, 0];
/** What each curve's full score adds to the logarithm of a shift's odds. */
const EVIDENCE = { attack: 7, accent: 10, swell: 8 };
/** Steady notes fit about as well a beat away, but most charts are off by far less than that. */
const DISTANCE_PENALTY = 2.5;
const FAR_FRAMES = 0.2 * FRAMES_PER_SECOND;

function countNotes(times: readonly number[], frames: number): Counts {
  const counts: Counts = new Map();
  for (const time of times) {
    const frame = Math.round(time * FRAMES_PER_SECOND);
    const isInReach = frame > -REACH_FRAMES && frame < frames + REACH_FRAMES;
    if (isInReach) counts.set(frame, (counts.get(frame) ?? 0) + 1);
  }
  return counts;
}

/** The sum of a curve under the notes, for each shift from `-REACH_FRAMES` up. */
function slide(curve: Float32Array, counts: Counts): Float32Array {
  const sums = new Float32Array(2 * REACH_FRAMES + 1);
  for (const [frame, count] of counts) {
    const first = frame - REACH_FRAMES;
    const end = Math.min(first + sums.length, curve.length);
    for (let at = Math.max(first, 0); at < end; at++) {
      sums[at - first] = (sums[at - first] as number) + count * (curve[at] as number);
    }
  }
  return sums;
}

/** How far a sum would scatter if the notes had nothing to do with the sound. */
function scatterOf(attack: Float32Array, counts: Counts): number {
  const squares = [...counts.values()].reduce((sum, count) => sum + count * count, 0);
  return Math.sqrt(squares * meanOf(attack.map((value) => value * value)));
}

/** Where a parabola through a peak and its neighbours tops out, from -0.5 to 0.5. */
function between(sums: Float32Array, at: number): number {
  const top = sums[at] as number;
  const [left, right] = [sums[at - 1] ?? top, sums[at + 1] ?? top];
  return (right - left) / (2 * (2 * top - left - right)) || 0;
}

/**
 * Slides note times over the sound, up to 0.6 s each way, to where they fit best. The times are in
 * the decoded sound: take `audioDelay` off a chart's. One that is given twice counts double.
 */
export function measureSync(audio: Pcm | Listening, times: readonly number[]): Sync {
  const { attack, bands } = listen(audio);
  const counts = countNotes(times, attack.length);
  const attacks = slide(attack, counts);
  const accents = slide(sumRises(bands, ACCENT, FOLLOWED_BANDS), counts);
  const swells = slide(sumRises(bands, SWELL, FOLLOWED_BANDS), counts);

  // The attack says exactly where notes could lie, and the slower curves which of those is meant.
  const shifts = [...attacks.keys()].filter((at) => isPeak(attacks, at));
  const shareOf = (sums: Float32Array, at: number) => (sums[at] as number) / Math.max(...sums) || 0;
  const evidenceFor = (at: number) =>
    EVIDENCE.attack * shareOf(attacks, at) +
    EVIDENCE.accent * shareOf(accents, at) +
    EVIDENCE.swell * shareOf(swells, at);
  const oddsOf = (at: number) =>
    evidenceFor(at) - DISTANCE_PENALTY * ramp(Math.abs(at - REACH_FRAMES), 0, FAR_FRAMES);
  const [best, rival] = shifts.sort((a, b) => oddsOf(b) - oddsOf(a));
  if (best === undefined || !((attacks[best] as number) > 0)) return { error: 0, confidence: 0 };

  const surprise = (attacks[best] as number) / scatterOf(attack, counts);
  const lead = rival === undefined ? Infinity : oddsOf(best) - oddsOf(rival);
  // A shift that wins only by being near is in doubt.
  const shortfall = Math.max(...shifts.map(evidenceFor)) - evidenceFor(best);
  return {
    error: (REACH_FRAMES - best - between(attacks, best)) / FRAMES_PER_SECOND,
    confidence: Math.min(ramp(surprise, 4, 8), ramp(lead, 0, 1.5), ramp(shortfall, 1.5, 0.5)),
  };
}
