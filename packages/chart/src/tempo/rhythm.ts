import { modulo, ON_STEP, type Pulse, STEPS } from "./pulse.ts";

/** How often music uses one given position in the beat, by the denominator of that position. */
const POSITION_ODDS: Record<number, number> = {
  1: 0.34,
  2: 0.2,
  3: 0.06,
  4: 0.09,
  6: 0.015,
  8: 0.01,
};
const RARE_POSITION_ODDS = 0.001;
const OFF_STEP_ODDS = 0.0001;
/** A bonus for each gap by its odd factor in steps: triplet, plain and dotted lengths. */
const LENGTH_BONUS: Record<number, number> = { 1: 0.68, 3: 0.75, 9: 0.3 };
/** How many notes' worth of trust the odds above get before the song's own habits take over. */
const POSITION_TRUST = 50;
const FIGURE_TRUST = 2;
/** A longer gap is a rest, not part of a figure. */
const LONGEST_FIGURE_GAP = 0.61;
const USUAL_NOTES_A_SECOND = 4;

/**
 * Reads a pulse at whole, double and half tempo. Gives it moved to the likeliest beat, with a log
 * likelihood that can be compared between pulses.
 */
export function readRhythm(
  onsets: number[],
  { origin, step }: Pulse,
): Pulse & { likelihood: number } {
  const notes: number[] = [];
  for (const time of onsets) {
    const index = Math.round((time - origin) / step);
    if (Math.abs(time - origin - index * step) <= ON_STEP) notes.push(index);
  }

  let best = { origin, step, likelihood: -Infinity };
  for (const stepsInBeat of [STEPS, STEPS / 2, STEPS * 2]) {
    const odds = Array.from(
      { length: stepsInBeat },
      (_, i) => POSITION_ODDS[stepsInBeat / greatestDivisor(stepsInBeat, i)] ?? RARE_POSITION_ODDS,
    );
    const start = findBeatStart(notes, odds);
    const likelihood = predictability(notes, start, odds, step);
    if (likelihood > best.likelihood) best = { origin: origin + start * step, step, likelihood };
  }
  return { ...best, likelihood: best.likelihood + lengthBonus(notes) };
}

/** The step that puts most notes on likely positions; the first note's, when that is left open. */
function findBeatStart(notes: number[], odds: number[]): number {
  const counts = new Uint32Array(odds.length);
  for (const note of notes) increment(counts, modulo(note, odds.length));

  const weights = odds.map(Math.log);
  let best = { start: 0, score: -Infinity };
  for (let offset = 0; offset < odds.length; offset++) {
    const start = modulo((notes[0] ?? 0) + offset, odds.length);
    let score = 0;
    for (let i = 0; i < odds.length; i++)
      score += (weights[i] as number) * (counts[(start + i) % odds.length] as number);
    if (score > best.score + 1e-6) best = { start, score };
  }
  return best.start;
}

/**
 * Predicts each note from those before it: which positions in the beat they used, and which gap
 * followed each position. Under the true beat, figures repeat. That is what tells triplets from
 * 16th notes at three quarters of the tempo, which fit the same pulse.
 */
function predictability(notes: number[], start: number, odds: number[], step: number): number {
  const steps = odds.length;
  const longestGap = Math.ceil(LONGEST_FIGURE_GAP / step);
  const figures = new Uint32Array(steps * longestGap);
  const arrivals = new Uint32Array(steps);
  const departures = new Uint32Array(steps);

  let likelihood = 0;
  for (let i = 1; i < notes.length; i++) {
    const previous = notes[i - 1] as number;
    const gap = (notes[i] as number) - previous;
    const from = modulo(previous - start, steps);
    const to = (from + gap) % steps;

    const expected = increment(arrivals, to) + POSITION_TRUST * (odds[to] as number);
    const byPosition = (expected / (i - 1 + POSITION_TRUST)) * steps * step;
    const wait = 1 + USUAL_NOTES_A_SECOND * gap * step;
    const repeats = gap < longestGap ? increment(figures, from * longestGap + gap) : 0;
    const byFigure = (repeats * wait * wait) / USUAL_NOTES_A_SECOND;
    const trials = increment(departures, from) + FIGURE_TRUST;
    likelihood += Math.log((byFigure + FIGURE_TRUST * byPosition) / trials / OFF_STEP_ODDS);
  }
  return likelihood;
}

function lengthBonus(notes: number[]): number {
  return notes.reduce((bonus, note, i) => {
    let length = note - (notes[i - 1] ?? note);
    while (length > 0 && length % 2 === 0) length /= 2;
    return bonus + (LENGTH_BONUS[length] ?? 0);
  }, 0);
}

/** Adds one, and gives the count from before. */
function increment(counts: Uint32Array, index: number): number {
  const before = counts[index] as number;
  counts[index] = before + 1;
  return before;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
