import type { Modifier } from "../info.ts";

/** In cells. The game measures in pixels, 166 to a cell. */
export const CAGE = 236 / 166;

function modifier(
  name: string,
  label: string,
  multiplier: number,
  description: string,
  rate = 1,
  conflicts: string[] = [],
): Modifier {
  return { name, label, description, multiplier, rate, conflicts };
}

/** The one modifier that lanes have too. */
export const MIRROR = modifier("mirror", "Mirror", 1, "Left and right change places.");

/** Open Rhythm's modifiers. Their multipliers are multiplied in this order. */
export const MODIFIERS: Modifier[] = [
  modifier("target", "Target", 0.8, "The next note is highlighted."),
  modifier("blackout", "Blackout", 1.25, "Notes fade out before they land."),
  {
    ...modifier("cage", "Cage", 0.9, "The cursor is kept in a circle around the grid."),
    cursorRadius: CAGE,
  },
  modifier("speed-up", "Speed up", 1.3, "The song plays 40% faster.", 1.4, ["slow-down"]),
  modifier("slow-down", "Slow down", 0.7, "The song plays 25% slower.", 0.75, ["speed-up"]),
  MIRROR,
  modifier("hidden", "Hidden", 1.2, "No outlines show where notes will land."),
  modifier("clicks", "Clicks", 1.15, "The chart's click notes need a click."),
  modifier("clicky", "Clicky", 1.4, "Every note needs a click."),
];
