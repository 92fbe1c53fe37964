import { type Chart, checkChart, lastIndexAtMost, sortByTime } from "@rhythmkit/chart";
import { addNotes, removeNotes, type Side } from "@rhythmkit/chart/edit";
import { isAt, type Place, sideOf } from "./rows.ts";
import { type Brush, createNote } from "./shapes.ts";
import { type Note, notesOf, SIDES, type State, withChart } from "./state.ts";

/** Files round their times, so notes this close are at one time. */
export const SAME_TIME = 0.002;

/** The notes of a sorted list that start from `from` to `to`. */
export function between(notes: readonly Note[], from: number, to: number): Note[] {
  const indexAfter = (limit: number) => lastIndexAtMost(notes, limit, ({ time }) => time) + 1;
  return notes.slice(indexAfter(from - SAME_TIME), indexAfter(to + SAME_TIME));
}

export function noteAt(chart: Chart, time: number, place: Place): Note | undefined {
  return between(notesOf(chart, sideOf(place)), time, time).find((note) => isAt(note, place));
}

/** Adds notes to a side in place of any that they would lie on, and selects them as well. */
export function putNotes(state: State, notes: Note[], side: Side): State {
  if (notes.length === 0) return state;
  const covered = notesAt(state.chart, notes, side);
  const cleared = covered.length > 0 ? removeNotes(state.chart, covered) : state.chart;
  const chart = addNotes(cleared, notes, side);
  // An edit that leads back to an earlier chart gives that chart's notes, so ours are looked up.
  const before = state.selection.size > 0 ? selectedPart(state) : undefined;
  const kept = before ? SIDES.flatMap((each) => notesAt(chart, notesOf(before, each), each)) : [];
  return withChart(state, chart, [...kept, ...notesAt(chart, notes, side)]);
}

const placeOf = (note: Note, side: Side): Place =>
  "lane" in note ? { lane: note.lane, side } : note;

/** The chart's own notes at the times and places of these. */
function notesAt(chart: Chart, notes: Note[], side: Side): Note[] {
  return notes.flatMap((note) => noteAt(chart, note.time, placeOf(note, side)) ?? []);
}

/** Removes the notes that the selected ones have come to lie on. */
export function removeCovered(state: State): State {
  const part = selectedPart(state);
  let { chart } = state;
  for (const side of SIDES) {
    const all = notesOf(chart, side);
    const under = (note: Note) =>
      between(all, note.time, note.time).filter(
        (other) => !state.selection.has(other) && isAt(other, placeOf(note, side)),
      );
    const covered = new Set(notesOf(part, side).flatMap(under));
    if (covered.size > 0) chart = { ...chart, [side]: all.filter((note) => !covered.has(note)) };
  }
  return chart === state.chart ? state : withChart(state, chart, state.selection);
}

export const deselect = (state: State): State => ({ ...state, selection: new Set() });

export function placeNote(state: State, time: number, place: Place, brush: Brush): State {
  return putNotes(deselect(state), [createNote(time, place, brush, state.beats)], sideOf(place));
}

/** Places a note, or removes the one that is there. */
export function toggleNote(state: State, time: number, place: Place, brush: Brush): State {
  const there = noteAt(state.chart, time, place);
  return there ? deleteNotes(state, [there]) : placeNote(state, time, place, brush);
}

export function deleteNotes(state: State, notes: Iterable<Note> = state.selection): State {
  const doomed = [...notes];
  return doomed.length > 0 ? withChart(state, removeNotes(state.chart, doomed)) : state;
}

/** The chart with only its selected notes. */
export function selectedPart({ chart, selection }: State): Chart {
  const pick = (side: Side) => notesOf(chart, side).filter((note) => selection.has(note));
  const opponent = chart.field === "lanes" && chart.opponent && { opponent: pick("opponent") };
  return { ...chart, notes: pick("notes"), ...opponent } as Chart;
}

/**
 * Changes each selected note, which stays selected. All others keep their place in their chords.
 * @throws ChartError for a note that the chart cannot hold.
 */
export function changeSelected(state: State, change: (note: Note, side: Side) => Note): State {
  let { chart } = state;
  const selected: Note[] = [];
  for (const side of SIDES) {
    const changed: Note[] = [];
    const notes = notesOf(chart, side).map((note) => {
      if (!state.selection.has(note)) return note;
      const result = change(note, side);
      selected.push(result);
      if (result !== note) changed.push(result);
      return result;
    });
    if (changed.length === 0) continue;
    checkChart({ ...chart, notes: [], opponent: [], [side]: changed } as Chart);
    chart = { ...chart, [side]: sortByTime(notes) };
  }
  return chart === state.chart ? state : withChart(state, chart, selected);
}
