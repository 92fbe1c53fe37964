import { LANES } from "./document.ts";

/** A note of one side as a file gives it, in the file's own milliseconds. */
export interface SideNote {
  ms: number;
  lane: number;
  length: number;
  isHurt: boolean;
  type?: unknown;
  values?: unknown[];
}

/** A slot for each lane's hurt notes, and one for its others. */
const SLOTS = LANES * 2;

/**
 * Of notes in one lane under 1 ms apart, both hurt or both not, keeps the later in the list. No
 * press can hit both, so the other would be a forced miss.
 */
export function mergeStacks(notes: SideNote[]): SideNote[] {
  // Kept notes are 1 ms apart or more, so each whole millisecond of a lane holds at most one.
  const kept = new Map<number, number>();
  const isLastOfStack = ({ ms, lane, isHurt }: SideNote) => {
    const slot = Math.floor(ms) * SLOTS + lane * 2 + Number(isHurt);
    const isNear = (other: number) => Math.abs((kept.get(other) ?? Infinity) - ms) < 1;
    if (isNear(slot) || isNear(slot - SLOTS) || isNear(slot + SLOTS)) return false;
    kept.set(slot, ms);
    return true;
  };
  return notes.toReversed().filter(isLastOfStack).reverse();
}
