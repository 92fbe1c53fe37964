import type { Diagnostics } from "../diagnostics.ts";
import type { LaneNote } from "../model.ts";

/** For a game that has taps, holds and perhaps mines: leaves out what it lacks, and reports the rest. */
export function plainNotes(
  notes: readonly LaneNote[],
  game: { name: string; hasMines: boolean },
  losses: Diagnostics,
): LaneNote[] {
  const count = (kind: LaneNote["kind"]) => notes.filter((note) => note.kind === kind).length;
  const lose = (code: string, what: string, amount: number) =>
    losses.add(code, `${game.name} has no ${what}`, undefined, amount);
  if (!game.hasMines) lose("mines-dropped", "mines", count("mine"));
  lose("fakes-dropped", "fake notes", count("fake"));
  lose("rolls-as-holds", "rolls: they became holds", count("roll"));
  lose("lifts-as-taps", "lifts: they became taps", count("lift"));
  return notes.filter(({ kind }) => kind !== "fake" && (game.hasMines || kind !== "mine"));
}
