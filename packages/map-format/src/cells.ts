import { clamp } from "@rhythmkit/chart/format";

const SIDE = 3;
const CELLS = SIDE * SIDE;

export const columnOf = (cell: number) => cell % SIDE;
export const rowOf = (cell: number) => Math.floor(cell / SIDE);

/** The game's reading of any stored number: truncated, then wrapped into 0 to 8. */
export function wrapCell(stored: number): number {
  if (stored > 0 && stored < CELLS) return Math.trunc(stored);
  return ((Math.trunc(stored) % CELLS) + CELLS) % CELLS;
}

/** The cell nearest to a position. Halves go right and down. */
export function nearestCell(x: number, y: number): number {
  const snap = (value: number) => clamp(Math.round(value), 0, SIDE - 1);
  return snap(y) * SIDE + snap(x);
}

/** The cell of a legacy note, whose angle is in degrees clockwise from straight up. */
export function cellAtAngle(degrees: number): number {
  const radians = ((degrees % 360) * Math.PI) / 180;
  return nearestCell(1 + 1.5 * Math.sin(radians), 1 - 1.5 * Math.cos(radians));
}
