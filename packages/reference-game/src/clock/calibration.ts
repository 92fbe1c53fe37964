/** Taps that are thrown away while the player finds the beat. */
const WARM_UP = 2;

/** How late the taps are, in seconds, against a beat every `period` from 0: the median error. */
export function tapOffset(taps: number[], period: number): number {
  const errors = taps
    .slice(taps.length > WARM_UP ? WARM_UP : 0)
    // Delay is far more common than its opposite, so a tap may be up to 70% of a beat late.
    .map((time) => time - Math.floor(time / period + 0.3) * period)
    .sort((a, b) => a - b);
  return errors[errors.length >> 1] ?? 0;
}
