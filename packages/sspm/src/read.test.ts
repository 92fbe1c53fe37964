import { createTiming } from "@rhythmkit/chart";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridNote } from "../../../test/support/songs.ts";
import {
  cell,
  customData,
  f32,
  f64,
  join,
  MP3,
  NOTE_DEFINITION,
  PNG,
  quantum,
  str,
  u16,
  u32,
  u64,
  v1File,
  v2File,
} from "../test/files.ts";
import { readSspm } from "./index.ts";

const NOTES = [gridNote(0.5, 0, 1), gridNote(0.5, 2, 2), gridNote(1, -0.5, 1.25)];
const NAME = join(str("difficulty_name"), [9], str("Storm"));
const chartOf = (bytes) => readSspm(bytes).song.charts[0];

test("reads version 2", () => {
  const { song, warnings } = readSspm(v2File({ cover: PNG }));
  expect(warnings).toEqual([]);
  expect(song).toMatchObject({ id: "drift", artist: "Low Tide", title: "Drift" });
  expect(song).toMatchObject({
    audio: "audio.mp3",
    cover: "cover.png",
    source: { format: "sspm" },
  });
  expect([...song.assets.values()]).toEqual([MP3, PNG]);
  expect(song.charts).toEqual([
    { field: "grid", name: "Hard", authors: ["first", "second"], notes: NOTES },
  ]);
});

test("reads version 1", () => {
  const { song, warnings } = readSspm(v1File());
  expect(warnings).toEqual([]);
  expect(song).toMatchObject({ artist: "Low Tide", title: "Drift", source: { format: "sspm-v1" } });
  expect(song.charts[0]).toEqual({
    field: "grid",
    name: "Logic",
    authors: ["first", "second", "third"],
    notes: [NOTES[0], NOTES[2]],
  });
});

test("audio is a view of the input, wherever that lies in its buffer", () => {
  const input = join([1, 2, 3], v2File()).subarray(3);
  const audio = readSspm(input).song.assets.get("audio.mp3");
  expect(audio).toEqual(MP3);
  expect(audio.buffer).toBe(input.buffer);
});

test.each([
  [["a", "Jay-Bee - One - Two", ""], { artist: "Jay-Bee", title: "One - Two" }],
  [["a", "Lo-Fi", ""], { artist: "", title: "Lo-Fi" }],
  [["a", "", "Song"], { title: "Song" }],
  [["", "", ""], { id: "stem", title: "stem" }],
])("names %j", (names, expected) => {
  expect(readSspm(v2File({ names }), { fileName: "maps/stem.sspm" }).song).toMatchObject(expected);
});

test("estimates a tempo that the file does not state", () => {
  const steps = Array.from({ length: 400 }, (_, i) => i * 2 + (i % 4 === 3 ? 1 : 0));
  const markers = steps.map((step) => cell(Math.round((step * 15_000) / 174), 1, 1));
  expect(readSspm(v2File({ markers })).song.bpm).toBeCloseTo(174, 1);
});

test("takes the tempo from SSpy's custom fields", () => {
  const custom = customData(
    join(str("bpm"), [6], f64(87.5)),
    join(str("time_signature_num"), [2], u16(3)),
    join(str("time_signature_den"), [2], u16(4)),
    join(str("offset"), [3], u32(25)),
  );
  const { song } = readSspm(v2File({ custom }));
  const meters = [{ beat: 0, numerator: 3, denominator: 4 }];
  expect(song.bpm).toBe(87.5);
  expect(song.charts[0].timing).toEqual(createTiming(87.5, { start: 0.025, meters }));
  expect(song.charts[0].extra).toBeUndefined();
});

describe("faulty writers", () => {
  const shifted = (names) => (block, offset, length) => [
    offset + (names.includes(block) ? 8 : 0),
    length,
  ];
  const afterCover = shifted(["definitions", "markers"]);
  const noCustom = (block, offset, length) => (block === "custom" ? [0, 0] : [offset, length]);
  const scrambled = [quantum(1000, -0.5, 1.25), cell(500, 0, 1), cell(500, 2, 2)];

  test.each([
    ["scrambled notes", { markers: scrambled }, ["unsorted-notes"]],
    ["a blank hash", { hash: new Uint8Array(20) }, ["wrong-hash"]],
    ["a wrong hash", { hash: new Uint8Array(20).fill(7) }, ["wrong-hash"]],
    ["a zero custom-data pointer", { point: noCustom }, []],
    ["an export line at the end", { trailer: str("\nSSQE Export - 1") }, ["trailing-data"]],
    ["counts of distinct times", { counts: [2, 2] }, ["wrong-count"]],
    ["counts that are too high", { counts: [9, 9] }, ["wrong-count"]],
    ["pointers 8 too large", { point: afterCover }, ["wrong-pointers"]],
    [
      "the same without audio",
      { audio: [], cover: PNG, point: shifted(["cover", "definitions", "markers"]) },
      ["wrong-pointers"],
    ],
    [
      "the same with room after the markers",
      { point: afterCover, trailer: new Uint8Array(16) },
      ["wrong-pointers", "trailing-data"],
    ],
    ["an unknown difficulty", { difficulty: 9 }, ["invalid-difficulty"]],
    [
      "a position that is not a number",
      { markers: [...scrambled.slice(1), quantum(700, NaN, 0), scrambled[0]], counts: [3, 3] },
      ["invalid-position"],
    ],
  ])("%s", (_, fault, expected) => {
    const { song, warnings } = readSspm(v2File(fault));
    expect(song.charts[0].notes).toEqual(NOTES);
    expect(song.assets.get(song.audio ?? song.cover)).toEqual(fault.cover ?? MP3);
    expect(codes(warnings)).toEqual(expected);
  });

  const SHORT_DOUBLE = [join(str("gain"), [6], f32(1.5)), { key: "gain", type: "f32", value: 1.5 }];
  const BOOLEAN = [str("loud"), { key: "loud", type: "none" }];

  test.each([
    ["a double of four bytes", SHORT_DOUBLE],
    ["a boolean without type or value", BOOLEAN],
  ])("%s, before or after another field", (_, [bytes, field]) => {
    for (const custom of [customData(bytes, NAME), customData(NAME, bytes)]) {
      const { song, warnings } = readSspm(v2File({ custom }));
      expect(song.charts[0].name).toBe("Storm");
      expect(song.charts[0].extra.sspm.customData).toEqual([field]);
      expect(codes(warnings)).toEqual(["custom-data-repaired"]);
    }
  });

  test("an array with a byte length of 0", () => {
    const custom = customData(join(str("list"), [12, 1], u32(0), u16(2), [4, 5]), NAME);
    expect(chartOf(v2File({ custom })).name).toBe("Storm");
  });

  test("a difficulty name as long text", () => {
    const custom = customData(join(str("difficulty_name"), [11], u32(5), "Storm"));
    expect(chartOf(v2File({ custom })).name).toBe("Storm");
  });

  test("custom data beyond repair keeps the fields before the fault", () => {
    const { song, warnings } = readSspm(v2File({ custom: join(u16(3), NAME, [255, 255, 1]) }));
    expect(song.charts[0]).toMatchObject({ name: "Storm", notes: NOTES });
    expect(warnings).toMatchObject([{ code: "broken-custom-data", count: 2 }]);
  });

  test("notes that are not the first definition", () => {
    const definitions = [join(str("tick"), [0, 0]), NOTE_DEFINITION];
    const markers = [join(u32(1), [0]), cell(500, 0, 1, 1)];
    expect(chartOf(v2File({ definitions, markers })).notes).toEqual([NOTES[0]]);
  });

  test("a name that is not UTF-8", () => {
    const bytes = v2File({ names: ["a", "Caf?", ""] });
    bytes[Buffer.from(bytes).indexOf("Caf?") + 3] = 0xe9;
    expect(readSspm(bytes).warnings).toMatchObject([
      { code: "undecodable-text", where: "byte 133" },
    ]);
    expect(readSspm(bytes, { encoding: "windows-1252" }).song.title).toBe("Café");
  });

  const chords = [500, 500, 500, 900, 900].map((ms, x) => join(u32(ms), [0, x % 3, 0]));
  test.each([
    ["a count of distinct times", { count: 2 }, 5, ["wrong-count"]],
    [
      "that and a trailer",
      { count: 2, trailer: join("SSPy", f64(120)) },
      5,
      ["wrong-count", "trailing-data"],
    ],
    ["a true count and padding", { trailer: new Uint8Array(14) }, 5, ["trailing-data"]],
  ])("version 1 chords with %s", (_, fault, count, expected) => {
    const { song, warnings } = readSspm(v1File({ notes: chords, ...fault }));
    expect(song.charts[0].notes).toHaveLength(count);
    expect(codes(warnings)).toEqual(expected);
  });

  test("version 1 notes past the count are within the limit", () => {
    const read = (notes) => readSspm(v1File({ notes: chords, count: 2 }), { limits: { notes } });
    expect(read(5).song.charts[0].notes).toHaveLength(5);
    expect(errorOf(() => read(4)).code).toBe("limit-exceeded");
  });

  test.each([
    [
      "a negative coordinate in a byte",
      { notes: [join(u32(500), [0, 255, 3])] },
      "wrapped-position",
      [-1, 3],
    ],
    [
      "a raw cover",
      { cover: join([1], u16(1), u16(1), [0, 4], u64(3), [1, 2, 3]) },
      "raw-cover",
      [0, 1],
    ],
    [
      "an editor's trailer",
      { trailer: join("SSPy", f64(120), u32(0), u32(0), f64(0.5)) },
      "trailing-data",
      [0, 1],
    ],
  ])("version 1 with %s", (_, fault, code, [x, y]) => {
    const { song, warnings } = readSspm(v1File(fault));
    expect(song.charts[0].notes[0]).toEqual(gridNote(0.5, x, y));
    expect(codes(warnings)).toEqual([code]);
  });
});
