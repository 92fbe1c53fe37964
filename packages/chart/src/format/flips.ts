import type { Flip } from "../model.ts";
import { tidy } from "./numbers.ts";

/** Where each arrow of a dance pad goes, by the number of lanes: single, solo and double. */
export const PADS: Record<number, Partial<Record<Flip, number[]>>> = {
  4: { "pad-left-right": [3, 1, 2, 0], "pad-up-down": [0, 2, 1, 3] },
  6: { "pad-left-right": [5, 4, 2, 3, 1, 0], "pad-up-down": [0, 1, 3, 2, 4, 5] },
  8: { "pad-left-right": [7, 5, 6, 4, 3, 1, 2, 0], "pad-up-down": [0, 2, 1, 3, 4, 6, 5, 7] },
};

/** Where a reflection takes a lane, which may be a fraction or lie beside the field. */
export function flipLane(flip: Flip, lane: number, lanes: number): number {
  const reversed = tidy(lanes - 1 - lane);
  if (flip === "left-right") return reversed;
  if (flip === "up-down") return lane;
  return PADS[lanes]?.[flip]?.[lane] ?? (flip === "pad-left-right" ? reversed : lane);
}

/** Whether the reflections leave a direction turned round. */
export function isFlipped(flips: readonly Flip[], direction: "left-right" | "up-down"): boolean {
  return flips.filter((flip) => flip.endsWith(direction)).length % 2 === 1;
}
