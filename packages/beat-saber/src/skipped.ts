import type { Diagnostics, JsonObject } from "@rhythmkit/chart/format";

const SKIPPED = {
  bombs: "Bombs",
  fakes: "Fake notes",
  walls: "Walls",
  arcs: "Arcs, but not their notes,",
  chains: "Chains, but not their heads,",
  cuts: "The notes' colours and cut directions",
  lighting: "Lighting events",
  rotations: "Lane rotations",
};

/** Counts what has no place on the grid. */
export function skip(warnings: Diagnostics, counts: Partial<Record<keyof typeof SKIPPED, number>>) {
  for (const [kind, count] of Object.entries(counts)) {
    const message = `${SKIPPED[kind as keyof typeof SKIPPED]} were skipped`;
    warnings.add(`${kind}-skipped`, message, undefined, count);
  }
}

/** How many entries some lists have in all. */
export const count = (owner: JsonObject, ...keys: string[]) =>
  keys.reduce((sum, key) => sum + (Array.isArray(owner[key]) ? owner[key].length : 0), 0);
