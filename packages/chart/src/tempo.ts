import { DEFAULT_BPM } from "./song.ts";

/** A steady beat that fits some note times. */
export interface TempoEstimate {
  /** From 100 up to 200, so it may be the double or half of what a musician would say. */
  bpm: number;
  /** The time of the first beat at or after 0 seconds. */
  phase: number;
}

/** Times `origin + n × step`. A beat is `STEPS` steps, which holds 32nd notes and triplets. */
interface Grid {
  origin: number;
  step: number;
}

const STEPS = 24;
const SLOWEST_BPM = 100;
const SHORTEST_GAP = 0.03;
const LONGEST_GAP = 4;
const COMMON_GAPS_TRIED = 4;
/** How far rounding to whole milliseconds can move a gap, with a little to spare. */
const ROUNDING = 0.0012;
const ON_GRID = 0.003;

/** How often music puts a note on one given position whose place in the beat has this denominator. */
const POSITION_ODDS: Record<number, number> = {
  1: 0.34,
  2: 0.2,
  3: 0.06,
  4: 0.09,
  6: 0.015,
  8: 0.01,
};
const OFF_GRID_ODDS = 0.001;

/**
 * Finds the tempo and phase of note times, in seconds and in any order. Each common gap suggests a
 * few beats; each is fitted to all the notes, and the one that makes the simplest rhythm wins.
 * Without a usable gap, the answer is 120 BPM from the first note. Cost is linear after sorting.
 */
export function estimateTempo(times: ArrayLike<number>): TempoEstimate {
  const sorted = Array.from(Float64Array.from(times).sort());
  const onsets = sorted.filter((time, i) => Number.isFinite(time) && time !== sorted[i - 1]);
  const gaps = onsets
    .map((time, i) => time - (onsets[i - 1] ?? time))
    .filter((gap) => gap >= SHORTEST_GAP && gap <= LONGEST_GAP);

  let best = { likelihood: -Infinity, origin: onsets[0] ?? 0, step: 60 / DEFAULT_BPM / STEPS };
  for (const beat of candidateBeats(gaps)) {
    const grid = fitGrid(onsets, refineStep(gaps, beat / STEPS));
    const reading = findDownbeat(onsets, gaps, grid);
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

/** Rounding errors cancel along a run of gaps, so their sum gives the step far better than one. */
function refineStep(gaps: number[], roughStep: number): number {
  let step = roughStep;
  for (const tolerance of [ON_GRID, ROUNDING, ROUNDING]) {
    let seconds = 0;
    let steps = 0;
    for (const gap of gaps) {
      const count = Math.round(gap / step);
      if (Math.abs(gap - count * step) > tolerance) continue;
      seconds += gap;
      steps += count;
    }
    if (steps > 0) step = seconds / steps;
  }
  return step;
}

/** Takes the circular mean of the notes as the origin, then least squares on those near the grid. */
function fitGrid(onsets: number[], roughStep: number): Grid {
  let sin = 0;
  let cos = 0;
  for (const time of onsets) {
    const turns = time / roughStep;
    const angle = 2 * Math.PI * (turns - Math.round(turns));
    sin += Math.sin(angle);
    cos += Math.cos(angle);
  }
  const grid = { origin: (Math.atan2(sin, cos) / (2 * Math.PI)) * roughStep, step: roughStep };
  return regress(onsets, regress(onsets, grid, ON_GRID), ROUNDING);
}

function regress(onsets: number[], { origin, step }: Grid, tolerance: number): Grid {
  let count = 0;
  let sumIndex = 0;
  let sumError = 0;
  let sumSquares = 0;
  let sumProducts = 0;
  for (const time of onsets) {
    const index = Math.round((time - origin) / step);
    const error = time - origin - index * step;
    if (Math.abs(error) > tolerance) continue;
    count++;
    sumIndex += index;
    sumError += error;
    sumSquares += index * index;
    sumProducts += index * error;
  }
  const spread = count * sumSquares - sumIndex * sumIndex;
  if (!(spread > 0)) return { origin, step };
  const slope = (count * sumProducts - sumIndex * sumError) / spread;
  return { origin: origin + (sumError - slope * sumIndex) / count, step: step + slope };
}

/**
 * Tries every step as the beat's start, at half, whole and double tempo, and gives the grid moved to
 * the likeliest. Gaps count too: they still tell candidates apart when the tempo drifts or changes.
 */
function findDownbeat(onsets: number[], gaps: number[], grid: Grid): Grid & { likelihood: number } {
  let best = { ...grid, likelihood: -Infinity };
  for (const steps of [STEPS, STEPS / 2, STEPS * 2]) {
    // A faster beat offers more positions a second, so landing on one of them says less.
    const perNote = Math.log(steps * grid.step * OFF_GRID_ODDS ** -1);
    const weights = Array.from({ length: steps }, (_, position) => {
      const odds = POSITION_ODDS[steps / greatestDivisor(steps, position)];
      return odds ? Math.log(odds) + perNote : 0;
    });
    const weigh = (counts: number[], shift: number) =>
      weights.reduce((sum, weight, i) => sum + weight * (counts[(i + shift) % steps] ?? 0), 0);

    const ofGaps = weigh(countPositions(gaps, { origin: 0, step: grid.step }, steps), 0) / 4;
    const positions = countPositions(onsets, grid, steps);
    const firstNote = Math.round(((onsets[0] ?? 0) - grid.origin) / grid.step);
    for (let i = 0; i < steps; i++) {
      // Starting from the first note puts the beat there when the rhythm leaves it open.
      const shift = modulo(firstNote + i, steps);
      const likelihood = weigh(positions, shift) + ofGaps;
      if (likelihood <= best.likelihood + 1e-6) continue;
      best = { origin: grid.origin + shift * grid.step, step: grid.step, likelihood };
    }
  }
  return best;
}

function countPositions(times: number[], { origin, step }: Grid, steps: number): number[] {
  const counts = new Array<number>(steps).fill(0);
  for (const time of times) {
    const index = Math.round((time - origin) / step);
    if (Math.abs(time - origin - index * step) > ON_GRID) continue;
    const position = modulo(index, steps);
    counts[position] = (counts[position] ?? 0) + 1;
  }
  return counts;
}

/** Gives the tempo as few decimals as keep the grid within a third of a millisecond of the fit. */
function roundTempo({ origin, step }: Grid, first: number, last: number): TempoEstimate {
  const fitted = 60 / (step * STEPS);
  const isClose = (bpm: number) => (Math.abs(bpm / fitted - 1) * (last - first)) / 2 <= 0.0003;
  const rounded = [0, 1, 2, 3].map((decimals) => Number(fitted.toFixed(decimals))).find(isClose);
  const bpm = intoRange(rounded ?? fitted);

  const beat = step * STEPS;
  const middleBeat = origin + Math.round(((first + last) / 2 - origin) / beat) * beat;
  const phase = modulo(middleBeat, 60 / bpm);
  return { bpm, phase: 60 / bpm - phase < 0.0005 ? 0 : phase };
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

function modulo(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}
