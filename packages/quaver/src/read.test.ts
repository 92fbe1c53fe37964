import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { errorOf, expectSurvivesDamage, savedForms } from "../../../test/support/bad-input.ts";
import { bytesOf } from "../../../test/support/bytes.ts";
import { codes } from "../../../test/support/songs.ts";
import { parseQua, readQua, serializeQua, writeQua } from "./index.ts";

const lantern = readFileSync(new URL("../fixtures/lantern.qua", import.meta.url), "utf8");
const mapOf = (more, notes = "- {StartTime: 9000, Lane: 1}") =>
  `Mode: Keys4\nTimingPoints: [{Bpm: 120}]\nHitObjects:\n${notes}\n${more}`;

test("reads a map into the model", () => {
  const { song, warnings } = readQua(lantern);
  expect(warnings).toEqual([]);
  expect(song).toMatchObject({
    title: "1.10",
    artist: "true",
    audio: "lantern.ogg",
    background: "sky.png",
    attachments: ["strip.png"],
    previewStart: 1.5,
    bpm: 120,
    source: { ruleset: "quaver" },
  });
  const [chart] = song.charts;
  expect(chart).toMatchObject({
    name: "Hard: #2",
    lanes: 5,
    samples: [{ time: 2.5, file: "bell.wav", volume: 0.6 }],
  });
  expect(chart.notes.map(({ time, lane, kind, duration }) => [time, lane, kind, duration])).toEqual(
    [
      [0, 0, "tap", 0],
      [1, 4, "hold", 0.5],
      [2, 1, "mine", 0],
      [3.25, 2, "tap", 0],
    ],
  );
  expect(chart.notes[1].sounds).toEqual([{ file: "drum.wav", volume: 0.4 }]);
  expect(chart.timing).toMatchObject({
    tempos: [
      { beat: 0, bpm: 120 },
      { beat: 6, bpm: 240 },
    ],
    meters: [{ beat: 6, numerator: 3 }],
    scrolls: [
      { beat: 2, ratio: 0 },
      { beat: 3, ratio: -2 },
      { beat: 4, ratio: 1 },
      { beat: 6, ratio: 0.5 },
    ],
    speeds: [
      { beat: 0, ratio: 1, ramp: 0 },
      { beat: 0, ratio: 0.5, ramp: 2, unit: "seconds" },
    ],
  });
});

test("where the tempo affects scrolling, a timing point resets the velocity unless one shares its time", () => {
  const timing =
    "TimingPoints: [{Bpm: 120}, {StartTime: 1000, Bpm: 60}, {StartTime: 2000, Bpm: 120}]";
  const velocities =
    "SliderVelocities: [{StartTime: 500, Multiplier: 2}, {StartTime: 2000, Multiplier: 3}]";
  const { scrolls } = readQua(mapOf(`${timing}\n${velocities}`)).song.charts[0].timing;
  expect(scrolls).toEqual([
    { beat: 1, ratio: 2 },
    { beat: 2, ratio: 1 },
    { beat: 3, ratio: 3 },
  ]);
});

test.each(savedForms(lantern))("reads a file saved with %s alike", (_, bytes) => {
  expect(readQua(bytes)).toEqual(readQua(lantern));
});

test("a document survives being serialized", () => {
  const document = parseQua(`${lantern}Odd: [[a, "b: c"], {}, "null", "\\u2028"]`);
  expect(parseQua(serializeQua(document))).toEqual(document);
});

test.each([
  ["1", 4],
  ["2", 7],
  ["Keys10", 10],
])("Mode %s has %i lanes", (mode, lanes) => {
  expect(readQua(mapOf(`Mode: ${mode}`)).song.charts[0].lanes).toBe(lanes);
});

test.each([
  ["backward-hold", mapOf("", "- {StartTime: 500, Lane: 1, EndTime: 500}")],
  ["invalid-note", mapOf("", "- {Lane: 5}\n- {Lane: 1}")],
  ["invalid-sample", mapOf("", "- {Lane: 1, KeySounds: [{Sample: 1}]}")],
  [
    "invalid-bpm",
    mapOf("TimingPoints: [{Bpm: 120}, {StartTime: 8000, Bpm: .inf}, {StartTime: 8001}]"),
  ],
  ["invalid-bpm", mapOf("TimingPoints: [{Bpm: 120}, {StartTime: 8000, Bpm: 1e-320}]")],
  ["missing-bpm", mapOf("TimingPoints: []")],
  ["no-notes", mapOf("", "")],
])("repairs what the game refuses, with the warning %s", (code, text) => {
  expect(codes(readQua(text).warnings)).toEqual([code]);
});

describe("refuses", () => {
  const doubling = Array.from(
    { length: 40 },
    (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`,
  ).join("\n");

  test.each([
    ["broken YAML", "Mode: Keys4\nTitle: [", "invalid-value", /at line 3/],
    ["other text", "hello", "wrong-format", /Expected a Quaver map/],
    ["a map without a mode", "Title: a", "wrong-format", /at Mode/],
    ["a later version", mapOf("QuaVersion: 2"), "unsupported-version", /at QuaVersion/],
    ["aliases that multiply", mapOf(`a0: &a0 [x]\n${doubling}`), "limit-exceeded", /aliases/],
    ["an alias of itself", mapOf("a: &a [*a]"), "limit-exceeded", /aliases|nesting/],
    [
      "aliases joined into a key",
      mapOf(`a: &a ${"x".repeat(9000)}\n? [${Array(9000).fill("*a")}]\n: 1`),
      "limit-exceeded",
      /aliases/,
    ],
  ])("%s", (_, text, code, message) => {
    expect(errorOf(() => readQua(text))).toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

test("takes the aliases that the game writes", () => {
  const notes = [
    "- {Lane: 1, KeySounds: &o0 []}",
    ...Array(50).fill("- {Lane: 2, KeySounds: *o0}"),
  ];
  expect(readQua(mapOf("", notes.join("\n"))).song.charts[0].notes).toHaveLength(51);
});

test("a damaged file gives a song that can be written, or a ChartError", () => {
  expectSurvivesDamage((bytes) => writeQua(readQua(bytes).song), bytesOf(lantern));
});
