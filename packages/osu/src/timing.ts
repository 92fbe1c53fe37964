import type { Chart, Timing } from "@rhythmkit/chart";
import { type TimingPoints, timingFromPoints } from "@rhythmkit/chart/format";

/** In osu!standard nothing scrolls: the multiplier is the speed of sliders. */
export function timingOf(
  points: TimingPoints,
  { field, notes }: Pick<Chart, "field" | "notes">,
): Timing {
  if (field === "lanes") return timingFromPoints(points, notes);
  return { ...timingFromPoints({ ...points, scrolls: [] }, notes), scrolls: [] };
}
