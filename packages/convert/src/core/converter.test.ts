import { createLaneNote, createSong, laneCharts } from "@rhythmkit/chart";
import { decodeText, reportUnsupported, unexpected } from "@rhythmkit/chart/format";
import { createConverter } from "@rhythmkit/convert/core";
import { sscReader, sscWriter } from "@rhythmkit/ssc/format";
import { expect, test } from "vitest";
import { errorOf } from "../../../../test/support/bad-input.ts";
import { codes, gridChart, gridNote, songOf } from "../../../../test/support/songs.ts";
import { filesOf, ogg, sm, zipOf } from "../../test/files.ts";

const format = {
  id: "taps",
  label: "Tap list",
  game: "Taps",
  extensions: ["taps"],
  fields: ["lanes"],
  lanes: [2],
  ruleset: "fnf",
};

const reader = {
  format,
  archive: { extensions: ["tapz"], detect: (entries) => entries.includes("song.taps") },
  detect: (file) => (file.text().startsWith("TAPS") ? "certain" : undefined),
  read([file], folder, options) {
    const [, ...words] = decodeText(file.bytes(), options).split(" ");
    const wrong = words.find((word) => Number.isNaN(Number(word)));
    if (wrong) throw unexpected("a time", wrong);
    const notes = words.map((word, index) => createLaneNote(Number(word), index % 2));
    const chart = { field: "lanes", lanes: 2, name: "", authors: [], notes };
    return {
      song: createSong({ title: folder.name, audio: folder.onlyAudio(), charts: [chart] }),
      warnings: [],
    };
  },
};

const writer = {
  format,
  holds: ["title", "audio"],
  media: { audio: ["vorbis"], cover: [], video: [] },
  write(song, out) {
    reportUnsupported(
      song,
      song.charts,
      { label: "Taps", extraKey: "taps", holds: writer.holds },
      out.losses,
    );
    if (song.audio) out.addAudio(song, song.audio, "music");
    out.add("song.taps", ["TAPS", ...laneCharts(song)[0].notes.map(({ time }) => time)].join(" "));
  },
};

const { formats, extensions, detectFormat, readSongs, writeSong } = createConverter({
  readers: [sscReader, reader],
  writers: [sscWriter, writer],
});
const drift = { "song.taps": "TAPS 0.5 1 1.5", "a.ogg": ogg() };

test("a format from outside is listed and detected, loose and zipped", () => {
  expect(formats.map(({ id }) => id)).toEqual(["ssc", "taps"]);
  expect(extensions).toEqual(expect.arrayContaining(["taps", "tapz", "zip"]));
  expect(detectFormat(filesOf(drift).get("song.taps"))).toBe("taps");
  expect(detectFormat(zipOf(drift), "a.bin")).toBe("taps");
});

test("its songs are found with their audio and rules, and its faults are failures", () => {
  const { songs, failures } = readSongs(
    filesOf({ "Drift.tapz": zipOf(drift), "a/a.taps": "TAPS x", "b/b.taps": "hello" }),
  );
  expect(songs).toMatchObject([
    {
      format: "taps",
      path: "Drift.tapz/song.taps",
      song: { title: "Drift", source: { format: "taps", ruleset: "fnf" } },
    },
  ]);
  expect(songs[0].song.assets.get("a.ogg")).toEqual(ogg());
  expect(failures.map(({ error }) => error.message)).toEqual([
    'Expected a time, got "x"',
    "Expected a .taps file, got content in no format that is known here",
  ]);
});

test("it converts to and from a built-in format", () => {
  const [{ song }] = readSongs(filesOf(drift)).songs;
  const [simfile] = readSongs(writeSong(song, "ssc").files).songs;
  const { files, losses } = writeSong(simfile.song, "taps");
  expect([decodeText(files.get("song.taps")), files.get("music.ogg")]).toEqual([
    "TAPS 0.5 1 1.5",
    ogg(),
  ]);
  expect(codes(losses)).toContain("lanes-changed");
});

test("a grid chart gets a lane count that the format has", () => {
  const { losses } = writeSong(songOf(gridChart([gridNote(1, 2, 2)])), "taps");
  expect(losses[0]).toMatchObject({ code: "moved-to-lanes", severity: "play" });
});

test("a converter knows no format that it was not given", () => {
  expect(createConverter({ readers: [reader] }).readSongs(filesOf({ "a.sm": sm() }))).toEqual({
    songs: [],
    failures: [],
  });
});

test("a format without a writer is read only", () => {
  const readOnly = createConverter({ readers: [reader], writers: [sscWriter] });
  expect(errorOf(() => readOnly.writeSong(createSong(), "taps")).message).toMatch(
    /"taps" is read only; write one of ssc/,
  );
});

test("two writers may not share an id", () => {
  expect(errorOf(() => createConverter({ writers: [writer, writer] })).code).toBe("invalid-option");
});
