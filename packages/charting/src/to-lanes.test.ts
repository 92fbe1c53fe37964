import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGridChart, anyLaneChart } from "../../../test/support/any-chart.ts";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, gridNote, laneChart, laneNote } from "../../../test/support/songs.ts";
import { toLanes } from "./to-lanes.ts";

const lanesOf = (chart, lanes) => toLanes(chart, { lanes }).chart.notes.map(({ lane }) => lane);
const REMOVALS = ["stacked-notes-merged", "notes-dropped", "mines-dropped", "fakes-dropped"];

test("no two notes overlap in a lane, none moves in time, and each that goes is counted", () => {
  const laneCount = fc.integer({ min: 1, max: 10 });
  fc.assert(
    fc.property(fc.oneof(anyGridChart, anyLaneChart), laneCount, (source, lanes) => {
      const before = structuredClone(source);
      const { chart, losses } = toLanes(source, { lanes });
      const freeFrom = new Array(lanes).fill(-Infinity);
      for (const { time, duration, lane } of chart.notes) {
        expect(time).toBeGreaterThan(freeFrom[lane]);
        expect(source.notes.some((note) => note.time === time)).toBe(true);
        freeFrom[lane] = time + duration;
      }
      const removed = losses.filter(({ code }) => REMOVALS.includes(code));
      const total = removed.reduce((sum, { count }) => sum + count, chart.notes.length);
      expect(total).toBe(source.notes.length);
      expect(toLanes(source, { lanes }).chart).toEqual(chart);
      expect(source).toEqual(before);
    }),
    { numRuns: 300 },
  );
});

test("the grid's sides become the four arrows", () => {
  const notes = [gridNote(1, 0, 1), gridNote(2, 1, 2), gridNote(3, 1, 0), gridNote(4, 2, 1)];
  expect(lanesOf(gridChart(notes))).toEqual([0, 1, 2, 3]);
});

test("left stays left in fewer lanes", () => {
  const notes = [0, 2, 5, 7].map((lane, i) => laneNote(i, lane));
  expect(lanesOf(laneChart(notes, { lanes: 8 }), 4)).toEqual([0, 1, 2, 3]);
});

test("a quick run does not collapse into a jack", () => {
  const notes = [laneNote(1, 0), laneNote(1.1, 1)];
  expect(lanesOf(laneChart(notes, { lanes: 8 }), 4)).toEqual([0, 1]);
});

test("a chord wider than the lanes loses notes, and says so", () => {
  const { chart, losses } = toLanes(laneChart([0, 1, 2].map((lane) => laneNote(1, lane))), {
    lanes: 2,
  });
  expect(chart.notes.map(({ lane }) => lane)).toEqual([0, 1]);
  expect(codes(losses)).toEqual(["lanes-changed", "notes-dropped"]);
});

test("a clean chart in its own lanes is unchanged", () => {
  const chart = laneChart([laneNote(1, 0, { duration: 1 }), laneNote(1.5, 1, { kind: "mine" })]);
  expect(toLanes(chart)).toEqual({ chart, losses: [] });
});

test("a slide is stretched with the lanes", () => {
  const slide = laneNote(1, 0, { duration: 1, path: [{ time: 2, lane: 3 }] });
  expect(toLanes(laneChart([slide]), { lanes: 6 }).chart.notes[0].path).toEqual([
    { time: 2, lane: 5 },
  ]);
});

test("takes up to 64 lanes", () => {
  const convert = (lanes) => toLanes(laneChart([]), { lanes });
  expect(convert(64).chart.lanes).toBe(64);
  expect(errorOf(() => convert(65)).code).toBe("limit-exceeded");
  for (const lanes of [0, 1.5, Number.NaN])
    expect(errorOf(() => convert(lanes)).code).toBe("invalid-option");
});
