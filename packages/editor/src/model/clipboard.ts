import type { Chart, Timeline } from "@rhythmkit/chart";
import { toGrid, toLanes } from "@rhythmkit/charting";
import { deselect, putNotes, selectedPart } from "./notes.ts";
import { atTimes, beatsLater } from "./shapes.ts";
import { stepTime } from "./snap.ts";
import { allNotes, notesOf, type State } from "./state.ts";

/** Copied notes, with the beats that they were on. */
export interface Clip {
  part: Chart;
  beats: Timeline;
  start: number;
}

export function copySelected(state: State): Clip | undefined {
  if (state.selection.size === 0) return undefined;
  const part = selectedPart(state);
  const start = allNotes(part).reduce((first, { time }) => Math.min(first, time), Infinity);
  return { part, beats: state.beats, start };
}

/** Pastes by beats, with the first note at `time`. Notes from another layout are moved into this one. */
export function paste(state: State, { part, beats, start }: Clip, time: number): State {
  const shift = state.beats.beatAt(time) - beats.beatAt(start);
  const move = (old: number) => beatsLater(beats, old, shift, state.beats);
  const fitted = fitLayout(part, state.chart);
  const mine = notesOf(fitted, "notes").map((note) => atTimes(note, move));
  const theirs = notesOf(fitted, "opponent").map((note) => atTimes(note, move));
  // The opponent's notes alone may be meant for the player, but two sides are never piled on one.
  const hasOpponent = state.chart.field === "lanes" && (state.chart.opponent || mine.length > 0);
  const pasted = putNotes(deselect(state), mine, "notes");
  return putNotes(pasted, theirs, hasOpponent ? "opponent" : "notes");
}

/** Repeats the selection from the first line after its end. */
export function duplicate(state: State, snap: number): State {
  const clip = copySelected(state);
  if (!clip) return state;
  const ends = allNotes(clip.part).map(({ time, duration }) => time + duration);
  const end = ends.reduce((last, time) => Math.max(last, time));
  return paste(state, clip, stepTime(state.beats, end, snap || 4, 1));
}

function fitLayout(part: Chart, target: Chart): Chart {
  if (target.field === "grid") return part.field === "grid" ? part : toGrid(part).chart;
  const fits = part.field === "lanes" && part.lanes <= target.lanes;
  return fits ? part : toLanes(part, { lanes: target.lanes }).chart;
}
