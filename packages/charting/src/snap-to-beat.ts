import {
  createTimeline,
  createTiming,
  estimateTempo,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";

/** A note time, and where it falls in the music. */
export interface SnappedTime {
  time: number;
  /** In 16th notes from the start of a bar; a fraction for a note between two. */
  step: number;
  /** The length of a beat there, in seconds. */
  beatLength: number;
}

export const STEPS_PER_BEAT = 4;
export const STEPS_PER_BAR = 16;

/** A note further off than this many steps is meant to be there: a triplet is a third off. */
const SNAP_STEPS = 0.3;
const SNAP_SECONDS = 0.05;
/** Notes that have nothing to do with a tempo are a quarter of a step off it, on average. */
const WORST_FIT = 0.2;

/**
 * Snaps sorted times to the 16th notes of the chart's timing, or else the song's tempo, at the phase
 * with the least total error. Times that do not fit that tempo are tried on one estimated from them,
 * and stay as they are if that fails too.
 */
export function snapToBeat(times: number[], bpm: number, timing?: Timing): SnappedTime[] {
  const stated = timing ?? (bpm > 0 && bpm < Infinity ? createTiming(bpm) : undefined);
  let fit = stated && fitPhase(times, createTimeline(stated));
  if (!fit || fit.meanError > WORST_FIT) {
    fit = fitPhase(times, createTimeline(createTiming(estimateTempo(times).bpm)));
  }

  const { timeline, phase, meanError } = fit;
  const moments = times.map((time): SnappedTime => {
    const beat = timeline.beatAt(time);
    const step = beat * STEPS_PER_BEAT - phase;
    const nearest = Math.round(step);
    const snapped = timeline.timeAt((nearest + phase) / STEPS_PER_BEAT);
    const beatLength = 60 / timeline.bpmAt(beat);
    const isNear =
      Math.abs(step - nearest) <= SNAP_STEPS && Math.abs(snapped - time) <= SNAP_SECONDS;
    if (!isNear) return { time, step, beatLength };
    const canMove = meanError <= WORST_FIT && (snapped >= 0 || time < 0);
    return { time: canMove ? Math.round(snapped * 1e6) / 1e6 : time, step: nearest, beatLength };
  });

  const barStart = findBarStart(moments.map(({ step }) => step));
  for (const moment of moments) moment.step -= barStart;
  return moments;
}

/** The least total distance round a circle is found at one of the points: try each in one sweep. */
function fitPhase(times: number[], timeline: Timeline) {
  const offsets = Float64Array.from(times, (time) =>
    modulo(timeline.beatAt(time) * STEPS_PER_BEAT, 1),
  ).sort();
  const count = offsets.length;
  // Three turns of the circle, so that the half turn either side of a point is one slice.
  const unrolled = (index: number) =>
    (offsets[index % count] as number) + Math.floor(index / count) - 1;
  const sums = new Float64Array(3 * count + 1);
  for (let i = 0; i < 3 * count; i++) sums[i + 1] = (sums[i] as number) + unrolled(i);
  const sum = (from: number, to: number) => (sums[to] as number) - (sums[from] as number);

  let best = { timeline, phase: 0, meanError: Infinity };
  for (let middle = count, first = 0; middle < 2 * count; middle++) {
    const phase = unrolled(middle);
    while (unrolled(first) < phase - 0.5) first++;
    const end = first + count;
    const below = phase * (middle - first) - sum(first, middle);
    const above = sum(middle, end) - phase * (end - middle);
    const meanError = (below + above) / count;
    if (meanError < best.meanError) best = { timeline, phase, meanError };
  }
  return best;
}

/** The step of the bar on which the most notes fall on beats, and then on the bar itself. */
export function findBarStart(steps: number[]): number {
  const onSteps = steps.filter(Number.isInteger);
  const first = onSteps[0] ?? 0;
  const counts = new Array<number>(STEPS_PER_BAR).fill(0);
  for (const step of onSteps) {
    const place = modulo(step - first, STEPS_PER_BAR);
    counts[place] = (counts[place] as number) + 1;
  }

  const scores = counts.map((onBar, start) => {
    const onBeats = counts.filter((_, step) => (step - start) % STEPS_PER_BEAT === 0);
    return onBeats.reduce((total, count) => total + count) * onSteps.length + onBar;
  });
  return first + scores.indexOf(Math.max(...scores));
}

/** The remainder that is never negative. */
export function modulo(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}
