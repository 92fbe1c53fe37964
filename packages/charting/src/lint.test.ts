import { expect, test } from "vitest";
import {
  codes,
  gridChart,
  gridNote,
  laneChart,
  laneNote,
  songOf,
} from "../../../test/support/songs.ts";
import { lint } from "./lint.ts";

const onGrid = (notes, fields = {}) => codes(lint(songOf(gridChart(notes), fields)));
const inLanes = (notes) => codes(lint(songOf(laneChart(notes))));

test.each([
  [0.14, 1, 1],
  [0.24, 2, 1],
  [0.4, 2, 2],
])("after %f s, but no sooner, the cursor can move %i across and %i down", (gap, x, y) => {
  const jump = (after) => onGrid([gridNote(1, 0, 0), gridNote(1 + after, x, y)]);
  expect(jump(gap)).toEqual([]);
  expect(jump(gap - 0.001)).toEqual(["unreachable-jump"]);
});

test("a jump is timed from the end of a hold", () => {
  expect(onGrid([gridNote(1, 0, 0, { duration: 1 }), gridNote(2.1, 2, 2)])).toEqual([
    "unreachable-jump",
  ]);
});

test("finds every note under a grid hold", () => {
  const notes = [gridNote(1, 1, 1, { duration: 2 }), gridNote(2), gridNote(2.5), gridNote(3)];
  expect(lint(songOf(gridChart(notes)))).toMatchObject([
    { code: "note-during-hold", count: 2, where: '2.000 s in chart "Normal"' },
  ]);
});

test("in lanes, only a hold's own lane is taken", () => {
  const hold = laneNote(1, 0, { duration: 2 });
  expect(inLanes([hold, laneNote(2, 1)])).toEqual([]);
  expect(inLanes([hold, laneNote(2, 0)])).toEqual(["note-during-hold"]);
});

test("finds stacked notes, which a chord is not", () => {
  expect(onGrid([gridNote(1), gridNote(1)])).toEqual(["stacked-notes"]);
  expect(inLanes([laneNote(1, 0), laneNote(1, 1), laneNote(1, 0)])).toEqual(["stacked-notes"]);
  expect(inLanes([laneNote(1, 0), laneNote(1, 1)])).toEqual([]);
});

test("finds notes outside the audio", () => {
  expect(onGrid([gridNote(0), gridNote(10)], { length: 10 })).toEqual([]);
  expect(onGrid([gridNote(-0.01), gridNote(9, 1, 1, { duration: 1.1 })], { length: 10 })).toEqual([
    "note-before-audio",
    "note-past-end",
  ]);
});

test("finds missing files", () => {
  const assets = new Map([["a.ogg", new Uint8Array(1)]]);
  const song = songOf(gridChart([gridNote(1, 1, 1, { texture: "t.png" })]), {
    audio: "a.ogg",
    assets,
  });
  expect(lint(song)).toMatchObject([{ code: "missing-file", where: '"t.png"', count: 1 }]);
});

test.each([
  [{ type: "zoom", value: 2 }, { value: 2.1 }],
  [{ type: "note_scale", value: 0.2 }, { value: 0.1 }],
  [{ type: "bg_color", hue: 1 }, { hue: 360 }],
  [{ type: "bg_image", file: "", dim: 0 }, { dim: -1 }],
])("%o is in range, and not with %o", (event, change) => {
  const check = (fields) => onGrid([gridNote(1)], { events: [{ time: 0, ...fields }] });
  expect(check(event)).toEqual([]);
  expect(check({ ...event, ...change })).toEqual(["event-out-of-range"]);
});

test("finds songs and charts with nothing to play", () => {
  expect(codes(lint(songOf([])))).toEqual(["no-charts"]);
  expect(inLanes([laneNote(1, 0, { kind: "mine" })])).toEqual(["empty-chart"]);
});

test("jumps and events are limited only where the game limits them", () => {
  const events = Array(4001).fill({ time: 0, type: "flash", value: 1 });
  const song = songOf(gridChart([gridNote(1, 0, 0), gridNote(1.1, 2, 2)]), { events });
  const from = (source, format) => codes(lint({ ...song, source }, { format }));
  const both = ["too-many-events", "unreachable-jump"];
  expect(from(undefined)).toEqual(both);
  expect(from({ format: "map-zip" })).toEqual(both);
  expect(from({ format: "sspm" })).toEqual([]);
  expect(from({ format: "sspm" }, { game: "A", limitsJumps: true, maxEvents: 4000 })).toEqual(both);
  const own = { game: "B", lint: () => [{ code: "too-blue", message: "Too blue" }] };
  expect(from({ format: "map-zip" }, own)).toEqual(["too-blue"]);
  expect(() => from(undefined, "sspm")).toThrow(/not its id/);
});
