import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { estimateTempo } from "./estimate.ts";

const FIGURES = {
  rest: [],
  quarter: [0],
  offbeat: [1 / 2],
  eighths: [0, 1 / 2],
  dotted: [0, 3 / 4],
  gallop: [0, 1 / 2, 3 / 4],
  sixteenths: [0, 1 / 4, 1 / 2, 3 / 4],
  triplet: [0, 1 / 3, 2 / 3],
};

/** One figure a beat, in whole milliseconds. */
const play = (bpm, start, figures) =>
  figures.flatMap((figure, beat) =>
    FIGURES[figure].map((part) => Math.round((start + ((beat + part) * 60) / bpm) * 1000) / 1000),
  );

const repeat = (figures, times) => Array.from({ length: times }, () => figures).flat();

const errorOf = (estimate, truth) =>
  Math.min(...[0.5, 1, 2].map((ratio) => Math.abs(estimate - truth * ratio)));

describe("estimateTempo", () => {
  it("is within 0.1 BPM of the truth, its double or its half", () => {
    const bpm = fc.integer({ min: 6000, max: 30_000 }).map((hundredths) => hundredths / 100);
    const start = fc.integer({ min: 0, max: 50_000 }).map((tenths) => tenths / 10_000);
    const figures = fc.array(fc.constantFrom(...Object.keys(FIGURES)), {
      minLength: 32,
      maxLength: 400,
      size: "max",
    });
    const isClose = (truth, offset, rhythm) => {
      expect(errorOf(estimateTempo(play(truth, offset, rhythm)).bpm, truth)).toBeLessThan(0.1);
    };
    fc.assert(fc.property(bpm, start, fc.noBias(figures), isClose), { numRuns: 300 });
  });

  it("is not misled when the median gap is a triplet", () => {
    const times = play(174, 0.3, repeat(["triplet", "triplet", "triplet", "eighths"], 20));
    expect(estimateTempo(times).bpm).toBe(174);
  });

  it("finds the beat when the first note is off it", () => {
    const times = play(128, 0.21, repeat(["offbeat", "quarter", "gallop", "quarter"], 30));
    const { bpm, phase } = estimateTempo(times);
    expect(bpm).toBe(128);
    expect(phase).toBeCloseTo(0.21, 3);
  });

  it.each([100, 200, 50])("reports %d BPM as 100", (bpm) => {
    expect(estimateTempo(play(bpm, 0, repeat(["eighths", "quarter"], 40)))).toEqual({
      bpm: 100,
      phase: expect.closeTo(0, 3),
    });
  });

  it("ignores order, chords and a few stray notes", () => {
    const times = play(140, 1, repeat(["eighths", "quarter", "rest", "gallop"], 30));
    expect(estimateTempo([7.777, ...times.toReversed(), 0.013, ...times, 20.202]).bpm).toBe(140);
  });

  it("falls back to 120 BPM from the first note", () => {
    expect(estimateTempo([])).toEqual({ bpm: 120, phase: 0 });
    expect(estimateTempo([1.25, 1.25, Number.NaN])).toEqual({ bpm: 120, phase: 0.25 });
  });
});
