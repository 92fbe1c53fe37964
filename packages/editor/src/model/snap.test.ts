import { createTimeline, createTiming } from "@rhythmkit/chart";
import { expect, test } from "vitest";
import { barAt, snapTime, stepBar, stepTime } from "./snap.ts";

const timing = createTiming(120, {
  start: 0.1,
  stops: [{ beat: 2, seconds: 1 }],
  warps: [{ beat: 6, beats: 2 }],
  meters: [{ beat: 4, numerator: 3, denominator: 4 }],
});
const beats = createTimeline(timing);

test.each([
  [0.3, 1, 0.1],
  [0.3, 2, 0.35],
  [0.3004, 0, 0.3],
  [1.9, 4, 1.1],
])("%d s snaps at %d steps a beat to %d s", (time, snap, snapped) => {
  expect(snapTime(beats, time, snap)).toBe(snapped);
});

test.each([
  ["from between lines", 0.3, 1, 0.6],
  ["back from between lines", 0.3, -1, 0.1],
  ["from a time that a file rounded", 0.5996, 1, 1.1],
  ["over a stop", 1.1, 1, 2.6],
  ["over a warp", 4.1, 1, 4.6],
  ["back out of a warp", 4.1, -1, 3.6],
])("a step %s", (_, time, steps, stepped) => {
  expect(stepTime(beats, time, 1, steps)).toBe(stepped);
});

test("bars follow the time signature", () => {
  expect([-1, 3.9, 4, 7.5].map((beat) => barAt(timing, beat).start)).toEqual([-4, 0, 4, 7]);
  expect(stepBar(timing, beats, 0.1, 1)).toBe(3.1);
  expect(stepBar(timing, beats, 3.1, -1)).toBe(0.1);
});
