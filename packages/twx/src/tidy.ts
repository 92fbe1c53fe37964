/** Removes the noise of binary arithmetic, in which 1.1 − 1 is 0.10000000000000009. */
export function tidy(value: number): number {
  return (Number.isInteger(value) ? value : Number(value.toFixed(9))) || 0;
}
