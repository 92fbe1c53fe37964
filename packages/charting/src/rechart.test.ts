import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGridChart, anyLaneChart } from "../../../test/support/any-chart.ts";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, gridNote, songOf } from "../../../test/support/songs.ts";
import { lint } from "./lint.ts";
import { rechart } from "./rechart.ts";

const PHASE = 0.437;
/** 32 bars of 8th notes at 120 BPM, one in four of them played 12 ms off. */
const times = Array.from(
  { length: 256 },
  (_, i) => PHASE + i / 4 + [0, 0.012, 0, 0, 0, 0, -0.012, 0][i % 8],
);
const song = songOf([gridChart([gridNote(1)]), gridChart(times.map((time) => gridNote(time)))]);
const [easy, normal, hyper] = rechart(song).song.charts;

test("builds three difficulties, each fuller and smaller than the last", () => {
  const summary = [easy, normal, hyper].map(({ name, notes }) => [name, notes[0].size]);
  expect(summary).toEqual([
    ["Easy", 1.25],
    ["Normal", 1.05],
    ["Hyper", 0.92],
  ]);
  expect(easy.notes.length).toBeLessThan(normal.notes.length);
  expect(normal.notes.length).toBeLessThan(hyper.notes.length);
  expect(hyper.notes.length).toBeGreaterThan(240);
});

test("snaps to a grid whose phase comes from the notes", () => {
  for (const { time } of hyper.notes) {
    expect(time).toBeCloseTo(PHASE + Math.round((time - PHASE) * 4) / 4, 5);
  }
  expect(rechart(song).losses).toContainEqual(
    expect.objectContaining({ code: "notes-snapped", count: 64 }),
  );
});

test("leaves a triplet where it is", () => {
  const triplet = PHASE + 70 + 1 / 6;
  const notes = [...times, triplet].map((time) => gridNote(time));
  expect(rechart(songOf(gridChart(notes))).song.charts[2].notes.at(-1).time).toBe(triplet);
});

test("has a hold every 8 bars, and clicks except on Easy", () => {
  const count = (has) => [easy, normal, hyper].map(({ notes }) => notes.filter(has).length);
  expect(count(({ duration }) => duration > 0)).toEqual([4, 4, 4]);
  const [onEasy, , onHyper] = count(({ click }) => click);
  expect(onEasy).toBe(0);
  expect(onHyper).toBe(20);
});

test("the seed, which defaults to the id, chooses the shapes", () => {
  expect(rechart(song, { seed: song.id }).song.charts[2]).toEqual(hyper);
  expect(rechart(song, { seed: "other" }).song.charts[2]).not.toEqual(hyper);
});

test("whatever goes in, the charts lint clean", () => {
  const playable = fc
    .oneof(anyGridChart, anyLaneChart)
    .filter(({ notes }) => notes.some((n) => (n.kind ?? "tap") === "tap"));
  fc.assert(
    fc.property(playable, fc.integer({ min: 30, max: 400 }), (chart, bpm) => {
      expect(codes(lint(rechart(songOf(chart, { bpm })).song))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("refuses a song without notes", () => {
  expect(errorOf(() => rechart(songOf(gridChart([])))).message).toMatch(/with notes/);
});
