import type { Chart } from "@rhythmkit/chart";
import {
  type MirrorAxis,
  mirrorChart,
  moveNotes,
  type NoteOffset,
  snapNotes,
} from "@rhythmkit/chart/edit";
import { clamp } from "@rhythmkit/chart/format";
import { between, changeSelected, deleteNotes, putNotes, selectedPart } from "./notes.ts";
import { rowOf } from "./rows.ts";
import { atTimes, beatsLater, withEnd } from "./shapes.ts";
import { allNotes, type Note, notesOf, SIDES, type State } from "./state.ts";

/** The notes whose heads are in a box of the timeline. Its corners may come in either order. */
export function notesInBox(chart: Chart, times: [number, number], rows: [number, number]): Note[] {
  return SIDES.flatMap((side) =>
    between(notesOf(chart, side), Math.min(...times), Math.max(...times)).filter((note) => {
      const row = rowOf(chart, note, side);
      return row >= Math.min(...rows) && row <= Math.max(...rows);
    }),
  );
}

/** Makes an edit of a whole chart, one that keeps the notes in order, to the selection alone. */
function editPart(state: State, edit: (part: Chart) => Chart): State {
  const part = selectedPart(state);
  const edited = allNotes(edit(part));
  const results = new Map(allNotes(part).map((note, index) => [note, edited[index] as Note]));
  return changeSelected(state, (note) => results.get(note) ?? note);
}

export const mirrorSelected = (state: State, axis: MirrorAxis) =>
  editPart(state, (part) => mirrorChart(part, axis));

export const snapSelected = (state: State, snap: number) =>
  editPart(state, (part) => snapNotes({ ...part, timing: state.timing }, snap));

/** Moves by beats, so that a pattern keeps its rhythm across a change of tempo. */
export function moveSelectedInTime(state: State, count: number): State {
  if (Math.abs(count) < 1e-9) return state;
  const move = (time: number) => beatsLater(state.beats, time, count);
  return changeSelected(state, (note) => atTimes(note, move));
}

/** Moves across the lanes or the grid, as far as the selection can go without leaving them. */
export function moveSelectedAcross(state: State, by: Omit<NoteOffset, "time">, margin = 0): State {
  const part = selectedPart(state);
  let { lane = 0, x = 0, y = 0 } = by;
  const within = (step: number, at: number, least: number, most: number) =>
    clamp(step, Math.min(0, least - at), Math.max(0, most - at));
  for (const side of SIDES) {
    const lanes =
      part.field === "lanes" && ((side === "opponent" && part.opponentLanes) || part.lanes);
    for (const note of notesOf(part, side)) {
      if ("lane" in note) {
        for (const point of [note, ...(note.path ?? [])]) {
          lane = Math.trunc(within(lane, point.lane, 0, Number(lanes) - 1));
        }
      } else {
        x = within(x, note.x, -margin, 2 + margin);
        y = within(y, note.y, -margin, 2 + margin);
      }
    }
  }
  if (lane === 0 && x === 0 && y === 0) return state;
  return editPart(state, (chart) => moveNotes(chart, allNotes(chart), { lane, x, y }));
}

/** Moves the ends of the selected notes by beats. */
export function resizeSelected(state: State, count: number): State {
  if (Math.abs(count) < 1e-9) return state;
  return changeSelected(state, (note) => {
    const end = beatsLater(state.beats, note.time + note.duration, count);
    return withEnd(note, end - note.time < 0.01 ? note.time : end);
  });
}

/** Makes the selected notes one-beat holds, or taps if they all are holds. */
export function toggleHolds(state: State): State {
  const areHeld = [...state.selection].every(({ duration }) => duration > 0);
  return changeSelected(state, (note) => {
    if (areHeld) return withEnd(note, note.time);
    return note.duration > 0 ? note : withEnd(note, beatsLater(state.beats, note.time, 1));
  });
}

export function toggleClicks(state: State): State {
  const click = [...state.selection].some((note) => "click" in note && !note.click);
  return changeSelected(state, (note) => ("click" in note ? { ...note, click } : note));
}

/** Hands the player's selected notes to the opponent, and the opponent's to the player. */
export function swapSides(state: State): State {
  const part = selectedPart(state);
  const given = putNotes(deleteNotes(state), notesOf(part, "notes"), "opponent");
  return putNotes(given, notesOf(part, "opponent"), "notes");
}
