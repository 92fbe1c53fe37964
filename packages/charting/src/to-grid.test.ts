import { autoplay, simulate } from "@rhythmkit/judge-core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyLaneChart } from "../../../test/support/any-chart.ts";
import { errorOf } from "../../../test/support/bad-input.ts";
import {
  codes,
  gridChart,
  gridNote,
  laneChart,
  laneNote,
  songOf,
} from "../../../test/support/songs.ts";
import { lint } from "./lint.ts";
import { toGrid } from "./to-grid.ts";

const run = (lanes, gap) =>
  laneChart([...lanes].map((lane, i) => laneNote(1 + i * gap, Number(lane))));
const cells = (chart) => toGrid(chart).chart.notes.map(({ x, y }) => x + 3 * y);

describe("any lane chart", () => {
  test("becomes one that lints clean, keeps its times, and is the same every time", () => {
    fc.assert(
      fc.property(anyLaneChart, (source) => {
        const before = structuredClone(source);
        const { chart } = toGrid(source);
        expect(codes(lint(songOf(chart))).filter((code) => code !== "empty-chart")).toEqual([]);
        const targets = source.notes.filter(({ kind }) => kind !== "mine" && kind !== "fake");
        expect(chart.notes.map(({ time }) => time)).toEqual([
          ...new Set(targets.map((n) => n.time)),
        ]);
        expect(toGrid(source).chart).toEqual(chart);
        expect(source).toEqual(before);
      }),
    );
  });

  test("is played perfectly by autoplay", () => {
    fc.assert(
      fc.property(anyLaneChart, (source) => {
        const { chart } = toGrid(source);
        const song = songOf(chart);
        expect(simulate(song, chart, autoplay(song, chart)).accuracy).toBeCloseTo(1, 9);
      }),
    );
  });
});

test("a chord becomes one note with its longest hold", () => {
  const { chart, losses } = toGrid(laneChart([laneNote(1, 0), laneNote(1, 3, { duration: 2 })]));
  expect(chart.notes).toMatchObject([{ time: 1, duration: 2 }]);
  expect(losses[1]).toMatchObject({
    code: "chords-merged",
    count: 1,
    where: '1.000 s in chart "Normal"',
  });
});

test("a hold gives way to the notes during it", () => {
  const holdThen = (time) =>
    toGrid(laneChart([laneNote(1, 0, { duration: 2 }), laneNote(time, 1)]));
  expect(holdThen(2).chart.notes[0].duration).toBeCloseTo(0.925);
  expect(codes(holdThen(2).losses)).toContain("holds-shortened");
  expect(holdThen(1.1).chart.notes[0].duration).toBe(0);
  expect(codes(holdThen(1.1).losses)).toContain("holds-to-taps");
});

test("mines and fakes never become notes, and everything that changes is a loss", () => {
  const notes = [
    laneNote(1, 0, { kind: "mine" }),
    laneNote(2, 0, { kind: "fake" }),
    laneNote(3, 0, { kind: "roll", duration: 0.5 }),
    laneNote(4, 0, { kind: "lift" }),
    laneNote(5, 0, { flick: "left" }),
    laneNote(6, 0, { duration: 1, path: [{ time: 7, lane: 3 }] }),
  ];
  const { chart, losses } = toGrid(laneChart(notes, { opponent: [laneNote(1)] }));
  expect(chart.notes.map(({ time }) => time)).toEqual([3, 4, 5, 6]);
  expect(codes(losses)).toEqual([
    "moved-to-grid",
    "mines-dropped",
    "fakes-dropped",
    "rolls-to-holds",
    "lifts-to-taps",
    "flicks-dropped",
    "slides-dropped",
    "opponent-dropped",
  ]);
});

test("slow notes go where their arrows point", () => {
  const [left, down, up, right] = toGrid(run("0123", 1)).chart.notes;
  expect([left.x, down.y, up.y, right.x]).toEqual([0, 2, 0, 2]);
});

test("a stream keeps moving and uses the whole grid", () => {
  const path = cells(run("0123210312013023130201231032012103231202", 0.11));
  expect(new Set(path).size).toBe(9);
  expect(path.filter((cell, i) => cell === path[i - 1])).toEqual([]);
});

test("a quick jack stays on its cell, but not for ever", () => {
  expect(new Set(cells(run("000", 0.1))).size).toBe(1);
  expect(new Set(cells(run("0".repeat(16), 0.1))).size).toBeGreaterThan(1);
});

test("one lane gets motion of its own", () => {
  expect(new Set(cells({ ...run("0".repeat(48), 0.3), lanes: 1 })).size).toBeGreaterThan(5);
});

test("a grid chart is left as it is", () => {
  const chart = gridChart([gridNote(1), gridNote(1, 0, 0)]);
  expect(toGrid(chart)).toEqual({ chart, losses: [] });
});

test("refuses a note past the time limit", () => {
  expect(toGrid(laneChart([laneNote(86_400)])).chart.notes).toHaveLength(1);
  expect(errorOf(() => toGrid(laneChart([laneNote(86_401)]))).code).toBe("limit-exceeded");
});
