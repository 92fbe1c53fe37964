import { DEFAULT_BPM } from "../song.ts";
import { fitPulse, modulo, type Pulse, ROUNDING, STEPS } from "./pulse.ts";
import { readRhythm } from "./rhythm.ts";

/** A steady beat that fits some note times. */
export interface TempoEstimate {
  /** From 100 up to 200, so it may be the double or half of what a musician would say. */
  bpm: number;
  /** The time of the first beat at or after 0 seconds. */
  phase: number;
}

const SLOWEST_BPM = 100;
const SHORTEST_GAP = 0.03;
const LONGEST_GAP = 4;
const COMMON_GAPS_TRIED = 4;

/**
 * Finds the tempo and phase of note times, in seconds and in any order. Each common gap suggests a
 * few beats; each is fitted to all the notes, and the one that makes the likeliest rhythm wins.
 * Without a usable gap, the answer is 120 BPM from the first note. Cost is linear after sorting.
 */
export function estimateTempo(times: ArrayLike<number>): TempoEstimate {
  const sorted = Array.from(times)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const onsets = sorted.filter((time, i) => time !== sorted[i - 1]);
  const gaps = onsets
    .map((time, i) => time - (onsets[i - 1] ?? time))
    .filter((gap) => gap >= SHORTEST_GAP && gap <= LONGEST_GAP);

  let best = { likelihood: -Infinity, origin: onsets[0] ?? 0, step: 60 / DEFAULT_BPM / STEPS };
  for (const beat of candidateBeats(gaps)) {
    const reading = readRhythm(onsets, fitPulse(onsets, gaps, beat / STEPS));
    if (reading.likelihood > best.likelihood) best = reading;
  }
  return roundTempo(best, onsets[0] ?? 0, onsets.at(-1) ?? 0);
}

/** A common gap may be a plain, triplet or dotted note. Doubles and halves are the same candidate. */
function candidateBeats(gaps: number[]): number[] {
  const counts = new Map<number, number>();
  for (const gap of gaps) {
    const ms = Math.round(gap * 1000);
    counts.set(ms, (counts.get(ms) ?? 0) + 1);
  }
  const common: number[] = [];
  for (const [ms] of [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
    if (common.length === COMMON_GAPS_TRIED) break;
    if (common.every((known) => Math.abs(known - ms) > 1)) common.push(ms);
  }

  const beats: number[] = [];
  for (const ms of common) {
    const alike = gaps.filter((gap) => Math.abs(gap - ms / 1000) <= ROUNDING);
    const mean = alike.reduce((sum, gap) => sum + gap, 0) / alike.length;
    for (const length of [mean, mean * 3, mean / 3]) {
      const beat = 60 / intoRange(60 / length);
      if (beats.every((known) => Math.abs(known - beat) > 0.0005)) beats.push(beat);
    }
  }
  return beats;
}

function intoRange(bpm: number): number {
  return bpm / 2 ** Math.floor(Math.log2(bpm / SLOWEST_BPM));
}

/** Gives the tempo as few decimals as keep the pulse within a third of a millisecond of the fit. */
function roundTempo({ origin, step }: Pulse, first: number, last: number): TempoEstimate {
  const fitted = 60 / (step * STEPS);
  const isClose = (bpm: number) => (Math.abs(bpm / fitted - 1) * (last - first)) / 2 <= 0.0003;
  const rounded = [0, 1, 2, 3].map((decimals) => Number(fitted.toFixed(decimals))).find(isClose);
  const bpm = intoRange(rounded ?? fitted);

  const beat = step * STEPS;
  const middleBeat = origin + Math.round(((first + last) / 2 - origin) / beat) * beat;
  const phase = modulo(middleBeat, 60 / bpm);
  return { bpm, phase: 60 / bpm - phase < 0.0005 ? 0 : phase };
}
