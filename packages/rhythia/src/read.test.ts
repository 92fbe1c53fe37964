import { writeZip } from "@rhythmkit/zip";
import { describe, expect, it } from "vitest";
import { errorOf, expectSurvivesDamage, savedForms } from "../../../test/support/bad-input.ts";
import { textOf } from "../../../test/support/bytes.ts";
import { codes } from "../../../test/support/songs.ts";
import { filesOf, MP3, NO_EFFECTS, NOTES, npk, phxm, rhm, vulnus } from "../test/maps.ts";
import { readNpk, readPhxm, readRhm, readVulnus } from "./index.ts";

const placesOf = ({ charts }) => charts[0].notes.map(({ time, x, y }) => [time, x, y]);

describe.each([
  ["phxm", readPhxm, phxm(), "metadata.json", "objects.phxmo"],
  ["rhm", readRhm, rhm(), "map", "map"],
  ["npk", readNpk, npk(), "chart.nch", "chart.nch"],
  ["vulnus", readVulnus, vulnus(), "meta.json", "hard.json"],
])("%s", (format, read, map, jsonName, notesName) => {
  const files = filesOf(map);
  const clean = read(files);

  it("gives its notes from the top left, with its names and media", () => {
    const { song } = clean;
    expect(placesOf(song)).toEqual([
      [1, 0, 0],
      [2, 1.5, 0.75],
    ]);
    expect(song).toMatchObject({
      title: "Drift",
      artist: "Low Tide",
      source: { format, ruleset: "sound-space" },
    });
    expect([
      song.charts[0].authors[0],
      song.assets.get(song.audio),
      song.assets.has(song.cover),
    ]).toEqual(["Ebb", MP3, true]);
  });

  it("reads the same zipped, in a folder, with names in capitals", () => {
    const zip = writeZip(
      new Map([...files].map(([name, bytes]) => [`a/${name.toUpperCase()}`, bytes])),
    );
    const { song, warnings } = read(zip.buffer);
    expect([placesOf(song), song.assets.size, codes(warnings)]).toEqual([
      placesOf(clean.song),
      2,
      codes(clean.warnings),
    ]);
  });

  it.each(savedForms(textOf(files.get(jsonName))))("reads the same with %s", (_, bytes) => {
    expect(read(new Map(files).set(jsonName, bytes))).toEqual(clean);
  });

  it("names the file that is broken", () => {
    const broken = new Map(files).set(notesName, files.get(notesName).subarray(0, 12));
    expect(errorOf(() => read(broken)).where).toContain(notesName);
  });

  it.each([
    ["notes", 1],
    ["seconds", 1],
    ["textBytes", 20],
  ])("is held to the limit on %s", (limit, value) => {
    expect(errorOf(() => read(files, { limits: { [limit]: value } })).code).toBe("limit-exceeded");
  });

  it("survives damage", () => {
    expectSurvivesDamage(
      (bytes) => read(new Map(files).set(notesName, bytes)),
      files.get(notesName),
    );
  });
});

it("reads a .phxm's position bytes as signed, and warns of effects", () => {
  const { song, warnings } = readPhxm(
    filesOf(phxm({}, "0c000000 01000000 e8030000 00 ff 03 01000000")),
  );
  expect([placesOf(song), codes(warnings)]).toEqual([
    [[1, -1, -1]],
    ["wrapped-position", "effects-skipped"],
  ]);
});

it("finds a .phxm's audio whatever its extension, and only when the map says it has some", () => {
  const files = { ...phxm({ AudioExt: "asset" }, NOTES + NO_EFFECTS) };
  expect(readPhxm(filesOf(files)).song.audio).toBe("audio.mp3");
  expect(readPhxm(filesOf(phxm({ HasAudio: false }))).song.audio).toBeUndefined();
});

it("takes an .rhm's tempos, and its audio by name where there is no entry called audio", () => {
  const { song } = readRhm(
    filesOf({ ...rhm({ AudioFileName: "a.mp3" }), audio: undefined, "a.mp3": MP3 }),
  );
  expect([song.audio, song.bpm, song.charts[0].name, song.charts[0].level]).toEqual([
    "a.mp3",
    120,
    "Hard",
    4.5,
  ]);
  expect(song.charts[0].timing).toMatchObject({
    start: 0.5,
    tempos: [
      { beat: 0, bpm: 120 },
      { beat: 2, bpm: 180 },
      { beat: 3.0005, bpm: 90 },
    ],
  });
});

it("says what it skips of an .npk, and does not take the mapper's picture for the cover", () => {
  const { song, warnings } = readNpk(filesOf(npk({ songOffset: 20 })));
  expect([song.cover, song.bpm, song.previewStart, placesOf(song)[0][0]]).toEqual([
    "z.jpg",
    140,
    1.5,
    1,
  ]);
  expect(codes(warnings).sort()).toEqual([
    "beats-skipped",
    "easing-skipped",
    "events-skipped",
    "glides-skipped",
    "lyrics-skipped",
    "mines-skipped",
    "offset-ignored",
  ]);
});

it("reads the Vulnus charts that are there, each once, and refuses another version", () => {
  const { song, warnings } = readVulnus(
    filesOf(vulnus({ _difficulties: ["gone.json", "hard.json", "HARD.json"] })),
  );
  expect([song.charts.length, codes(warnings)]).toEqual([1, ["missing-file", "invalid-note"]]);
  expect(errorOf(() => readVulnus(filesOf(vulnus({ _version: 2 })))).code).toBe(
    "unsupported-version",
  );
});
