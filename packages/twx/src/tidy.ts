/** Removes the noise of binary arithmetic, in which 1.1 − 1 is 0.10000000000000009. */
export function tidy(value: number): number {
  return (Number.isInteger(value) ? value : Number(value.toFixed(9))) || 0;
}

/** Files have 15 digits. Mending a miss in the last bit lets an edit's inverse spell them the same. */
export function toFileDigits(value: number): number {
  const short = Number(value.toPrecision(15));
  const lastBit = Number.EPSILON * Math.max(Math.abs(value), 4);
  return Math.abs(short - value) <= lastBit ? short : value;
}
