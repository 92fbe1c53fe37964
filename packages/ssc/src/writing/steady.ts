import { createTiming, estimateTempo, type Timing } from "@rhythmkit/chart";
import { TICKS_PER_BEAT } from "../ticks.ts";
import { MAX_BEATS, TOLERANCE } from "./tick-timing.ts";

/** How near a note must be to a position to speak for it, in seconds. */
const NEAR = 0.002;
/** Ticks between positions, and how well a note there reads: bar, beat, 8th, 16th, triplet, finer. */
const POSITIONS = [
  [192, 9],
  [48, 8],
  [24, 5],
  [12, 3],
  [16, 3],
  [8, 2],
  [6, 1],
  [4, 1],
] as const;
/** The song's own tempo is kept when it fits this share of the notes that the estimate fits. */
const TRUST_IN_STATED = 0.9;
const SLOWEST_STATED_BPM = 20;
const FASTEST_STATED_BPM = 1000;
const FIRST_NOTES_TRIED = 4;

interface Fit {
  bpm: number;
  /** The time of some bar line. */
  origin: number;
  /** How many notes are on musical positions, how well they read, and how late they are in all. */
  count: number;
  score: number;
  lateness: number;
  worst: number;
}

/** One tempo for notes that have only times: the song's if it fits them, or else an estimate. */
export function steadyTiming(times: number[], end: number, statedBpm: number): Timing {
  const onsets = Array.from(new Set(Float64Array.from(times).sort()));
  const first = Math.min(onsets[0] ?? 0, 0);
  const estimate = estimateTempo(onsets);
  const origins = [0, estimate.phase, estimate.phase + 60 / estimate.bpm];
  origins.push(...onsets.slice(0, FIRST_NOTES_TRIED));

  let best = bestFit(onsets, estimate.bpm, origins);
  const beats = ((end - first) * statedBpm) / 60;
  if (statedBpm >= SLOWEST_STATED_BPM && statedBpm <= FASTEST_STATED_BPM && beats < MAX_BEATS) {
    const stated = bestFit(onsets, statedBpm, origins);
    const fitsNoTempo = best.count < onsets.length / 2;
    if (fitsNoTempo || stated.count >= best.count * TRUST_IN_STATED) best = stated;
  }

  const origin = best.origin + (best.worst > TOLERANCE ? best.lateness / best.count : 0);
  const measure = 240 / best.bpm;
  const start = origin - Math.ceil((origin - first - TOLERANCE) / measure) * measure;
  return createTiming(best.bpm, { start: Math.round(start * 1e6) / 1e6 + 0 });
}

function bestFit(onsets: number[], bpm: number, origins: number[]): Fit {
  return origins
    .flatMap((origin) => [0, 1, 2, 3].map((beat) => fit(onsets, bpm, origin + (beat * 60) / bpm)))
    .reduce((best, each) => (each.score > best.score ? each : best));
}

function fit(onsets: number[], bpm: number, origin: number): Fit {
  const result = { bpm, origin, count: 0, score: 0, lateness: 0, worst: 0 };
  const secondsPerTick = 60 / bpm / TICKS_PER_BEAT;
  for (const time of onsets) {
    const tick = Math.round((time - origin) / secondsPerTick);
    const error = time - origin - tick * secondsPerTick;
    const position = Math.abs(error) <= NEAR && POSITIONS.find(([ticks]) => tick % ticks === 0);
    if (!position) continue;
    result.count++;
    result.score += position[1];
    result.lateness += error;
    result.worst = Math.max(result.worst, Math.abs(error));
  }
  return result;
}
