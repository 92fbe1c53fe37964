/** Times `origin + n × step`. A beat is `STEPS` steps, which holds 32nd notes and triplets. */
export interface Pulse {
  origin: number;
  step: number;
}

export const STEPS = 24;
/** How far rounding to whole milliseconds can move a gap, with a little to spare. */
export const ROUNDING = 0.0012;
export const ON_STEP = 0.003;

/** Rounding errors cancel along a run of gaps, so their sum gives the step far better than one. */
function refineStep(gaps: number[], roughStep: number): number {
  let step = roughStep;
  for (const tolerance of [ON_STEP, ROUNDING, ROUNDING]) {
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

/** Takes the circular mean of the notes as the origin, then least squares on those near the pulse. */
export function fitPulse(onsets: number[], gaps: number[], guess: number): Pulse {
  const roughStep = refineStep(gaps, guess);
  let sin = 0;
  let cos = 0;
  for (const time of onsets) {
    const turns = time / roughStep;
    const angle = 2 * Math.PI * (turns - Math.round(turns));
    sin += Math.sin(angle);
    cos += Math.cos(angle);
  }
  const pulse = { origin: (Math.atan2(sin, cos) / (2 * Math.PI)) * roughStep, step: roughStep };
  return regress(onsets, regress(onsets, pulse, ON_STEP), ROUNDING);
}

function regress(onsets: number[], { origin, step }: Pulse, tolerance: number): Pulse {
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

/** The remainder, never negative. */
export function modulo(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}
