import { fit, fold, offGrid, type Pulse } from "./fold.ts";
import type { Onset } from "./peaks.ts";

/** One octave is searched, since every tempo has a double or a half in it. */
const SLOWEST_SEARCHED = 60 / 95;
const FASTEST_SEARCHED = 60 / 190;
/** The search takes the square of the time that it looks at, so it looks at no more than this. */
const SEARCHED_SECONDS = 150;
/** How far two neighbouring periods of the search drift apart over all of that time. */
const STEP_SECONDS = 0.012;
/** Periods closer than this share are the same answer. */
const SAME_PERIOD = 0.01;
/** A whole tempo is preferred if it puts no beat further than this from the fitted one's. */
const ROUNDING_SECONDS = 0.004;
const HIT_SECONDS = 0.015;
const SLOWEST = 60 / 50;
const FASTEST = 60 / 211;

const spanOf = (onsets: readonly Onset[]) => (onsets.at(-1)?.time ?? 0) - (onsets[0]?.time ?? 0);

/** The onsets within some seconds, around the middle one. */
function middleOf(onsets: readonly Onset[], seconds = SEARCHED_SECONDS): Onset[] {
  const middle = onsets[onsets.length >> 1]?.time ?? 0;
  return onsets.filter(({ time }) => Math.abs(time - middle) <= seconds / 2);
}

function roundTempo(onsets: readonly Onset[], pulse: Pulse): Pulse {
  const middle = onsets[onsets.length >> 1]?.time ?? 0;
  // Halves too, since they double to whole tempos.
  const period = 120 / Math.round(120 / pulse.period);
  const drift = (Math.abs(period / pulse.period - 1) * spanOf(onsets)) / 2;
  if (drift > ROUNDING_SECONDS) return pulse;
  return fit(onsets, { period, phase: middle - offGrid(middle, pulse) }, true);
}

/** The pulse that most onsets keep to, and how well the best other one does, from 0 to 1. */
export function findPulse(onsets: readonly Onset[]): { pulse: Pulse; rival: number } {
  const searched = middleOf(onsets);
  const step = 1 + STEP_SECONDS / Math.max(spanOf(searched), 10);
  const folds = [];
  for (let period = FASTEST_SEARCHED; period < SLOWEST_SEARCHED; period *= step) {
    folds.push(fold(searched, period));
  }
  const best = folds.reduce((a, b) => (b.score > a.score ? b : a));
  const isRival = ({ period }: Pulse) => {
    const octaves = Math.log2(period / best.period);
    return Math.abs(octaves - Math.round(octaves)) > SAME_PERIOD;
  };
  const rival = folds.filter(isRival).reduce((most, { score }) => Math.max(most, score), 0);

  let pulse = fit(searched, best);
  for (let seconds = SEARCHED_SECONDS; seconds < 2 * spanOf(onsets); seconds *= 2) {
    pulse = fit(middleOf(onsets, 2 * seconds), pulse);
  }
  return { pulse: roundTempo(onsets, pulse), rival: rival / best.score };
}

/** The strength of the onsets on a pulse that is moved by some beats. */
export function strengthOn(
  onsets: readonly Onset[],
  { period, phase }: Pulse,
  beats: number,
): number {
  const moved = { period, phase: phase + beats * period };
  const hits = onsets.filter(({ time }) => Math.abs(offGrid(time, moved)) < HIT_SECONDS);
  return hits.reduce((sum, { strength }) => sum + strength, 0);
}

/** Halves a tempo whose every other beat is empty, and doubles a slow one whose halves are as strong. */
export function chooseOctave(onsets: readonly Onset[], pulse: Pulse): Pulse {
  const { period, phase } = pulse;
  const slower = { period: 2 * period, phase };
  const [even, odd] = [strengthOn(onsets, slower, 0), strengthOn(onsets, slower, 1 / 2)];
  if (slower.period <= SLOWEST && Math.min(even, odd) < 0.2 * Math.max(even, odd)) {
    return { period: slower.period, phase: even > odd ? phase : phase + period };
  }
  const isEven = strengthOn(onsets, pulse, 1 / 2) > 0.85 * (even + odd);
  return period / 2 >= FASTEST && isEven ? { period: period / 2, phase } : pulse;
}
