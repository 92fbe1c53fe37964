import { DEFAULT_LIMITS } from "../limits.ts";
import type { Timing } from "../model.ts";
import { lastIndexAtMost } from "../search.ts";
import { createTimeline, type Timeline } from "../timeline.ts";
import type { EditMapping } from "./edit-mapping.ts";
import {
  MOST_LEAD,
  type ScrollPoint,
  type TempoPoint,
  type TimingPoints,
} from "./timing-from-points.ts";

const SAME_TIME = 1e-6;

const beatOf = ({ beat }: { beat: number }) => beat;

/** The points that give a timing's beats and scrolling. A pause becomes a scroll ratio of 0. */
export function pointsFromTiming(timing: Timing): TimingPoints {
  const timeline = createTimeline(timing);
  // What follows an absurd stop is past every note, and past the times that games can read.
  const isInReach = ({ time }: { time: number }, index: number) =>
    index === 0 || time <= DEFAULT_LIMITS.seconds;
  return {
    tempos: tempoPoints(timing, timeline).filter(isInReach),
    scrolls: scrollPoints(timing, timeline).filter(isInReach),
  };
}

function tempoPoints(timing: Timing, { timeAt, bpmAt }: Timeline): TempoPoint[] {
  const { tempos, meters, stops, delays, warps } = timing;
  const changes = [...tempos, ...meters, ...stops, ...delays].map(beatOf);
  for (const { beat, beats } of warps) changes.push(beat + beats);
  const stopAt = new Map(stops.map(({ beat, seconds }) => [beat, seconds]));

  const points: (TempoPoint & { beat: number })[] = [];
  // A point restarts the grid, so one between beats needs another on the next whole beat.
  for (const beat of new Set(
    Float64Array.from([0, ...changes, ...changes.map(Math.ceil)]).sort(),
  )) {
    const { numerator = 4, denominator = 4 } = meters[lastIndexAtMost(meters, beat, beatOf)] ?? {};
    const meter = Math.max(Math.round((4 * numerator) / denominator), 1);
    const point = { beat, time: timeAt(beat) + (stopAt.get(beat) ?? 0), bpm: bpmAt(beat), meter };
    while (point.time - (points.at(-1)?.time ?? -Infinity) < SAME_TIME) points.pop();
    const last = points.at(-1);
    const runsOn =
      last?.bpm === point.bpm &&
      last.meter === meter &&
      (Number.isInteger(last.beat) || !Number.isInteger(beat)) &&
      Math.abs(last.time + ((beat - last.beat) * 60) / last.bpm - point.time) < SAME_TIME;
    if (!runsOn) points.push(point);
  }
  return points.map(({ time, bpm, meter }) => ({ time, bpm, meter }));
}

function scrollPoints({ scrolls, stops, delays }: Timing, { timeAt }: Timeline): ScrollPoint[] {
  const ratioAt = (beat: number) => scrolls[lastIndexAtMost(scrolls, beat, beatOf)]?.ratio ?? 1;
  const pause = (beat: number, from: number, seconds: number) => [
    { time: from, ratio: 0 },
    { time: from + seconds, ratio: ratioAt(beat) },
  ];
  const points = [
    ...scrolls.map(({ beat, ratio }) => ({ time: timeAt(beat), ratio })),
    ...delays.flatMap(({ beat, seconds }) => pause(beat, timeAt(beat) - seconds, seconds)),
    ...stops.flatMap(({ beat, seconds }) => pause(beat, timeAt(beat), seconds)),
  ];
  return points.sort((a, b) => a.time - b.time);
}

/**
 * Whether `timing` is still what a file's own points gave, `original`, moved only by the edits of
 * `mapping`. A writer may then move those points, and keep all else that they say.
 */
export function isTimingOf(
  original: Timing,
  timing: Timing | undefined,
  mapping: EditMapping,
): boolean {
  if (!timing || mapping.isRetimed) return false;
  const numbers = ({ tempos, scrolls, meters, stops, delays, warps }: Timing, rate: number) => [
    ...tempos.flatMap(({ beat, bpm }) => [beat, bpm * rate]),
    ...scrolls.flatMap(({ beat, ratio }) => [beat, ratio]),
    ...meters.flatMap(({ beat, numerator, denominator }) => [beat, numerator / denominator]),
    stops.length + delays.length + warps.length,
  ];
  const [wanted, actual] = [numbers(original, mapping.rate), numbers(timing, 1)];
  const isClose = (value: number, index: number) =>
    Math.abs(value - (actual[index] as number)) <= 1e-9 * Math.max(Math.abs(value), 1);
  // The grid may have been started a little early.
  const startsAlike =
    Math.abs(mapping.time(original.start) - timing.start) * mapping.rate <= MOST_LEAD + SAME_TIME;
  return startsAlike && wanted.length === actual.length && wanted.every(isClose);
}
