import { describe, expect, test } from "vitest";
import { errorOf, expectSurvivesDamage, savedForms } from "../../../test/support/bad-input.ts";
import { bytesOf } from "../../../test/support/bytes.ts";
import { codes } from "../../../test/support/songs.ts";
import { circles, lantern, mania } from "../test/support.ts";
import { parseOsu, readOsu, serializeOsu, writeOsu } from "./index.ts";

const chartOf = (text) => readOsu(text).song.charts[0];
const places = (text) =>
  chartOf(text).notes.map(({ time, lane, duration }) => [time, lane, duration]);

test("reads a mania map into the model", () => {
  const { song, warnings } = readOsu(lantern);
  expect(warnings).toEqual([]);
  expect(song).toMatchObject({
    title: "Chouchin // Lantern",
    spellings: { title: { native: "提灯", romanised: "Chouchin // Lantern" } },
    audio: "lantern.ogg",
    background: "night, sky.png",
    previewStart: 1.5,
    bpm: 120,
    source: { format: "osu", ruleset: "osu-mania" },
  });
  const [chart] = song.charts;
  expect(chart).toMatchObject({
    name: "Hard",
    lanes: 4,
    overallDifficulty: 7.5,
    samples: [{ time: 2.5, file: "bell.wav", volume: 0.6 }],
  });
  expect(places(lantern)).toEqual([
    [1, 0, 0],
    [1, 3, 0],
    [1.5, 1, 0.5],
    [2, 2, 0],
    [3.25, 0, 0],
  ]);
  // Without a volume of its own, a keysound has the timing line's.
  expect(chart.notes[3].sounds).toEqual([{ file: "drum.wav", volume: 0.4 }]);
  expect(chart.timing).toMatchObject({
    start: 1,
    tempos: [
      { beat: 0, bpm: 120 },
      { beat: 4, bpm: 240 },
    ],
    meters: [{ beat: 4, numerator: 3, denominator: 4 }],
    scrolls: [
      { beat: 2, ratio: 2 },
      { beat: 4, ratio: 1 },
    ],
  });
});

test("reads standard onto the grid, 24 ms later below version 5", () => {
  const { song, warnings } = readOsu(circles);
  const notes = song.charts[0].notes.map(({ time, x, y, duration }) => [time, x, y, duration]);
  expect(notes).toEqual([
    [1, 0, 0, 0],
    [1.5, 2, 1, 0.5],
    [2.5, 0.5, 2, 0.25],
    [3, 1, 1, 1],
  ]);
  expect([song.charts[0].timing.scrolls, codes(warnings)]).toEqual([[], ["slider-as-hold"]]);
});

test.each(savedForms(lantern))("reads a file saved with %s alike", (_, bytes) => {
  expect(readOsu(bytes)).toEqual(readOsu(lantern));
});

test("a document survives being serialized", () => {
  expect(parseOsu(serializeOsu(parseOsu(lantern)))).toEqual(parseOsu(lantern));
});

test.each([
  ["x at the right edge", "512,192,100,1,0", [0.1, 3, 0]],
  ["a fraction of x, which is cut off", "127.9,192,100,1,0", [0.1, 0, 0]],
  ["an end before the start", "0,192,100,128,0,50:0:0:0:0:", [0.1, 0, 0]],
  ["a hold without a sample", "0,192,100,128,0,300", [0.1, 0, 0.2]],
  ["the tap bit before the hold bit", "0,192,100,129,0,300:0:0:0:0:", [0.1, 0, 0]],
  ["a slider", "0,192,100,2,0,L|0:0,2,140", [0.1, 0, 1]],
  ["a spinner", "0,192,100,8,0,400", [0.1, 2, 0.3]],
  ["a comment after it", "0,192,100,1,0 // first", [0.1, 0, 0]],
])("takes %s", (_, line, note) => {
  expect(places(mania([line]))).toEqual([note.map((value) => expect.closeTo(value, 9))]);
});

test("counts the lines that the game skips, and names the first", () => {
  const bad = [
    "0,192",
    "0,192,NaN,1,0",
    "0,192,100,1.5,0",
    "200000,192,100,1,0",
    "0,192,3e9,1,0",
    "0,192,,1,0",
    "0,192,100,4,0",
  ];
  const { song, warnings } = readOsu(
    mania(["0,192,50,1,0", ...bad], ["0,500", "10,NaN,4,1,0,100,0,0"]),
  );
  expect(song.charts[0].notes).toHaveLength(1);
  expect(warnings).toMatchObject([{ code: "line-skipped", where: "line 12", count: bad.length }]);
});

describe("timing", () => {
  const timingOf = (lines, objects = []) => chartOf(mania(objects, lines)).timing;

  test("takes the first red line and the last green one of a time", () => {
    const { tempos, scrolls } = timingOf([
      "0,-25,4,1,0,100,0",
      "0,500",
      "0,250",
      "0,-200,4,1,0,100,0",
    ]);
    expect([tempos, scrolls]).toEqual([[{ beat: 0, bpm: 120 }], [{ beat: 0, ratio: 0.5 }]]);
  });

  test("stretches the beat before a red line, and scrolls through it as fast as before", () => {
    const { tempos, scrolls } = timingOf(["0,500", "1600,500"]);
    expect(tempos).toEqual([
      { beat: 0, bpm: 120 },
      { beat: 2, bpm: expect.closeTo(100) },
      { beat: 3, bpm: 120 },
    ]);
    expect(scrolls).toEqual([
      { beat: 2, ratio: expect.closeTo(1.2) },
      { beat: 3, ratio: 1 },
    ]);
  });

  test("starts half a millisecond early when times were cut down", () => {
    const objects = (cut) =>
      Array.from({ length: 40 }, (_, i) => `0,192,${cut((i * 60_000) / 173)},1,0`);
    const startWith = (cut) => timingOf([`0,${60_000 / 173}`], objects(cut)).start;
    expect([startWith(Math.floor), startWith(Math.round)]).toEqual([-0.0005, 0]);
  });

  test("repairs a beat that has no length", () => {
    expect(codes(readOsu(mania([], ["0,-5,4,1,0,100,1"])).warnings)).toEqual(["invalid-bpm"]);
  });
});

test.each([
  [lantern.replace("Mode: 3", "Mode: 1"), "wrong-format", /got osu!taiko/],
  [lantern.replace("Mode: 3", "Mode: 2"), "wrong-format", /got osu!catch/],
  ["<html>", "wrong-format", /got "<html>" \(at line 1\)/],
  [mania(["0,192,100,2,0,L|0:0,9000,100000"]), "limit-exceeded", /seconds/],
  [`osu file format v14\n[Events]\n${"a\n".repeat(1_000_001)}`, "limit-exceeded", /lines/],
])("refuses input %#", (text, code, message) => {
  expect(errorOf(() => readOsu(text))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each([lantern, circles])(
  "damaged file %# gives a song that can be written, or a ChartError",
  (text) => {
    expectSurvivesDamage((bytes) => writeOsu(readOsu(bytes).song), bytesOf(text));
  },
);
