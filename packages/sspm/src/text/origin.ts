import type { Origin } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";

/** Gives the function that takes a coordinate between the file and the model, either way. */
export function orient(origin: Origin): (coordinate: number) => number {
  if (origin === "top-left") return (coordinate) => coordinate;
  // Plain subtraction would make 2 - 1.1 into 0.8999999999999999.
  if (origin === "bottom-right") return (coordinate) => roundCoordinate(2 - coordinate, 1e12);
  throw unexpected('"top-left" or "bottom-right"', origin, "origin", "invalid-option");
}

/** Rounds to a multiple of `1 / parts`. A coordinate too large to scale has no fraction anyway. */
export function roundCoordinate(coordinate: number, parts: number): number {
  return Math.abs(coordinate) < 1e15 ? Math.round(coordinate * parts) / parts : coordinate;
}
