import { unexpected } from "../error.ts";
import type { Chart, GridNote, LaneNote } from "../model.ts";

export type Note = GridNote | LaneNote;

/** The kind of note that a chart holds. */
export type NoteOf<Edited extends Chart> = Edited["notes"][number];

/** The player's notes, or the opponent's. */
export type Side = "notes" | "opponent";

/** Some notes: the objects themselves, of either side; or indices into `notes`, or a test of them. */
export type Selection<Selected extends Note = Note> =
  Iterable<Selected | number> | Selected | number | ((note: Selected, index: number) => boolean);

export function notesOf(chart: Chart, side: Side): Note[] {
  if (side === "notes") return chart.notes;
  return (chart.field === "lanes" && chart.opponent) || [];
}

/** Takes one item as a list of one. */
export function listOf<Item>(items: Item | Iterable<Item>): Item[] {
  return Symbol.iterator in Object(items) ? [...(items as Iterable<Item>)] : [items as Item];
}

/** A copy of the chart with each side's notes changed. A side that is returned as it came is shared. */
export function mapSides<Edited extends Chart>(
  chart: Edited,
  change: (notes: NoteOf<Edited>[], side: Side) => Note[],
): Edited {
  const changed = { ...chart, notes: change(chart.notes, "notes") };
  if (chart.field !== "lanes" || !chart.opponent) return changed;
  return { ...changed, opponent: change(chart.opponent, "opponent") };
}

/** Like `map`, but gives the same list when no item changes. */
export function mapShared<Item>(items: Item[], change: (item: Item, at: number) => Item): Item[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

/**
 * For each side, a flag for each of its notes: 1 where it is selected.
 * @throws ChartError for an index or a note that the chart does not have.
 */
export function select<Edited extends Chart>(
  chart: Edited,
  selection: Selection<NoteOf<Edited>>,
): Record<Side, Uint8Array> {
  const opponent = notesOf(chart, "opponent");
  const flags = {
    notes: new Uint8Array(chart.notes.length),
    opponent: new Uint8Array(opponent.length),
  };
  if (typeof selection === "function") {
    chart.notes.forEach((note, index) => {
      if (selection(note, index)) flags.notes[index] = 1;
    });
    return flags;
  }

  const wanted = new Set<Note>();
  for (const item of listOf<Note | number>(selection)) {
    if (typeof item !== "number") wanted.add(item);
    else if (item in chart.notes) flags.notes[item] = 1;
    else throw slip(`an index below ${chart.notes.length}`, item);
  }
  for (const side of ["notes", "opponent"] as const) {
    notesOf(chart, side).forEach((note, index) => {
      if (wanted.size > 0 && wanted.delete(note)) flags[side][index] = 1;
    });
  }
  if (wanted.size > 0) throw slip("one of the chart's own notes, not a copy", [...wanted][0]);
  return flags;
}

const slip = (expected: string, actual: unknown) =>
  unexpected(expected, actual, "selection", "invalid-input");
