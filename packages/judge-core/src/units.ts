import { clamp } from "@rhythmkit/chart/format";

/** Positions are judged on a lattice of this many steps to a cell. */
export const STEPS_PER_CELL = 1024;

/** Positions further out count as this far, which keeps all arithmetic on them exact. */
export const MAX_CELLS = 1_000_000;

/** Rounds seconds to whole milliseconds, the unit of every time inside the judge. */
export function toMs(seconds: number): number {
  // Adding 0 turns -0 into 0, which is all that a replay can store.
  return Math.round(seconds * 1000) + 0;
}

/** Rounds a position in cells to the lattice. */
export function snap(cells: number): number {
  return Math.round(clamp(cells, -MAX_CELLS, MAX_CELLS) * STEPS_PER_CELL) / STEPS_PER_CELL + 0;
}

/** A place on the grid, in cells. */
export interface Point {
  x: number;
  y: number;
}

/** `Math.hypot` would differ between engines in its last bit. */
export function length(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}

/** In cells. */
export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}
