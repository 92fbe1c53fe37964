import { gzipSync } from "node:zlib";
import { writeZip } from "@rhythmkit/zip";
import { describe, expect, it } from "vitest";
import { errorOf, expectSurvivesDamage, savedForms } from "../../../test/support/bad-input.ts";
import { textOf } from "../../../test/support/bytes.ts";
import { codes } from "../../../test/support/songs.ts";
import { filesOf } from "../../rhythia/test/maps.ts";
import { v2, v3, v4 } from "../test/maps.ts";
import { readBeatSaber } from "./index.ts";

const read = (map, options) => readBeatSaber(filesOf(map), options);
const placesOf = ({ song }) => song.charts[0].notes.map(({ time, x, y }) => [time, x, y]);
const timesOf = (result) => placesOf(result).map(([time]) => time);
const countsOf = ({ warnings }) =>
  Object.fromEntries(warnings.map(({ code, count }) => [code, count]));

describe.each([
  ["2", v2()],
  ["3", v3()],
  ["4", v4()],
])("version %s", (_, map) => {
  const files = filesOf(map);
  const clean = read(map);

  it("puts its notes on the grid, and counts what it skips", () => {
    expect(placesOf(clean)).toEqual([
      [0.5, 0, 0],
      [2, 2, 2],
      [2.5, 2 / 3, 2],
    ]);
    expect(clean.song).toMatchObject({
      title: "Drift",
      subtitle: "Edit",
      artist: "Low Tide",
      bpm: 120,
      previewStart: 1.5,
      audio: "song.egg",
    });
    expect(clean.song.charts[0]).toMatchObject({
      name: "Hard",
      authors: ["Ebb"],
      timing: {
        tempos: [
          { beat: 0, bpm: 120 },
          { beat: 4, bpm: 240 },
        ],
      },
    });
    expect(countsOf(clean)).toEqual({
      "bombs-skipped": 1,
      "walls-skipped": 1,
      "lighting-skipped": 1,
      "cuts-skipped": 3,
    });
  });

  it.each(savedForms(textOf(files.get("Hard.dat"))))("reads the same with %s", (_name, bytes) => {
    expect(read({ ...map, "Hard.dat": bytes })).toEqual(clean);
  });

  it("reads the same gzipped, and zipped with names in lower case", () => {
    expect(read({ ...map, "Hard.dat": gzipSync(files.get("Hard.dat")) })).toEqual(clean);
    expect(
      readBeatSaber(
        writeZip(new Map([...files].map(([name, bytes]) => [name.toLowerCase(), bytes]))),
      ),
    ).toEqual(clean);
  });

  it.each([
    ["notes", 2],
    ["seconds", 2],
    ["charts", 0],
  ])("is held to the limit on %s", (limit, value) => {
    expect(errorOf(() => read(map, { limits: { [limit]: value } })).code).toBe("limit-exceeded");
  });

  it("survives damage", () => {
    expectSurvivesDamage(
      (bytes) => readBeatSaber(new Map(files).set("Hard.dat", bytes)),
      files.get("Hard.dat"),
    );
  });
});

describe("gzip", () => {
  const bomb = gzipSync(Buffer.alloc(5_000_000, " "));
  const limits = { textBytes: 100_000 };

  it("is refused when it is too large, whatever size it declares", () => {
    const lying = Buffer.from(bomb);
    lying.writeUInt32LE(10, lying.length - 4);
    for (const bytes of [bomb, lying]) {
      expect(errorOf(() => read({ ...v3(), "Hard.dat": bytes }, { limits }))).toMatchObject({
        code: "limit-exceeded",
        where: "Hard.dat",
      });
    }
  });

  it("has one limit for all of a map's files", () => {
    const padded = (name) => gzipSync(JSON.stringify(v4()[name]).padEnd(60_000));
    const one = { ...v4(), "Hard.dat": padded("Hard.dat") };
    expect(read(one, { limits }).song.charts).toHaveLength(1);
    expect(errorOf(() => read({ ...one, "Audio.dat": padded("Audio.dat") }, { limits })).code).toBe(
      "limit-exceeded",
    );
  });

  it("survives damage", () => {
    const files = filesOf(v3());
    expectSurvivesDamage(
      (bytes) => readBeatSaber(new Map(files).set("Hard.dat", bytes)),
      gzipSync(files.get("Hard.dat")),
    );
  });
});

it("takes an event of type 10 for a tempo only before version 2.5", () => {
  const at = (_version) => read(v2({ _version, _events: [{ _time: 4, _type: 10, _value: 60 }] }));
  expect([timesOf(at("2.2.0")), timesOf(at(undefined)), timesOf(at("2.5.0"))]).toEqual([
    [0.5, 2, 4],
    [0.5, 2, 4],
    [0.5, 2, 3],
  ]);
  expect(codes(at("2.2.0").warnings)).toContain("old-tempo-event");
});

it("lets a tempo at beat 0 replace the map's, and skips one that is not above 0", () => {
  const result = read(v3({ bpmEvents: [{ b: 4, m: -5 }, { m: 60 }, { b: 5 }] }));
  expect([timesOf(result), result.song.bpm, countsOf(result)["invalid-bpm"]]).toEqual([
    [1, 4, 6],
    120,
    2,
  ]);
});

it("adds the deprecated offset, and keeps one tempo without audio data, each with a warning", () => {
  const [offset, bare] = [
    read(v2({}, { _songTimeOffset: 0.25 })),
    read({ ...v4(), "Audio.dat": undefined }),
  ];
  expect([timesOf(offset), timesOf(bare)]).toEqual([
    [0.75, 2.25, 2.75],
    [0.5, 2, 3],
  ]);
  expect([codes(offset.warnings)[0], countsOf(bare)["missing-audio-data"]]).toEqual([
    "time-offset",
    1,
  ]);
});

it("decodes Mapping Extensions' places, and keeps the plain ones under Noodle Extensions", () => {
  const colorNotes = [
    { x: 2500, y: -1500 },
    { x: 6, customData: { coordinates: [9, 9] } },
  ];
  const result = read(v3({ colorNotes, customData: { fakeColorNotes: [{}] } }));
  expect(placesOf(result)).toEqual([
    [0, 1, 2.5],
    [0, 4, 2],
  ]);
  expect(countsOf(result)).toMatchObject({ "noodle-ignored": 1, "fakes-skipped": 1 });
});

it("skips and counts entries that are no notes", () => {
  const _notes = [{ _type: 2 }, { _customData: { _fake: true } }, { _time: "soon" }, { _time: 2 }];
  expect(countsOf(read(v2({ _notes })))).toMatchObject({
    "unknown-note": 1,
    "fakes-skipped": 1,
    "invalid-note": 1,
    "cuts-skipped": 1,
  });
  expect(countsOf(read(v4({ colorNotes: [{ i: 3 }, { r: 15 }] })))).toMatchObject({
    "invalid-index": 1,
    "rotations-skipped": 1,
  });
});

it("names charts by label and mode, and reads those whose files are there", () => {
  const listed = (_beatmapFilename, _customData) => ({
    _difficulty: "Hard",
    _beatmapFilename,
    _customData,
  });
  const _difficultyBeatmaps = [
    listed("Gone.dat"),
    listed("Hard.dat"),
    listed("Hard.dat", { _difficultyLabel: "Surf" }),
  ];
  const { song, warnings } = read(
    v2(
      {},
      { _difficultyBeatmapSets: [{ _beatmapCharacteristicName: "OneSaber", _difficultyBeatmaps }] },
    ),
  );
  expect([song.charts.map(({ name }) => name), codes(warnings)[0]]).toEqual([
    ["Hard (OneSaber)", "Surf (OneSaber)"],
    "missing-file",
  ]);
});

it.each([
  ["unsupported-version", "info.json", { "info.json": { difficultyLevels: [] } }],
  ["unsupported-version", "Hard.dat, version", v3({ version: "5.0.0" })],
  ["invalid-value", "Hard.dat, colorNotes", v3({ colorNotes: 3 })],
  ["invalid-value", "Info.dat, _songName", v2({}, { _songName: 3 })],
])("throws %s at %s", (code, where, map) => {
  expect(errorOf(() => read(map))).toMatchObject({ code, where });
});
