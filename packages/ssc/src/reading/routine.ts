import type { NoteExtra } from "../extra.ts";
import { byBeat } from "../ticks.ts";
import type { ChartSetup, RowNote, Rows } from "./note-builder.ts";
import { readRows } from "./rows.ts";

/**
 * Lays the second player's notes over the first's. The second wins a shared cell, a hold hides the
 * notes under it, and the second's hold takes in one of the first's that it reaches.
 */
export function readRoutine(text: string, setup: ChartSetup): Rows {
  const { warnings, owner } = setup.context;
  const [firstText = "", secondText = "", thirdText] = text.split("&", 3);
  if (thirdText) warnings.add("extra-players", "A third player was skipped", owner);
  const first = readRows(firstText, setup);
  const second = readRows(secondText, setup);
  for (const sound of second.autoKeysounds) sound.player = 2;
  for (const note of second.notes) {
    note.extra ??= { ssc: {} };
    (note.extra.ssc as NoteExtra).player = 2;
  }

  const latest: RowNote[] = [];
  const all = second.notes.concat(first.notes).sort((a, b) => byBeat(a, b) || a.lane - b.lane);
  const notes = all.filter((note) => {
    const cover = latest[note.lane];
    if (!cover || note.beat > (cover.endBeat ?? cover.beat)) {
      latest[note.lane] = note;
      return true;
    }
    const isFirst = !(note.extra?.ssc as NoteExtra | undefined)?.player;
    if (isFirst && (note.endBeat ?? 0) > (cover.endBeat ?? Infinity)) {
      cover.endBeat = note.endBeat;
      cover.duration = note.time + note.duration - cover.time;
    }
    warnings.add("stacked-notes", "A note under another was skipped", owner);
    return false;
  });
  const autoKeysounds = first.autoKeysounds.concat(second.autoKeysounds);
  const isRespelled = first.isRespelled || second.isRespelled || notes.length < all.length;
  return { notes, autoKeysounds, isRespelled: isRespelled || Boolean(thirdText) };
}
