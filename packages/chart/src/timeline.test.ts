import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { createTimeline, createTiming } from "./timeline.ts";

const at60 = (fields) => createTimeline(createTiming(60, fields));

describe("createTimeline", () => {
  it("counts from the time of beat 0, backwards too", () => {
    const { timeAt, beatAt } = createTimeline(createTiming(120, { start: 1 }));
    expect([-4, 0, 4].map(timeAt)).toEqual([-1, 1, 3]);
    expect([-1, 1, 3].map(beatAt)).toEqual([-4, 0, 4]);
  });

  it("extends the first tempo back to beat 0", () => {
    const tempos = [
      { beat: 4, bpm: 120 },
      { beat: 8, bpm: 30 },
    ];
    const { timeAt, bpmAt } = at60({ tempos });
    expect([4, 8, 9].map(timeAt)).toEqual([2, 4, 6]);
    expect([-1, 7.9, 8].map(bpmAt)).toEqual([120, 120, 30]);
  });

  it("puts a note after its beat's delay and before its stop", () => {
    const { timeAt, beatAt } = at60({
      delays: [{ beat: 1, seconds: 2 }],
      stops: [{ beat: 1, seconds: 4 }],
    });
    expect([1, 2].map(timeAt)).toEqual([3, 8]);
    expect([1, 3, 7, 7.5].map(beatAt)).toEqual([1, 1, 1, 1.5]);
  });

  it("merges overlapping warps and keeps a stop inside them", () => {
    const { timeAt, beatAt } = at60({
      warps: [
        { beat: 1, beats: 2 },
        { beat: 2, beats: 3 },
      ],
      stops: [{ beat: 4, seconds: 1 }],
    });
    expect([1, 3, 4, 5, 6].map(timeAt)).toEqual([1, 1, 1, 2, 3]);
    expect([1, 1.5, 2].map(beatAt)).toEqual([4, 4, 5]);
  });

  it("leaves a note in a warp unjudged unless a pause is on its beat", () => {
    const { isFake } = at60({ warps: [{ beat: 1, beats: 3 }], stops: [{ beat: 2, seconds: 1 }] });
    expect([0.5, 1, 2, 2.5, 4].map(isFake)).toEqual([false, true, false, true, false]);
  });

  it("asks only the fake segment that starts last", () => {
    const fakes = [
      { beat: 0, beats: 8 },
      { beat: 2, beats: 1 },
    ];
    expect([1, 2, 3].map(at60({ fakes }).isFake)).toEqual([true, true, false]);
  });

  it("ends a warp on its tick although thirds are inexact", () => {
    for (let tick = 1; tick < 200; tick++) {
      const { isFake } = at60({ warps: [{ beat: tick / 48, beats: 7 / 48 }] });
      expect([isFake((tick + 6) / 48), isFake((tick + 7) / 48)]).toEqual([true, false]);
    }
  });

  it("does not drift over 100,000 tempo changes", () => {
    const tempos = Array.from({ length: 100_000 }, (_, beat) => ({
      beat,
      bpm: beat % 2 ? 90 : 180,
    }));
    expect(at60({ tempos }).timeAt(100_000)).toBeCloseTo(50_000, 6);
  });

  it.each([[[]], [[{ beat: 0, bpm: 0 }]], [[{ beat: 0, bpm: Number.NaN }]]])(
    "refuses the tempos %j",
    (tempos) => {
      expect(errorOf(() => at60({ tempos })).code).toBe("invalid-value");
    },
  );

  it.each([
    { warps: [{ beat: 1, beats: Infinity }] },
    { stops: [{ beat: Infinity, seconds: 1 }] },
    { delays: [{ beat: Number.NaN, seconds: 1 }] },
  ])("refuses a beat that is not finite, in %o", (fields) => {
    expect(errorOf(() => at60(fields)).code).toBe("invalid-value");
  });

  const beat = fc.nat(48 * 32).map((tick) => tick / 48);
  const list = (fields, minLength = 0) =>
    fc
      .uniqueArray(fc.record({ beat, ...fields }), { minLength, selector: (item) => item.beat })
      .map((items) => items.toSorted((a, b) => a.beat - b.beat));
  const seconds = fc.integer({ min: 1, max: 2000 }).map((ms) => ms / 1000);
  const timing = fc.record({
    start: seconds,
    tempos: list({ bpm: fc.integer({ min: 20, max: 900 }) }, 1),
    stops: list({ seconds }),
    delays: list({ seconds }),
    warps: list({ beats: fc.integer({ min: 1, max: 200 }).map((ticks) => ticks / 48) }),
  });

  it("goes from beat to time and back, or to the same instant inside a warp", () => {
    const returns = (fields, asked) => {
      const { timeAt, beatAt } = at60(fields);
      const found = beatAt(timeAt(asked));
      const isWarped = fields.warps.some((w) => asked >= w.beat && asked < w.beat + w.beats + 1e-6);
      if (!isWarped) expect(found).toBeCloseTo(asked, 6);
      const delay = fields.delays.find((d) => Math.abs(d.beat - found) < 1e-6)?.seconds ?? 0;
      const late = timeAt(found) - timeAt(asked);
      expect(Math.min(Math.abs(late), Math.abs(late - delay))).toBeLessThan(1e-6);
    };
    fc.assert(fc.property(timing, beat, returns), { numRuns: 1000 });
  });

  it("never runs backwards", () => {
    const isOrdered = (fields, a, b) => {
      const { timeAt, beatAt } = at60(fields);
      expect(timeAt(a + b)).toBeGreaterThanOrEqual(timeAt(a));
      expect(beatAt(a + b)).toBeGreaterThanOrEqual(beatAt(a));
    };
    fc.assert(fc.property(timing, beat, beat, isOrdered), { numRuns: 500 });
  });
});
