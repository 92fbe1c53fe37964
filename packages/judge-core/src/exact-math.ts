// `Math.log` and `Math.pow` differ between engines in their last bits. These use only operations
// that all engines round alike, and are within 3e-15.

const FRACTION_BITS = 52;

/** The base-2 logarithm of a number of 1 or more. */
export function log2(value: number): number {
  let result = 0;
  let rest = value;
  for (; rest >= 2; rest /= 2) result++;
  // Squaring doubles the logarithm, which moves its next binary digit before the point.
  let digit = 1;
  for (let bit = 0; bit < FRACTION_BITS; bit++) {
    rest *= rest;
    digit /= 2;
    if (rest >= 2) {
      rest /= 2;
      result += digit;
    }
  }
  return result;
}

/** `base` to a small `exponent`. Neither may be negative. */
export function power(base: number, exponent: number): number {
  let result = 1;
  let rest = exponent;
  for (; rest >= 1; rest--) result *= base;
  // Each binary digit of the fraction stands for one more square root.
  let root = base;
  for (let bit = 0; bit < FRACTION_BITS; bit++) {
    root = Math.sqrt(root);
    rest *= 2;
    if (rest >= 1) {
      rest--;
      result *= root;
    }
  }
  return result;
}
