import { createTiming } from "@rhythmkit/chart";
import { expect, test } from "vitest";
import { gridNote, laneNote } from "../../../../test/support/songs.ts";
import { BRUSH, grid, inLane, lanes, places, selecting } from "../../test/states.ts";
import { replaceChart } from "./charts.ts";
import { copySelected, duplicate, paste } from "./clipboard.ts";
import { deleteNotes, removeCovered, toggleNote } from "./notes.ts";
import * as edit from "./selection.ts";
import { withEnd, withKind, withPath } from "./shapes.ts";
import { allNotes } from "./state.ts";

const speedsUp = createTiming(120, {
  tempos: [
    { beat: 0, bpm: 120 },
    { beat: 4, bpm: 240 },
  ],
});

test("a key places a note of the brush's kind, and takes away one whose time a file rounded", () => {
  const placed = toggleNote(lanes([laneNote(0.9996, 1)]), 1, inLane(2), { ...BRUSH, kind: "roll" });
  expect([...placed.selection]).toEqual([{ time: 1, duration: 0.5, lane: 2, kind: "roll" }]);
  expect(places(toggleNote(placed, 1, inLane(1), BRUSH).chart.notes)).toEqual([[1, 2]]);
});

test("a box takes notes of both sides", () => {
  const { chart } = lanes([laneNote(1, 0), laneNote(1, 3), laneNote(3, 3)], {
    opponent: [laneNote(2, 0), laneNote(2, 1)],
  });
  expect(places(edit.notesInBox(chart, [2, 1], [4, 1]))).toEqual([
    [1, 3],
    [2, 0],
  ]);
});

test("a selection stops at the edge in one piece", () => {
  const inLanes = edit.moveSelectedAcross(selecting(lanes([laneNote(1, 0), laneNote(2, 2)])), {
    lane: 3,
  });
  expect(places(inLanes.selection)).toEqual([
    [1, 1],
    [2, 3],
  ]);
  const onGrid = edit.moveSelectedAcross(selecting(grid([gridNote(1, 0.5, 2)])), { x: 2, y: 1 });
  expect(places(onGrid.selection)).toEqual([[1, 2, 2]]);
});

test("mirroring or snapping some notes leaves the others, and the chart's own fields, alone", () => {
  const state = grid([0, 0.5, 1, 1.5, 2, 2.52].map((time) => gridNote(time, 0, 0)));
  const mirrored = edit.mirrorSelected(selecting(state, state.chart.notes.slice(5)), "both");
  const { chart, selection } = edit.snapSelected(mirrored, 1);
  expect(places(selection)).toEqual([[expect.closeTo(2.5, 2), 2, 2]]);
  expect(chart).toEqual({
    ...state.chart,
    notes: [...state.chart.notes.slice(0, 5), ...selection],
  });
});

test("a paste keeps its rhythm at another tempo, and replaces what it lands on", () => {
  const state = lanes([laneNote(0, 0), laneNote(0.5, 1, { duration: 0.5 }), laneNote(2, 0)], {
    timing: speedsUp,
  });
  const pasted = paste(state, copySelected(selecting(state, state.chart.notes.slice(0, 2))), 2);
  expect(pasted.chart.notes.slice(2)).toEqual([
    laneNote(2, 0),
    laneNote(2.25, 1, { duration: 0.25 }),
  ]);
  expect([...pasted.selection]).toEqual(pasted.chart.notes.slice(2));
});

test("notes from lanes can be pasted on the grid", () => {
  const clip = copySelected(selecting(lanes([laneNote(1, 0), laneNote(2, 3)])));
  const { notes } = paste(grid([]), clip, 4).chart;
  expect(notes).toMatchObject([{ time: 4, size: expect.any(Number) }, { time: 5 }]);
});

test("a duplicate follows on the next line", () => {
  const state = duplicate(selecting(lanes([laneNote(0, 0), laneNote(0.5, 1)])), 1);
  expect(places(state.selection)).toEqual([
    [1, 0],
    [1.5, 1],
  ]);
});

test("sides swap", () => {
  const state = lanes([laneNote(1, 0)], { opponent: [laneNote(2, 1)] });
  const { chart } = edit.swapSides(
    selecting(state, [...state.chart.notes, ...state.chart.opponent]),
  );
  expect([places(chart.notes), places(chart.opponent)]).toEqual([[[2, 1]], [[1, 0]]]);
});

test("a note's kind, length and slide stay in step", () => {
  const { beats } = lanes([]);
  const tap = laneNote(1, 0);
  const slide = withPath(tap, [
    { time: 3, lane: 2 },
    { time: 2, lane: 1 },
  ]);
  expect(slide).toMatchObject({ kind: "hold", duration: 2 });
  expect(places(withEnd(slide, 2).path)).toEqual([
    [1.5, 1],
    [2, 2],
  ]);
  expect(withEnd(slide, 0)).toStrictEqual(tap);
  expect(withKind(slide, "mine", beats)).toStrictEqual({ ...tap, kind: "mine" });
  const fake = withKind(withEnd(tap, 2), "fake", beats);
  expect(fake).toMatchObject({ kind: "fake", looksLike: "hold", duration: 1 });
  expect(withEnd(fake, 1)).toStrictEqual({ ...tap, kind: "fake" });
});

const duet = () => lanes([laneNote(1, 0)], { opponent: [laneNote(2, 1)] });
const selectingAll = (state) => selecting(state, allNotes(state.chart));

test("both sides that were cut and pasted back are selected, and can be deleted", () => {
  const whole = selectingAll(duet());
  const pasted = paste(deleteNotes(whole), copySelected(whole), 1);
  expect([...pasted.selection]).toHaveLength(2);
  expect(allNotes(deleteNotes(pasted).chart)).toEqual([]);
});

test("two sides are pasted as two, also into a chart that has one", () => {
  const { chart } = paste(lanes([]), copySelected(selectingAll(duet())), 1);
  expect([places(chart.notes), places(chart.opponent)]).toEqual([[[1, 0]], [[2, 1]]]);
});

test("taking the opponent away leaves none of its notes selected", () => {
  const whole = selectingAll(duet());
  expect(replaceChart(whole, { ...whole.chart, opponent: undefined }).selection.size).toBe(0);
});

test("notes within a stop keep apart as they move", () => {
  const timing = createTiming(120, { stops: [{ beat: 1, seconds: 1.2 }] });
  const state = selecting(
    lanes(
      [0.5, 1, 1.5].map((time) => laneNote(time, 0)),
      { timing },
    ),
  );
  expect(places(edit.moveSelectedInTime(state, 1).chart.notes)).toEqual([
    [2.2, 0],
    [2.7, 0],
    [3.2, 0],
  ]);
});

test("a note that is dropped on another replaces it", () => {
  const state = lanes([laneNote(1, 0, { kind: "mine" }), laneNote(1.5, 0), laneNote(1.5, 1)]);
  const { chart } = removeCovered(
    edit.moveSelectedInTime(selecting(state, [state.chart.notes[0]]), 1),
  );
  expect(chart.notes.map(({ lane, kind }) => [lane, kind])).toEqual([
    [0, "mine"],
    [1, "tap"],
  ]);
});
