/** A note of one side as a file gives it, in the file's own milliseconds. */
export interface SideNote {
  ms: number;
  lane: number;
  length: number;
  isHurt: boolean;
  type?: unknown;
  values?: unknown[];
}

/**
 * Of notes in one lane under 1 ms apart, both hurt or both not, keeps the later in the list. No
 * press can hit both, so the other would be a forced miss.
 */
export function mergeStacks(notes: SideNote[]): SideNote[] {
  // Kept notes are 1 ms apart or more, so each whole millisecond of a lane holds at most one.
  const hurt: Map<number, number>[] = [];
  const plain: Map<number, number>[] = [];
  const isLastOfStack = ({ ms, lane, isHurt }: SideNote) => {
    const lanes = isHurt ? hurt : plain;
    const kept = lanes[lane] ?? new Map<number, number>();
    lanes[lane] = kept;
    const whole = Math.floor(ms);
    const isNear = (other: number) => Math.abs((kept.get(other) ?? Infinity) - ms) < 1;
    if (isNear(whole) || isNear(whole - 1) || isNear(whole + 1)) return false;
    kept.set(whole, ms);
    return true;
  };
  return notes.toReversed().filter(isLastOfStack).reverse();
}
