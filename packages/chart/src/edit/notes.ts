import { unexpected } from "../error.ts";
import { checkChart, checkIsChart } from "../format/checks.ts";
import { tidy } from "../format/numbers.ts";
import type { Chart } from "../model.ts";
import { sortByTime } from "../song.ts";
import { createTimeline } from "../timeline.ts";
import { renumber } from "./beats.ts";
import { withExactInverse } from "./exact-inverse.ts";
import {
  listOf,
  mapShared,
  mapSides,
  type Note,
  type NoteOf,
  notesOf,
  type Selection,
  type Side,
  select,
} from "./selection.ts";

/** How far to move notes: `time` in seconds, `lane` in lanes, and `x` and `y` in cells. */
export interface NoteOffset {
  time?: number;
  lane?: number;
  x?: number;
  y?: number;
}

/**
 * Adds notes, each after those that are already at its time. The chart holds the given objects.
 * @throws ChartError for a note that the chart cannot hold, such as one outside its lanes.
 */
export function addNotes<Edited extends Chart>(
  chart: Edited,
  notes: Iterable<NoteOf<Edited>> | NoteOf<Edited>,
  side: Side = "notes",
): Edited {
  checkIsChart(chart);
  const added = listOf<Note>(notes);
  if (side !== "notes" && (side !== "opponent" || chart.field !== "lanes")) {
    throw unexpected('"notes", or "opponent" in a lane chart', side, "side", "invalid-option");
  }
  checkNotes(chart, side, added);
  const key = chart.field === "lanes" ? "lane" : "x";
  const stranger = added.find((note) => !(key in note));
  if (stranger) throw unexpected(`a note with its ${key}`, stranger, "notes", "wrong-field");
  const all = sortByTime(notesOf(chart, side).concat(added));
  return withExactInverse(chart, { ...chart, [side]: all });
}

/**
 * Removes the selected notes.
 * @throws ChartError for an index or a note that the chart does not have.
 */
export function removeNotes<Edited extends Chart>(
  chart: Edited,
  selection: Selection<NoteOf<Edited>>,
): Edited {
  checkIsChart(chart);
  const selected = select(chart, selection);
  const edited = mapSides(chart, (notes, side) => {
    const flags = selected[side];
    return flags.includes(1) ? notes.filter((_, index) => !flags[index]) : notes;
  });
  return withExactInverse(chart, edited);
}

/**
 * Moves the selected notes by an offset, with their ends, slides and beats. A number is seconds.
 * @throws ChartError when a note would leave the lanes.
 */
export function moveNotes<Edited extends Chart>(
  chart: Edited,
  selection: Selection<NoteOf<Edited>>,
  by: NoteOffset | number,
): Edited {
  checkIsChart(chart);
  const offset = checkOffset(typeof by === "number" ? { time: by } : by);
  const selected = select(chart, selection);
  const timeline = chart.timing && createTimeline(chart.timing);
  const edited = mapSides(chart, (notes, side) => {
    const moved: Note[] = [];
    const all = mapShared<Note>(notes, (note, index) => {
      if (!selected[side][index]) return note;
      const copy = offsetNote(note, offset);
      if (offset.time !== 0) renumber(copy, timeline);
      moved.push(copy);
      return copy;
    });
    checkNotes(chart, side, moved);
    return all === notes ? notes : sortByTime(all);
  });
  return withExactInverse(chart, edited);
}

function checkOffset(by: NoteOffset): Required<NoteOffset> {
  if (typeof by !== "object" || by === null) {
    throw unexpected("an offset such as { time: 0.5 }", by, "offset", "invalid-option");
  }
  const { time = 0, lane = 0, x = 0, y = 0 } = by;
  const offset = { time, lane, x, y };
  for (const [name, value] of Object.entries(offset)) {
    if (!Number.isFinite(value)) throw unexpected("a finite number", value, name, "invalid-option");
  }
  return offset;
}

const add = (value: number, amount: number) => (amount === 0 ? value : tidy(value + amount));

function offsetNote(note: Note, by: Required<NoteOffset>): Note {
  const time = add(note.time, by.time);
  if (!("lane" in note)) return { ...note, time, x: add(note.x, by.x), y: add(note.y, by.y) };
  const moved = { ...note, time, lane: note.lane + by.lane };
  if (note.path) {
    moved.path = note.path.map((point) => ({
      time: add(point.time, by.time),
      lane: add(point.lane, by.lane),
    }));
  }
  return moved;
}

function checkNotes(chart: Chart, side: Side, notes: Note[]): void {
  checkChart({ ...chart, notes: [], opponent: [], [side]: notes } as Chart);
}
