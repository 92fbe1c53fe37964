import {
  type Chart,
  createTiming,
  DEFAULT_BPM,
  estimateTempo,
  sortByTime,
  type Timing,
} from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { checkMeasurable, groupByInstant } from "./notes.ts";
import { findBarStart, modulo, STEPS_PER_BAR, STEPS_PER_BEAT } from "./snap-to-beat.ts";

/** Plain notes at one tempo are triplets or dotted notes at these others. */
const RELATIVES = [1, 3 / 2, 4 / 3];
const SLOWEST_BPM = 100;
const FASTEST_BPM = 300;
/** A note this close to a 16th is on it. Maps that were timed by ear are a few milliseconds loose. */
const TOLERANCE = 0.004;
/** The share of the notes that a further tempo must gain to be preferred, and a doubled one. */
const CLEAR_GAIN = 0.02;
const DOUBLING_GAIN = 0.1;

/** With fewer notes than this, or a smaller share of them on its 16ths, a fit may be chance. */
const FEWEST_NOTES = 8;
const LEAST_SHARE = 0.4;

/** The options of `fitTiming`. */
export interface FitTimingOptions {
  /** The tempo that the song states. It is kept unless another is clearly better. */
  bpm?: number;
}

interface Fit {
  bpm: number;
  /** The time of some 16th note. */
  origin: number;
  /** The share of the notes that are on 16ths. */
  share: number;
}

/**
 * Finds the one tempo, and the first bar line, that put most of some notes on plain beats: quarter,
 * 8th and 16th notes. It takes a chart, notes, or times in seconds, and moves none of them. The
 * tempo is the stated one or from 100 to 300, and beat 0 is not after the first note.
 * @throws ChartError for anything else, such as a song.
 */
export function fitTiming(
  source: Chart | readonly ({ time: number } | number)[],
  { bpm = 0 }: FitTimingOptions = {},
): Timing {
  const times = distinctTimes(source);
  const isStated = bpm > 0 && bpm < Infinity;
  if (times.length === 0) return createTiming(isStated ? bpm : DEFAULT_BPM);

  let fit = bestFit(times);
  if (isStated) {
    const stated = fitPhase(times, bpm);
    const isTelling = times.length >= FEWEST_NOTES && fit.share >= LEAST_SHARE;
    if (!isTelling || !outdoes(fit, stated)) fit = stated;
  }
  return createTiming(fit.bpm, { start: firstBarLine(times, fit) });
}

function bestFit(times: number[]): Fit {
  const plain = [...candidateTempos(times, estimateTempo(times).bpm)];
  const doubled = plain.map((bpm) => 2 * bpm).filter((bpm) => bpm <= FASTEST_BPM);
  return [...plain, ...doubled]
    .map((bpm) => fitPhase(times, bpm))
    .reduce((best, fit) => (outdoes(fit, best) ? fit : best));
}

/** A much faster tempo has more 16ths for notes to be on, so it must gain more. */
function outdoes(fit: Fit, rival: Fit): boolean {
  const isFaster = fit.bpm >= 2 * SLOWEST_BPM && fit.bpm > 1.2 * rival.bpm;
  return fit.share > rival.share + (isFaster ? DOUBLING_GAIN : CLEAR_GAIN);
}

function distinctTimes(source: Parameters<typeof fitTiming>[0]): number[] {
  if (!Array.isArray(source)) checkMeasurable(source as Chart);
  const notes = "notes" in source ? source.notes : source;
  const moments = notes.map((note, index) => {
    const time = typeof note === "number" ? note : note?.time;
    if (!Number.isFinite(time)) throw unexpected("a time in seconds", time, `notes[${index}]`);
    return { time };
  });
  return groupByInstant(sortByTime(moments)).map(([first]) => first.time);
}

/** The estimate is exact for exact notes. A whole number near it often suits looser ones better. */
function candidateTempos(times: number[], estimate: number): Set<number> {
  const related = RELATIVES.map((ratio) => {
    const bpm = estimate * ratio;
    return bpm >= 2 * SLOWEST_BPM - 0.005 ? bpm / 2 : bpm;
  });
  const length = (times.at(-1) as number) - (times[0] as number);
  const tidy = (bpm: number) => {
    const drift = Math.abs(Math.round(bpm) / bpm - 1) * length;
    return drift <= 0.001 ? Math.round(bpm) : Number(bpm.toFixed(6));
  };
  const whole = Array.from({ length: SLOWEST_BPM }, (_, index) => SLOWEST_BPM + index);
  const likeliest = whole
    .map((bpm) => ({ bpm, strength: regularity(times, bpm) }))
    .sort((a, b) => b.strength - a.strength)
    .slice(0, 3);
  return new Set([...related.map(tidy), ...likeliest.map(({ bpm }) => bpm)]);
}

/** The length of the sum of the notes as directions round a 16th, which is long when they agree. */
function regularity(times: number[], bpm: number): number {
  const turnsPerSecond = (bpm / 60) * STEPS_PER_BEAT;
  const stride = Math.ceil(times.length / 500);
  let x = 0;
  let y = 0;
  for (let index = 0; index < times.length; index += stride) {
    const angle = 2 * Math.PI * turnsPerSecond * (times[index] as number);
    x += Math.cos(angle);
    y += Math.sin(angle);
  }
  return Math.hypot(x, y);
}

/** Folds the notes onto one 16th, and takes the middle of the fullest stretch. */
function fitPhase(times: number[], bpm: number): Fit {
  const step = 60 / bpm / STEPS_PER_BEAT;
  const folded = Float64Array.from(times, (time) => modulo(time, step)).sort();
  const count = folded.length;
  const at = (index: number) => (folded[index % count] as number) + (index < count ? 0 : step);
  let fullest = { first: 0, size: 0 };
  let end = 0;
  for (let first = 0; first < count; first++) {
    while (end < first + count && at(end) - at(first) <= 2 * TOLERANCE) end++;
    if (end - first > fullest.size) fullest = { first, size: end - first };
  }
  const origin = at(fullest.first + Math.floor(fullest.size / 2));
  return { bpm, origin, share: fullest.size / count };
}

function firstBarLine(times: number[], { bpm, origin }: Fit): number {
  const step = 60 / bpm / STEPS_PER_BEAT;
  const steps = times.flatMap((time) => {
    const nearest = Math.round((time - origin) / step);
    return Math.abs(origin + nearest * step - time) <= 2 * TOLERANCE ? [nearest] : [];
  });
  const bar = step * STEPS_PER_BAR;
  const barLine = origin + findBarStart(steps) * step;
  const first = times[0] as number;
  // The earliest bar line in the audio, unless the first note comes before that.
  const earliest = modulo(barLine + 1e-6, bar) - 1e-6;
  const barsBack = Math.max(Math.ceil((earliest - first - 1e-6) / bar), 0);
  return Math.min(Math.round((earliest - barsBack * bar) * 1e6) / 1e6, first);
}
