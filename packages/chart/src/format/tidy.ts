/** Rounds away the noise of binary arithmetic, so that 0.1 + 0.2 is written as 0.3. */
export function tidy(value: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(value * 1e12) / 1e12 + 0;
}
