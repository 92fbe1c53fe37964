import { createTiming } from "@rhythmkit/chart";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, gridNote, laneChart, songOf } from "../../../test/support/songs.ts";
import { customData, fullFile, join, MP3, PNG, str, v2File } from "../test/files.ts";
import { parseSspm, readSspm, writeSoundSpaceText, writeSspm } from "./index.ts";

const again = (song, options) => readSspm(writeSspm(song, options).bytes).song;
const lossesOf = (song, options) => codes(writeSspm(song, options).losses);
const simple = (chart = {}, song = {}) =>
  songOf(gridChart([gridNote(1)], { name: "Hard", ...chart }), song);

describe("read(write(song)) is the song", () => {
  const coordinate = fc.oneof(
    fc.nat(2),
    fc.integer({ min: -64, max: 192 }).map((n) => n / 64),
  );
  const notes = fc
    .array(fc.tuple(fc.nat(86_400_000), coordinate, coordinate))
    .map((list) => list.sort((a, b) => a[0] - b[0]).map(([ms, x, y]) => gridNote(ms / 1000, x, y)));
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  const shared = {
    id: fc.stringMatching(/^[a-z0-9_-]{1,20}$/),
    title: text,
    artist: fc.oneof(
      fc.constant(""),
      text.filter((name) => !`${name} `.includes(" - ")),
    ),
  };
  const media = {
    audio: "audio.mp3",
    cover: "cover.png",
    assets: new Map([
      ["audio.mp3", MP3],
      ["cover.png", PNG],
    ]),
  };

  test("in version 2", () => {
    const chart = fc.record({
      name: text,
      authors: fc.array(text),
      level: fc.integer({ min: 1, max: 99 }),
    });
    const bpm = fc.integer({ min: 1000, max: 400_000 }).map((n) => n / 1000);
    const property = fc.property(
      notes,
      chart,
      fc.record({ ...shared, bpm }),
      fc.option(fc.nat(9999)),
      (list, own, fields, ms) => {
        const timing =
          ms === null ? {} : { timing: createTiming(fields.bpm, { start: ms / 1000 }) };
        const song = songOf(gridChart(list, { ...own, ...timing }), { ...fields, ...media });
        const { bytes, losses } = writeSspm(song);
        expect(losses).toEqual([]);
        expect(readSspm(bytes)).toEqual({
          song: { ...song, source: { format: "sspm" } },
          warnings: [],
        });
      },
    );
    fc.assert(property);
  });

  test("in version 1, which has no tempo", () => {
    const name = fc.constantFrom("N/A", "Easy", "Medium", "Hard", "Logic", "Tasukete");
    const chart = fc.record({ name, authors: fc.array(fc.stringMatching(/^\w+$/)) });
    const property = fc.property(notes, chart, fc.record(shared), (list, own, fields) => {
      const song = songOf(gridChart(list, own), { ...fields, ...media });
      const { bytes, losses } = writeSspm(song, { version: 1 });
      expect(losses).toEqual([]);
      const expected = { ...song, bpm: expect.any(Number), source: { format: "sspm-v1" } };
      expect(readSspm(bytes)).toEqual({ song: expected, warnings: [] });
    });
    fc.assert(property);
  });

  test("with keepExtensions, for all that a file can hold", () => {
    const { song } = readSspm(fullFile());
    expect(lossesOf(song, { keepExtensions: true })).toEqual([]);
    expect(again(song, { keepExtensions: true })).toEqual(song);
  });
});

describe("what all four games load", () => {
  test("the standard layout, hash and counts, with the difficulty name first", () => {
    const custom = customData(join(str("difficulty_name"), [9], str("Hard")));
    const { song } = readSspm(v2File({ cover: PNG, counts: [1, 1], hash: new Uint8Array(20) }));
    expect(writeSspm(song).bytes).toEqual(v2File({ cover: PNG, custom }));
  });

  test("no other markers, doubles, arrays or mods flag", () => {
    const { bytes, losses } = writeSspm(readSspm(fullFile()).song);
    const map = parseSspm(bytes);
    expect(map).toMatchObject({ needsMods: false, markerLists: [] });
    expect(map.customData.filter(({ type }) => type === "f64" || type === "array")).toEqual([]);
    expect(map.customData).toHaveLength(13);
    expect(codes(losses)).toEqual([
      "markers-dropped",
      "mods-flag-dropped",
      "custom-data-rounded",
      "custom-data-dropped",
    ]);
  });

  test("sorted notes and at least one mapper, leaving the song as it was", () => {
    const song = songOf(gridChart([gridNote(2), gridNote(1)]));
    const before = structuredClone(song);
    const map = parseSspm(writeSspm(song).bytes);
    expect(map).toMatchObject({
      mappers: ["Unknown"],
      difficulty: 2,
      notes: [{ ms: 1000 }, { ms: 2000 }],
    });
    expect(song).toEqual(before);
  });

  test("ids that are safe file names, and differ when the maps do", () => {
    const idOf = (id) => again(simple({}, { id })).id;
    expect(idOf("../My Map")).toBe("_my_map");
    expect(idOf("")).toBe("test");
    expect(idOf("海")).toMatch(/^map_[0-9a-f]{8}$/);
    expect(idOf("海")).not.toBe(idOf("山"));
    const two = songOf([gridChart([]), gridChart([])]);
    expect([0, 1].map((chart) => again(two, { chart }).id)).toEqual(["test_1", "test_2"]);
  });
});

describe("edits win over what was remembered", () => {
  const custom = customData(join(str("difficulty_name"), [9], str("Storm")));
  const written = (edit) => {
    const { song } = readSspm(fullFile({ custom }));
    edit(song, song.charts[0]);
    return parseSspm(writeSspm(song).bytes);
  };

  test("the song name follows a new title", () => {
    expect(written(() => {}).songName).toBe("Drift (radio edit)");
    expect(written((song) => Object.assign(song, { title: "Ebb" })).songName).toBe(
      "Low Tide - Ebb",
    );
  });

  test("the difficulty number follows a new name that has one", () => {
    expect(written((_, chart) => Object.assign(chart, { name: "Gale" })).difficulty).toBe(3);
    expect(written((_, chart) => Object.assign(chart, { name: "easy" })).difficulty).toBe(1);
  });
});

const withFile = (kind, bytes) => ({ [kind]: "file", assets: new Map(bytes && [["file", bytes]]) });
const waltz = (beat) => ({ beat, numerator: 3, denominator: 4 });

test.each([
  ["early-notes-dropped", simple({ notes: [gridNote(-0.1)] })],
  ["grid-holds-dropped", simple({ notes: [gridNote(1, 1, 1, { duration: 1 })] })],
  ["level-rounded", simple({ level: 7.5 })],
  ["timing-dropped", simple({ timing: createTiming(90) })],
  ["meters-dropped", simple({ timing: createTiming(120, { meters: [waltz(8)] }) })],
  ["artist-changed", simple({}, { artist: "A - B" })],
  ["id-changed", simple({}, { id: "Loud" })],
  ["audio-dropped", simple({}, withFile("audio"))],
  ["unplayable-audio", simple({}, withFile("audio", join("RIFF....WAVE")))],
  ["cover-dropped", simple({}, withFile("cover", join([255, 216, 255])))],
  ["charts-dropped", songOf([gridChart([]), gridChart([])])],
  ["chart-name-dropped", simple({ name: "Storm" }), 1],
  ["bpm-dropped", simple({}, { bpm: 93 }), 1],
  ["authors-changed", simple({ authors: ["salt & pepper"] }), 1],
  ["line-breaks-dropped", simple({}, { title: "two\nlines" }), 1],
])("reports %s", (code, song, version = 2) => {
  expect(lossesOf(song, { version })).toEqual([code]);
});

test("version 1 reports all that only version 2 holds", () => {
  expect(lossesOf(readSspm(fullFile()).song, { version: 1 })).toEqual([
    "song-name-dropped",
    "mods-flag-dropped",
    "custom-data-dropped",
    "markers-dropped",
  ]);
});

test("a beat 0 before the audio moves on by whole bars", () => {
  const timing = createTiming(120, { start: -0.25, meters: [waltz(0)] });
  expect(again(simple({ timing })).charts[0].timing).toEqual({ ...timing, start: 1.25 });
});

test.each([writeSspm, writeSoundSpaceText])("%o refuses huge times and lane charts", (write) => {
  const at = (time) => simple({ notes: [gridNote(time)] });
  expect(write(at(86_400)).bytes.length).toBeLessThan(300);
  for (const time of [86_400.001, 1e300, Infinity]) {
    expect(errorOf(() => write(at(time))).code).toBe("limit-exceeded");
  }
  expect(errorOf(() => write(songOf(laneChart([])))).message).toContain("toGrid");
});

test.each([
  [gridNote(5e6), { limits: { seconds: Infinity } }, "from 0 to 4294967295"],
  [gridNote(1, 1e39), {}, "32-bit float"],
  [gridNote(1), { version: 3 }, "version 1 or 2"],
])("refuses what the format cannot store: %#", (note, options, message) => {
  expect(errorOf(() => writeSspm(simple({ notes: [note] }), options)).message).toContain(message);
});
