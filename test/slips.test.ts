import { ChartError, laneCharts } from "@rhythmkit/chart";
import { shiftSong } from "@rhythmkit/chart/edit";
import {
  detectFormat,
  FORMATS,
  finishSong,
  readSongs,
  scanSongs,
  writeSong,
} from "@rhythmkit/convert";
import { describe, expect, test } from "vitest";
import { filesOf, ogg, png, sm, zipOf } from "../packages/convert/test/files.ts";
import { errorOf } from "./support/bad-input.ts";
import { gridChart, gridNote, laneChart, laneNote, songOf } from "./support/songs.ts";

const media = {
  audio: "a.ogg",
  cover: "a.png",
  assets: filesOf({ "a.ogg": ogg(), "a.png": png() }),
};
const bufferOf = (bytes) => bytes.slice().buffer;

describe.each(FORMATS)("writing $id", ({ id, field }) => {
  const note = field === "grid" ? gridNote(1, 0, 0) : laneNote(1, 0);
  const chart = (field === "grid" ? gridChart : laneChart)([note]);
  const song = songOf(chart, media);
  const withNote = (fields) => songOf({ ...chart, notes: [{ ...note, ...fields }] });

  test.each([
    ["a read result", { song, warnings: [] }, /got a read result; pass its \.song/],
    ["a chart", chart, /Expected a song, got a chart/],
    ["nothing", undefined, /Expected a song, got nothing/],
    [
      "a song for a chart",
      { ...song, charts: [song] },
      /Expected a chart, got a song.*charts\[0\]/,
    ],
    ["a chart without authors", songOf({ ...chart, authors: undefined }), /authors/],
    ["a chart without a name", songOf({ ...chart, name: undefined }), /name of a chart/],
    ["a song without a title", { ...song, title: undefined }, /title/],
    ["a number as the id", { ...song, id: 5 }, /got 5.*id/],
    ["a song without events", { ...song, events: undefined }, /events/],
    ["a timing without its lists", songOf({ ...chart, timing: { start: 0 } }), /timing.tempos/],
    ["a song that went through JSON", JSON.parse(JSON.stringify(song)), /Map of files.*assets/],
    ["a time as text", withNote({ time: "0.5" }), /number as the time, got "0.5"/],
    ["an unknown kind", songOf(laneChart([laneNote(1, 0, { kind: "Mine" })])), /kinds.*got "Mine"/],
    ["an extra that is no object", { ...song, extra: "ssc" }, /extra/],
  ])("names %s", async (_, slip, message) => {
    expect(errorOf(() => writeSong(slip, id)).message).toMatch(message);
    await expect(finishSong(slip, id)).rejects.toThrow(ChartError);
  });

  test("takes an artist that is left out, and null for vocals", () => {
    const lax = { ...song, artist: undefined, vocals: null };
    expect(readSongs(writeSong(lax, id).files).songs).toHaveLength(1);
  });

  test("says that Opus in an .ogg will not play", () => {
    const assets = filesOf({ "a.ogg": ogg("OpusHead"), "a.png": png() });
    expect(writeSong({ ...song, assets }, id).losses).toContainEqual(
      expect.objectContaining({ code: "unplayable-audio", severity: "unplayable", count: 1 }),
    );
  });

  test.each([
    ["a.ogg", "play"],
    ["a.png", "detail"],
  ])("weighs a missing %s as %s", (name, severity) => {
    const assets = new Map([...song.assets].filter(([each]) => each !== name));
    expect(writeSong({ ...song, assets }, id).losses).toContainEqual(
      expect.objectContaining({ code: "missing-file", severity }),
    );
  });

  test("takes a song's files as ArrayBuffers", async () => {
    const assets = new Map([...song.assets].map(([name, bytes]) => [name, bufferOf(bytes)]));
    expect(writeSong({ ...song, assets }, id)).toEqual(writeSong(song, id));
    expect(await finishSong({ ...song, assets }, id)).toEqual(await finishSong(song, id));
  });

  test("gives files that are read back from ArrayBuffers", () => {
    const { files } = writeSong(song, id);
    const buffers = new Map([...files].map(([path, bytes]) => [`Song/${path}`, bufferOf(bytes)]));
    const { songs, failures } = readSongs(buffers);
    expect([songs.length, failures]).toEqual([1, []]);
    expect(songs[0].song.assets.get(songs[0].song.audio)).toEqual(ogg());
  });
});

test("scanSongs takes a Map, and names anything else that is no source", () => {
  expect([...scanSongs(filesOf({ "a.sm": sm() }))]).toMatchObject([{ format: "sm" }]);
  for (const slip of [{ "a.sm": sm() }, ["a.sm"], "a.sm", undefined]) {
    expect(errorOf(() => scanSongs(slip)).message).toMatch(/Expected a Map of files/);
  }
});

test("a map after a comment is a failure under any name", () => {
  const map = '// Tide\n{"difficulties":[{"notes":[{"t":1,"cell":0}]}]}';
  expect(readSongs(filesOf({ "tide.json": map })).failures).toHaveLength(1);
});

test("detectFormat takes an ArrayBuffer", () => {
  expect(detectFormat(bufferOf(filesOf({ a: sm() }).get("a")))).toBe("sm");
});

test("a song zip is read under any name, and a document that is a zip is passed over", () => {
  const { songs, failures } = readSongs(
    filesOf({ "a.pack": zipOf({ "a.sm": sm() }), "b.docx": zipOf({ "word/a.xml": "<a/>" }) }),
  );
  expect([songs.map(({ path }) => path), failures]).toEqual([["a.pack/a.sm"], []]);
});

test("laneCharts names a read result, and an edit a time as text", () => {
  const song = songOf(laneChart([laneNote("0.5", 0)]));
  expect(errorOf(() => laneCharts({ song, warnings: [] })).message).toMatch(/read result/);
  expect(errorOf(() => shiftSong(song, 1)).message).toMatch(/number as the time, got "0.5"/);
});

test("an .sma is a failure only where it is a song's one chart", () => {
  const { songs, failures } = readSongs(
    filesOf({ "a/a.sma": sm(), "b/b.sma": sm(), "b/b.sm": sm() }),
  );
  expect([songs, failures]).toMatchObject([[{ path: "b/b.sm" }], [{ path: "a/a.sma" }]]);
});
