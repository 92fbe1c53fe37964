import { writeZip } from "@rhythmkit/zip";
import { describe, expect, test } from "vitest";
import { clickTrack, findClicks, nearTimes } from "../../../test/support/audio.ts";
import { textOf } from "../../../test/support/bytes.ts";
import { v2, v3, v4 } from "../../beat-saber/test/maps.ts";
import { filesOf, NOTES, npk, phxm, rhm, vulnus } from "../../rhythia/test/maps.ts";
import { detectFormat, editSongs, readSongs } from "./index.ts";

const inFolder = (map, folder = "a") =>
  new Map([...filesOf(map)].map(([name, bytes]) => [`${folder}/${name}`, bytes]));

async function edit(files, change) {
  for await (const result of editSongs(files, change)) {
    if ("error" in result) return result;
    const after = new Map(
      [...files, ...result.changes].filter(([path]) => !result.removed.includes(path)),
    );
    return { after, json: (name) => JSON.parse(textOf(after.get(`a/${name}`))) };
  }
}

describe.each([
  ["phxm", "phxm", phxm(), "audio.mp3"],
  ["rhm", "rhm", rhm(), "audio"],
  ["npk", "npk", npk(), "a.mp3"],
  ["vulnus", "zip", vulnus(), "music.bin"],
  ["beat-saber", "zip", v2(), "song.egg"],
  ["beat-saber", "zip", v3(), "song.egg"],
  ["beat-saber", "zip", v4(), "song.egg"],
])("%s", (format, extension, map, audio) => {
  const zip = writeZip(filesOf(map));

  test("is one song as a folder, as a zip of any name, and by any of its charts' files", () => {
    const files = inFolder(map);
    const charts = [...files.keys()].filter((path) => detectFormat(files.get(path), path));
    const scans = [
      readSongs(files),
      readSongs(new Map([[`a.${extension}`, zip]])),
      readSongs(new Map([["a.sspm", zip]])),
      ...charts.map((path) => readSongs(files, { only: [path] })),
    ];
    for (const { songs, failures } of scans) {
      expect([songs.map((found) => [found.format, found.song.title]), failures]).toEqual([
        [[format, "Drift"]],
        [],
      ]);
    }
    expect([detectFormat(zip), charts.length > 0]).toEqual([format, true]);
  });

  test("takes an edit and its inverse, and ends as it began", async () => {
    const files = inFolder(map);
    const there = await edit(files, { shift: 0.25, mirror: "left-right" });
    const back = await edit(there.after, { shift: -0.25, mirror: "left-right" });
    const songOf = (each) => readSongs(each).songs[0].song;
    expect(songOf(there.after).charts[0].notes[0].x).toBe(2);
    expect(songOf(back.after)).toEqual(songOf(files));
  });

  test("takes a new title and rate inside its zip, with its audio", async () => {
    const sound = await clickTrack("wav", [0.5], { seconds: 1, sampleRate: 8000, channels: 1 });
    const files = new Map([[`a.${extension}`, writeZip(filesOf({ ...map, [audio]: sound }))]]);
    const { after, error } = await edit(files, { rate: 2, set: { title: "Surf" } });
    expect(error).toBeUndefined();
    const [{ song }] = readSongs(after).songs;
    expect([song.title, song.artist]).toEqual(["Surf", "Low Tide"]);
    expect(await findClicks(song.assets.get(song.audio))).toEqual(nearTimes([0.25]));
  });
});

test("an edit moves what reading an .npk skips", async () => {
  const { after, json } = await edit(inFolder(npk()), { shift: 0.1, mirror: "left-right" });
  expect(json("chart.nch")).toMatchObject({
    notes: [
      { x: -0.5, t: 2100, e: 2 },
      { x: 1, t: 1100 },
      { t: 1600, m: true },
    ],
    beats: [{ t: 1300 }],
    glides: [{ t: 1500, d: "right" }],
    events: [{ t: 1100, bpm: 140 }, { t: 1200 }],
  });
  expect(textOf(after.get("a/lyrics.nlr"))).toBe("1100|x|la\n2100|x|lo");
});

test("an edit moves a Beat Saber map's walls, cuts, colours and lights", async () => {
  const change = { shift: 0.5, mirror: "left-right" };
  const [two, four] = [await edit(inFolder(v2()), change), await edit(inFolder(v4()), change)];
  expect(two.json("Hard.dat")).toMatchObject({
    _notes: [
      { _time: 5, _lineIndex: 0, _type: 0, _cutDirection: 3 },
      { _type: 1 },
      {},
      { _time: 3, _type: 3, _lineIndex: 3 },
    ],
    _obstacles: [{ _time: 4, _lineIndex: 2 }],
    _events: [{ _time: 5 }, { _time: 6, _value: 3 }],
  });
  expect([four.json("Hard.dat").obstaclesData[0].x, four.json("Lights.dat").basicEvents]).toEqual([
    2,
    [{ b: 6 }],
  ]);
});

test.each([
  [phxm(), { shift: -1.5 }, /before the audio/],
  [phxm({}, `${NOTES} 01000000`), { shift: 1 }, /visual effects/],
  [v3(), { mirror: "up-down" }, /only left to right/],
  [v3(), { shift: -2 }, /tempo change before/],
  [
    v3({ colorNotes: [{ customData: { coordinates: [0, 0] } }] }),
    { mirror: "left-right" },
    /a mod places/,
  ],
])("an edit that the files cannot hold is refused: %#", async (map, change, reason) => {
  expect((await edit(inFolder(map), change)).error.message).toMatch(reason);
});

test("a map that lacks a part is a failure, and an editor's backups and others' files are not", () => {
  const files = new Map([
    ...inFolder({ ...v3(), "Info.dat": "" }, "a"),
    ...inFolder({ ...phxm(), "objects.phxmo": undefined }, "b"),
    ...inFolder(v3(), "c/autosaves/1"),
    ...inFolder({ "info.dat": "1 2 3", "metadata.json": {}, map: "{}" }, "d"),
  ]);
  const { songs, failures } = readSongs(files);
  expect([songs, failures.map(({ path, error }) => [path, error.code])]).toEqual([
    [],
    [
      ["a/Hard.dat", "invalid-json"],
      ["b/metadata.json", "missing-file"],
    ],
  ]);
});

test("a broken Beat Saber difficulty costs only itself", () => {
  const _difficultyBeatmaps = ["Bad.dat", "Hard.dat"].map((_beatmapFilename) => ({
    _beatmapFilename,
  }));
  const map = { ...v2({}, { _difficultyBeatmapSets: [{ _difficultyBeatmaps }] }), "Bad.dat": "{" };
  const { songs, failures } = readSongs(inFolder(map));
  expect([songs[0].path, songs[0].song.charts.length, failures.map(({ path }) => path)]).toEqual([
    "a/Info.dat",
    1,
    ["a/Bad.dat"],
  ]);
});
