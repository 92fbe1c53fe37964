import fc from "fast-check";
import { expect, test } from "vitest";
import { laneNote } from "../../../../test/support/songs.ts";
import { BRUSH, inLane, lanes, places, selecting } from "../../test/states.ts";
import { addChart, changeLayout, copyChart, removeChart } from "./charts.ts";
import { duplicate } from "./clipboard.ts";
import { History } from "./history.ts";
import { deleteNotes, toggleNote } from "./notes.ts";
import { rowsOf } from "./rows.ts";
import * as selection from "./selection.ts";
import { allNotes, withSong } from "./state.ts";
import { scaleBeats, setTiming } from "./timing.ts";

const anyEdit = fc.oneof(
  fc.tuple(fc.nat(8), fc.nat(3)).map(([beat, row]) => (state) => {
    return toggleNote(state, state.beats.timeAt(beat), rowsOf(state.chart)[row], BRUSH);
  }),
  fc.integer({ min: -2, max: 2 }).chain((by) =>
    fc.constantFrom(
      (state) => selection.moveSelectedInTime(state, by),
      (state) => selection.moveSelectedAcross(state, { lane: by, x: by }),
      (state) => selection.resizeSelected(state, by),
    ),
  ),
  fc.constantFrom(
    deleteNotes,
    selecting,
    addChart,
    copyChart,
    removeChart,
    selection.toggleHolds,
    (state) => changeLayout(state, "grid"),
    (state) => duplicate(state, 4),
    (state) => selection.snapSelected(state, 1),
    (state) => selection.mirrorSelected(state, "reverse"),
    (state) => setTiming(state, scaleBeats(state.timing, 2), { keep: "keep-beats" }),
    (state) => withSong(state, { title: `${state.song.title}!` }),
  ),
);

test("any run of edits keeps the chart sound, and is undone and redone to the very same songs", () => {
  fc.assert(
    fc.property(fc.array(anyEdit, { maxLength: 25, size: "max" }), (edits) => {
      const first = lanes([laneNote(1, 0), laneNote(1.1, 3)]);
      const untouched = structuredClone(first.song);
      const history = new History(first);
      for (const edit of edits) {
        history.edit("Edit", edit);
        const { song, chart, chartIndex, selection } = history.state;
        expect(song.charts[chartIndex]).toBe(chart);
        expect(chart.notes).toEqual(chart.notes.toSorted((a, b) => a.time - b.time));
        expect([...selection].filter((note) => !allNotes(chart).includes(note))).toEqual([]);
      }
      const last = history.state.song;
      while (history.undoLabel) history.undo();
      expect(history.state.song).toBe(first.song);
      expect(first.song).toEqual(untouched);
      while (history.redoLabel) history.redo();
      expect(history.state.song).toBe(last);
    }),
  );
});

test("a drag is one step, and none if it ends where it began", () => {
  const history = new History(selecting(lanes([laneNote(1, 0)])));
  const drag = (...beats) => {
    const amend = history.gesture("Move");
    for (const count of beats) amend((state) => selection.moveSelectedInTime(state, count));
  };
  drag(1, 2, 3);
  expect(places(history.state.chart.notes)).toEqual([[2.5, 0]]);
  history.undo();
  expect(history.undoLabel).toBeUndefined();
  drag(1, 0);
  expect([history.undoLabel, history.redoLabel]).toEqual([undefined, "Move"]);
});

test("an edit by key in the middle of a drag ends the drag, and is kept", () => {
  const history = new History(selecting(lanes([laneNote(1, 0)])));
  const amend = history.gesture("Move");
  amend((state) => selection.moveSelectedInTime(state, 1));
  history.edit("Place", (state) => toggleNote(state, 0, inLane(2), BRUSH));
  amend((state) => selection.moveSelectedInTime(state, 2));
  expect(places(history.state.chart.notes)).toEqual([
    [0, 2],
    [1.5, 0],
  ]);
});

test("an edit that is refused makes no step", () => {
  const history = new History(lanes([]));
  expect(() => history.edit("Place", (state) => toggleNote(state, 0, inLane(9), BRUSH))).toThrow(
    /lane/,
  );
  expect(history.undoLabel).toBeUndefined();
});
