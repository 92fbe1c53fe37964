import { checkLimit, type Timeline, type Timing } from "@rhythmkit/chart";
import type { NoteExtra } from "../extra.ts";
import { isRoutine } from "../steps-types.ts";
import { byBeat } from "../ticks.ts";
import type { RowNote } from "./note-builder.ts";
import { type NoteBudget, type Rows, readRows } from "./rows.ts";
import type { Context } from "./timing.ts";

/** Reads a chart's rows into notes that have beats. */
export function readNotes(
  rows: string,
  stepsType: string,
  lanes: number,
  budget: NoteBudget,
  context: Context,
): Rows {
  const [firstRows = "", secondRows, thirdRows] = isRoutine(stepsType)
    ? rows.split("&", 3)
    : [rows];
  const first = readRows(firstRows, lanes, budget, context);
  if (secondRows === undefined) return first;

  if (thirdRows?.trim()) {
    context.warnings.add("extra-players", "Players after the second were skipped", context.owner);
  }
  const second = readRows(secondRows, lanes, budget, context);
  const notes = overlay(first.notes, second.notes, context);
  for (const sound of second.autoKeysounds) sound.player = 2;
  return { notes, autoKeysounds: first.autoKeysounds.concat(second.autoKeysounds) };
}

/**
 * Lays the second player's notes over the first's. The second wins a shared cell, a hold hides the
 * notes under it, and the second's hold takes in one of the first's that it reaches.
 */
function overlay(first: RowNote[], second: RowNote[], { warnings, owner }: Context): RowNote[] {
  for (const note of second) note.extra = { ssc: { ...(note.extra?.ssc as NoteExtra), player: 2 } };
  const isSecond = (note: RowNote) => (note.extra?.ssc as NoteExtra | undefined)?.player === 2;
  const latest: RowNote[] = [];
  const all = second.concat(first).sort((a, b) => byBeat(a, b) || a.lane - b.lane);
  return all.filter((note) => {
    const cover = latest[note.lane];
    if (!cover || note.beat > (cover.endBeat ?? cover.beat)) {
      latest[note.lane] = note;
      return true;
    }
    if (cover.endBeat && note.endBeat && !isSecond(note)) {
      cover.endBeat = Math.max(cover.endBeat, note.endBeat);
    }
    warnings.add("players-overlap", "A note under the other player's note was skipped", owner);
    return false;
  });
}

/** Gives notes their times, and makes fakes of those that the game would not judge. */
export function timeNotes(
  notes: RowNote[],
  { timing, timeline }: { timing: Timing; timeline: Timeline },
  { limits }: NoteBudget,
  owner: string,
): void {
  const hasFakes = timing.warps.length + timing.fakes.length > 0;
  const { seconds } = limits;
  let beat = -1;
  let time = 0;
  let isFake = false;
  for (const note of notes) {
    if (note.beat !== beat) {
      beat = note.beat;
      time = timeline.timeAt(beat);
      isFake = hasFakes && timeline.isFake(beat);
      if (!(Math.abs(time) <= seconds)) checkLimit("seconds", time, limits, owner);
    }
    note.time = time;
    if (note.endBeat !== undefined) {
      const end = timeline.timeAt(note.endBeat);
      if (!(end <= seconds)) checkLimit("seconds", end, limits, owner);
      note.duration = end - time;
    }
    if (!isFake) continue;
    if (note.kind !== "tap" && note.kind !== "fake") note.looksLike = note.kind;
    note.kind = "fake";
  }
}
