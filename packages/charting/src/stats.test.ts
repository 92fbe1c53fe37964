import { expect, test } from "vitest";
import { gridChart, gridNote, laneChart, laneNote } from "../../../test/support/songs.ts";
import { chartStats } from "./stats.ts";

test("counts notes to hit, and leaves mines out of the figures", () => {
  const notes = [
    laneNote(0, 0, { kind: "mine" }),
    laneNote(2, 0),
    laneNote(2, 1),
    laneNote(2.5, 2, { duration: 7.5 }),
    laneNote(3, 0),
  ];
  expect(chartStats(laneChart(notes))).toEqual({
    notes: 4,
    counts: { tap: 3, hold: 1, roll: 0, mine: 1, lift: 0, fake: 0 },
    start: 2,
    end: 10,
    length: 8,
    meanNps: 0.5,
    peakNps: 3,
  });
});

test("a steady ten notes a second peaks at ten", () => {
  const notes = Array.from({ length: 100 }, (_, i) => gridNote(i * 0.1));
  expect(chartStats(gridChart(notes)).peakNps).toBe(10);
});

test("an empty chart is all zeros", () => {
  expect(chartStats(gridChart([]))).toMatchObject({ notes: 0, length: 0, meanNps: 0, peakNps: 0 });
});

test("a chart that ends before the audio starts has its own length", () => {
  expect(chartStats(gridChart([gridNote(-5), gridNote(-3)]))).toMatchObject({ end: -3, length: 2 });
});
