import { createTiming } from "@rhythmkit/chart";
import { expect, test } from "vitest";
import { gridNote, laneNote } from "../../../../test/support/songs.ts";
import { BRUSH, grid, inLane, lanes, places, selecting } from "../../test/states.ts";
import { copySelected, duplicate, paste } from "./clipboard.ts";
import { toggleNote } from "./notes.ts";
import * as edit from "./selection.ts";
import { withEnd, withKind, withPath } from "./shapes.ts";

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
