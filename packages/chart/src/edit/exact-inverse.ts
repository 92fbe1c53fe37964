import { isAlike } from "./alike.ts";

/** How many edits in a row can be taken back to the last bit. Each keeps its notes in memory. */
const DEPTH = 4;

const earlierStates = new WeakMap<object, object[]>();

/**
 * Finishes an edit. Arithmetic cannot be undone to the last bit, nor does a note know its place in a
 * chord that it has left, and files show both. So an edit that leads back to a recent state of the
 * song or chart gives that state's own values.
 */
export function withExactInverse<Edited extends object>(before: Edited, after: Edited): Edited {
  const earlier = earlierStates.get(before) ?? [];
  const index = earlier.findIndex((state) => isAlike(state, after));
  if (index >= 0) {
    const restored = { ...earlier[index] } as Edited;
    earlierStates.set(restored, earlier.slice(index + 1));
    return restored;
  }
  // A copy is no key of the map, so it does not keep still older states alive.
  earlierStates.set(after, [{ ...before }, ...earlier].slice(0, DEPTH));
  return after;
}
