import { expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { rateChart } from "./rate.ts";
import { toGrid } from "./to-grid.ts";
import { toLanes } from "./to-lanes.ts";

const run = (gap, seconds = 90) =>
  Array.from({ length: seconds / gap }, (_, i) => laneNote(i * gap, [0, 1, 3, 2, 1, 3][i % 6]));
const rate = (notes) => rateChart(laneChart(notes));

test.each([
  ["half notes at 120 BPM", 1, 1, 2],
  ["quarter notes at 140", 60 / 140, 3, 4.5],
  ["8ths at 140", 30 / 140, 6, 8.5],
  ["16ths at 150", 0.1, 12, 14],
])("90 seconds of %s get a fitting level", (_, gap, least, most) => {
  expect(rate(run(gap))).toBeGreaterThan(least);
  expect(rate(run(gap))).toBeLessThan(most);
});

test("faster, longer and chorded are each harder, down to the easiest charts", () => {
  const ratings = [4, 2, 1, 0.5, 0.25, 0.1, 0.05].map((gap) => rate(run(gap)));
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
  expect(rate(run(0.1, 90))).toBeGreaterThan(rate(run(0.1, 10)));
  const jumps = run(0.25).flatMap((note) => [note, { ...note, lane: (note.lane + 1) % 4 }]);
  expect(rate(jumps)).toBeGreaterThan(rate(run(0.25)));
});

test("other lane counts and the grid are comparable", () => {
  const chart = laneChart(run(0.2));
  const others = [
    toLanes(chart, { lanes: 7 }),
    toGrid(chart),
    toGrid(chart, { style: "sound-space" }),
  ];
  for (const other of others) {
    expect(Math.abs(rateChart(other.chart) - rateChart(chart))).toBeLessThan(1.5);
  }
});

test("mines, fakes and lights ask nothing", () => {
  expect(rate([laneNote(1, 0, { kind: "mine" }), laneNote(2, 0, { kind: "fake" })])).toBe(0);
  expect(rateChart(laneChart(run(0.1), { lights: true }))).toBe(0);
});

test("names a caller's slip", () => {
  expect(errorOf(() => rateChart(songOf(laneChart([])))).message).toMatch(/got a song/);
  expect(errorOf(() => rate([laneNote("0.5")])).message).toMatch(/a number as the time/);
});
