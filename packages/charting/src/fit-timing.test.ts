import { expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { gridChart, gridNote, songOf } from "../../../test/support/songs.ts";
import { fitTiming } from "./fit-timing.ts";

/** Forty bars of a figure given in 16ths, rounded to milliseconds as a file does. */
const bars = (bpm, start, figure) =>
  Array.from({ length: 40 }, (_, bar) =>
    figure.map((step) => Number((start + ((bar * 16 + step) * 15) / bpm).toFixed(3))),
  ).flat();
const FIGURE = [0, 2, 4, 7, 8, 12, 14];
const bpmOf = (...args) => fitTiming(...args).tempos[0].bpm;

test.each([128, 174, 143.5])("finds %f BPM and its beats", (bpm) => {
  const { start, tempos } = fitTiming(gridChart(bars(bpm, 0.31, FIGURE).map((t) => gridNote(t))));
  expect(tempos[0].bpm).toBeCloseTo(bpm, 2);
  expect(start).toBeCloseTo(0.31, 2);
});

test("prefers plain notes to the triplets of another tempo", () => {
  expect(bpmOf(bars(250, 1, [0, 1, 2, 3, 4, 6, 8, 9, 10, 12]))).toBe(250);
  expect(bpmOf(bars(250, 1, [0, 2, 4, 6, 8, 12, 14]))).toBe(125);
});

test("copes with notes timed by ear", () => {
  const loose = bars(160, 1, FIGURE).map((time, i) => time + (((i * 37) % 7) - 3) / 1000);
  expect(bpmOf(loose)).toBe(160);
});

test("keeps a stated tempo unless another is clearly better", () => {
  expect(bpmOf(bars(90, 1, FIGURE), { bpm: 90 })).toBe(90);
  expect(bpmOf(bars(128, 1, FIGURE), { bpm: 120 })).toBe(128);
  expect(bpmOf([1, 1.37], { bpm: 95 })).toBe(95);
  expect(bpmOf([], { bpm: 95 })).toBe(95);
});

test("beat 0 is never after the first note", () => {
  expect(fitTiming([0.05, ...bars(120, 0.3, FIGURE)]).start).toBeCloseTo(-1.7, 3);
});

test("refuses a song", () => {
  expect(errorOf(() => fitTiming(songOf([]))).message).toMatch(/got a song/);
});
