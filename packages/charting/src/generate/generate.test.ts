import { createTimeline, createTiming } from "@rhythmkit/chart";
import { autoplay, simulate } from "@rhythmkit/judge-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf } from "../../../../test/support/bad-input.ts";
import { songOf } from "../../../../test/support/songs.ts";
import { generateCharts, lint, rateChart } from "../index.ts";
import { groupByInstant } from "../notes.ts";

const timing = createTiming(120, { start: 0.3 });
/** Onsets for 64 beats at 120 BPM, `perBeat` in each, played a little loosely. */
const music = (perBeat, strengthAt = () => 1) => ({
  timing,
  onsets: Array.from({ length: 64 * perBeat }, (_, i) => ({
    time: 0.3 + i / perBeat / 2 + [0, 0.008, -0.006][i % 3],
    strength: strengthAt(i / perBeat),
  })),
});
const BUSY = music(4, (beat) => (beat % 1 === 0 ? 1 : 0.6));

function expectRising(charts) {
  const ratings = charts.map(rateChart);
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
}

test.each([
  [{ lanes: 1 }, "stepmania"],
  [{ lanes: 4 }, "itg"],
  [{ lanes: 7 }, "stepmania"],
  [{ field: "grid" }, "open-rhythm"],
  [{ field: "grid", style: "sound-space" }, "sound-space"],
])("%o gives five clean charts that rise, and autoplay is perfect", (options, ruleset) => {
  const charts = generateCharts(BUSY, options);
  const song = songOf(charts, { source: { format: "test", ruleset } });
  expect(charts).toHaveLength(5);
  expectRising(charts);
  expect(lint(song)).toEqual([]);
  for (const chart of charts) {
    expect(simulate(song, chart, autoplay(song, chart, { ruleset }), { ruleset }).accuracy).toBe(1);
  }
});

test("whatever the music, the charts rise and are clean", () => {
  const strengths = fc.array(fc.nat(9), { minLength: 200, maxLength: 300 });
  const options = fc.oneof(
    fc.constant({ field: "grid" }),
    fc.record({ lanes: fc.integer({ min: 1, max: 10 }) }),
  );
  fc.assert(
    fc.property(strengths, fc.integer({ min: 60, max: 300 }), options, (heard, bpm, options) => {
      const onsets = heard.map((strength, i) => ({ time: (i * 15) / bpm, strength }));
      const charts = generateCharts({ onsets, timing: createTiming(bpm) }, options);
      expectRising(charts);
      expect(lint(songOf(charts))).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test("a bare pulse still gives rising charts, each spread over the whole song", () => {
  const charts = generateCharts(music(1));
  expectRising(charts);
  for (const { notes } of charts) expect(notes.at(-1).time - notes[0].time).toBeGreaterThan(25);
});

test.each([4, 3])("with %i sounds a beat, notes are exactly on those parts of it", (perBeat) => {
  const steps = generateCharts(music(perBeat))[4].notes.map(
    ({ time }) => (time - 0.3) * 2 * perBeat,
  );
  for (const step of steps) expect(step).toBeCloseTo(Math.round(step), 6);
  expect(new Set(steps.map((step) => Math.round(step) % perBeat)).size).toBe(perBeat);
});

test("silence has no notes, and a quiet part at most half as many", () => {
  const parts = music(4, (beat) => [1, 0, 0.2, 1][Math.floor(beat / 16)]);
  for (const { notes } of generateCharts(parts)) {
    const inPart = (part) => notes.filter(({ time }) => Math.floor((time - 0.29) / 8) === part);
    expect(inPart(1)).toEqual([]);
    expect(inPart(2).length).toBeLessThanOrEqual(inPart(3).length / 2);
  }
});

test("on a pad, quick steps alternate feet without crossing, over all four arrows", () => {
  const { notes } = generateCharts(BUSY)[4];
  let leftFootParity: number | undefined;
  groupByInstant(notes).forEach((row, index, rows) => {
    const [{ time, lane }] = row;
    const previous = rows[index - 1]?.[0];
    if (row.length > 1 || !previous || time - previous.time > 0.3) leftFootParity = undefined;
    else if (rows[index - 1].length === 1) expect(lane).not.toBe(previous.lane);
    if (row.length > 1 || (lane !== 0 && lane !== 3)) return;
    const parity = (index + (lane === 3 ? 1 : 0)) % 2;
    leftFootParity ??= parity;
    expect(parity).toBe(leftFootParity);
  });
  for (const lane of [0, 1, 2, 3]) {
    expect(notes.filter((note) => note.lane === lane).length / notes.length).toBeGreaterThan(0.2);
  }
});

test("the seed chooses the patterns, and one difficulty is the same alone", () => {
  const hard = generateCharts(BUSY, { seed: "a" })[3];
  expect(generateCharts(BUSY, { seed: "a", difficulties: ["Hard"] })).toEqual([hard]);
  expect(generateCharts(BUSY, { seed: "b" })[3]).not.toEqual(hard);
});

test("refuses silence and slips", () => {
  expect(errorOf(() => generateCharts({ onsets: [], timing })).message).toMatch(/sounds.*got 0/);
  expect(errorOf(() => generateCharts(BUSY.onsets)).code).toBe("invalid-input");
  expect(errorOf(() => generateCharts(BUSY, { lanes: 0 })).message).toMatch(/lanes/);
  expect(errorOf(() => generateCharts(BUSY, { difficulties: ["Hyper"] })).message).toMatch(/Easy/);
});

test("a hold ends on a beat, and not within a stop that it crosses", () => {
  const stops = Array.from({ length: 16 }, (_, bar) => ({ beat: 4 * bar + 0.5, seconds: 0.7 }));
  const stopping = createTiming(120, { start: 1, stops });
  const { timeAt, beatAt } = createTimeline(stopping);
  const onsets = stops.map((_, bar) => ({ time: timeAt(4 * bar), strength: 1 }));
  const { notes } = generateCharts({ onsets, timing: stopping }).at(-1);
  const ends = notes
    .filter(({ duration }) => duration > 0)
    .map(({ time, duration }) => beatAt(time + duration));
  expect(ends.length).toBeGreaterThan(0);
  for (const beat of ends) expect(beat % 4).toBeCloseTo(2, 6);
});
