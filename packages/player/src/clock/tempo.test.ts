import { createLaneNote, createSong, createTiming } from "@rhythmkit/chart";
import { expect, test } from "vitest";
import { mainTempo } from "./tempo.ts";

const song = createSong({ bpm: 20 });
const notes = [createLaneNote(10, 0), createLaneNote(60, 0)];
const pairs = (key, ...values) => values.map(([beat, value]) => ({ beat, [key]: value }));

test.each([
  ["the chart's own tempo", createTiming(160), 160],
  ["a scroll ratio", createTiming(20, { scrolls: pairs("ratio", [0, 8]) }), 160],
  ["a long, slow intro", createTiming(6, { tempos: pairs("bpm", [0, 6], [1, 150]) }), 150],
  ["a burst", createTiming(60, { tempos: pairs("bpm", [0, 60], [20, 9999], [900, 60]) }), 60],
  ["a frozen field", createTiming(60, { scrolls: pairs("ratio", [0, 2], [15, 0]) }), 120],
  ["a field that never moves", createTiming(90, { scrolls: pairs("ratio", [0, 0]) }), 90],
  ["no timing", undefined, 20],
])("the main tempo, with %s", (_, timing, expected) => {
  expect(mainTempo(song, { field: "lanes", lanes: 4, notes, timing })).toBe(expected);
});
