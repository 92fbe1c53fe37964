/**
 * Removes the noise of binary arithmetic, so that 0.1 + 0.2 is written as 0.3. A number that is
 * not just beside a short decimal keeps all its digits.
 */
export function tidy(value: number): number {
  // Adding 0 turns -0 into 0.
  const short = Math.round(value * 1e9) / 1e9 + 0;
  return Math.abs(short - value) < 1e-12 ? short : value;
}

/** Brings a value between two bounds. Where they cross, `most` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Seconds as whole milliseconds, for games that refuse a file with fractions. Never -0. */
export function wholeMs(seconds: number): number {
  return Math.round(seconds * 1000) + 0;
}
