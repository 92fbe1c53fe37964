import { encodeText } from "@rhythmkit/chart/format";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes } from "../../../test/support/songs.ts";
import {
  filesOf,
  fnf,
  map,
  mp3,
  ogg,
  png,
  sm,
  ssc,
  twx,
  vSliceChart,
  vSliceMetadata,
  zipOf,
} from "../test/files.ts";
import { readSongs, scanSongs } from "./index.ts";

const read = (files, options) => readSongs(filesOf(files), options);
const paths = (results) => results.map(({ path }) => path);
const errors = (files, options) =>
  read(files, options).failures.map(({ path, error }) => `${path}: ${error.message}`);

function readOne(files, options) {
  const { songs, failures } = read(files, options);
  expect(failures).toEqual([]);
  expect(songs).toHaveLength(1);
  return songs[0];
}

describe("StepMania", () => {
  test("attaches the files that it names, in any letter case, and no others", () => {
    const tags = "#MUSIC:tide.ogg;#BANNER:../BN.png;#BACKGROUND:art\\\\bg.png;#KEYSOUNDS:kick.ogg;";
    const { song, warnings } = readOne({
      "Pack/bn.png": png("banner"),
      "Pack/Tide/Tide.sm": sm("Tide", tags),
      "Pack/Tide/TIDE.OGG": ogg("music"),
      "Pack/Tide/Art/bg.png": png("back"),
      "Pack/Tide/kick.ogg": ogg("kick"),
      "Pack/Tide/unused.png": png(),
    });
    expect(warnings).toEqual([]);
    expect(song.assets.get(song.audio)).toEqual(ogg("music"));
    expect(new Set(song.assets.values())).toEqual(
      new Set([ogg("music"), png("banner"), png("back"), ogg("kick")]),
    );
  });

  test("only sound and pictures are taken from outside the song's folder", () => {
    const { song, warnings } = readOne({
      "key.pem": "secret",
      "a/a.sm": sm("A", "#BANNER:../key.pem;"),
    });
    expect(song.assets.size).toBe(0);
    expect(codes(warnings)).toEqual(["missing-file"]);
  });

  test("tells a file above what was opened from one that the pack lacks", () => {
    const song = { "a/a.sm": sm("A", "#BANNER:../bn.png;") };
    expect(codes(readOne(song).warnings)).toEqual(["missing-file", "file-outside"]);
    expect(codes(readOne({ ...song, "b/x.ogg": ogg() }).warnings)).toEqual(["missing-file"]);
  });

  test("takes the pictures and lyrics that the game finds by their names", () => {
    const names = ["A-Jacket.png", "a-bg.jpg", "a-bn.png", "a.lrc", "abnormal.png"];
    const files = Object.fromEntries(names.map((name) => [name, png()]));
    const { song } = readOne({ ...files, "a.sm": sm("A", "#BANNER:A-BN.png;") });
    expect(song.cover).toBe("A-Jacket.png");
    expect(song.attachments).toEqual(["A-BN.png", "a-bg.jpg", "a.lrc"]);
    const { songs } = read({ ...files, "a.sm": sm("A"), "b.sm": sm("B") });
    expect(songs.map((found) => found.song.assets.size)).toEqual([0, 0]);
  });

  test("prefers .ssc to its twin, and passes over backups", () => {
    const files = {
      "a/Tide.ssc": ssc(),
      "a/tide.SM": sm(),
      "a/Tide.sm.old": sm(),
      "a/other.sm": sm("Other"),
    };
    expect(paths(read(files).songs)).toEqual(["a/Tide.ssc", "a/other.sm"]);
  });

  test("knows a twin under another name by its title and music", () => {
    const music = "#MUSIC:t.ogg;";
    expect(readOne({ "a.sm": sm("Tide", music), "b.ssc": ssc("Tide", music) }).path).toBe("b.ssc");
  });

  test("falls back on the .sm when the .ssc is broken", () => {
    const { songs, failures } = read({ "a.ssc": "", "a.sm": sm() });
    expect([paths(songs), paths(failures)]).toEqual([["a.sm"], ["a.ssc"]]);
  });

  test("finds audio that was re-encoded", () => {
    const { song, warnings } = readOne({ "a.sm": sm("A", "#MUSIC:a.mp3;"), "a.ogg": ogg() });
    expect([song.audio, codes(warnings)]).toEqual(["a.ogg", ["audio-replaced"]]);
  });

  test("a simfile without charts is a song", () => {
    expect(readOne({ "a.sm": "#TITLE:Menu;" }).song).toMatchObject({ title: "Menu", charts: [] });
  });
});

test("an Open Rhythm folder brings its events, images, cover and video", () => {
  const difficulties = [{ name: "Easy", notes: [{ t: 1, cell: 0, tex: "cube.png" }] }];
  const { song } = readOne({
    "tide/map.json": map({ audio: "audio.ogg", difficulties }),
    "tide/Events.JSON": '[{"t":0,"do":"bg_image","file":"city.png"}]',
    ...Object.fromEntries(
      ["Audio.ogg", "CITY.png", "cube.png", "cover.png", "clip.ogv"].map((n) => [`tide/${n}`, n]),
    ),
  });
  expect(song.id).toBe("tide");
  expect([...song.assets.keys()].sort()).toEqual([
    "audio.ogg",
    "city.png",
    "clip.ogv",
    "cover.png",
    "cube.png",
  ]);
});

test("a .txt map takes the audio with its name", () => {
  const { songs } = read(
    { "a.txt": "1,0|0|5", "b.txt": "2,0|0|5", "A.mp3": mp3() },
    { origin: "bottom-right" },
  );
  expect(songs.map(({ song }) => [song.audio, song.charts[0].notes[0].x])).toEqual([
    ["A.mp3", 2],
    [undefined, 2],
  ]);
});

describe("TWx", () => {
  test("a folder with audio is one song, named after the folder", () => {
    const { song } = readOne({
      "Tide/a.tw5": twx(3),
      "Tide/b.tw4": twx(1),
      "Tide/m.ogg": ogg(),
      "Tide/Jacket.png": png(),
    });
    expect(song).toMatchObject({ title: "Tide", audio: "m.ogg", cover: "Jacket.png" });
    expect(song.charts.map(({ name, lanes }) => [name, lanes])).toEqual([
      ["Easy", 4],
      ["Hard", 5],
    ]);
  });

  test("a chart picked out with its audio is not named after the folder that it lies in", () => {
    const files = { "Down/ebb.tw5": twx(), "Down/Ebb.ogg": ogg(), "Down/holiday.mp4": "" };
    const { song } = readOne(files, { only: ["Down/ebb.tw5"] });
    expect([song.title, ...song.assets.keys()]).toEqual(["ebb", "Ebb.ogg"]);
  });

  test("loose charts go together by name", () => {
    const { songs } = read({ "a_easy.tw2": twx(1), "A_hard.tw6": twx(3), "a_side.tw5": twx() });
    expect(songs.map(({ song }) => song.charts.length)).toEqual([2, 1]);
  });

  test("one broken difficulty leaves the others", () => {
    const { songs, failures } = read({ "a_easy.tw5": twx().slice(0, -3), "a_hard.tw5": twx(3) });
    expect([paths(songs), paths(failures)]).toEqual([["a_hard.tw5"], ["a_easy.tw5"]]);
  });

  test("the note limit is for all of a song's files together", () => {
    const files = { "a_easy.tw5": twx(1), "a_hard.tw5": twx(3) };
    expect(errors(files, { limits: { notes: 4 } })).toEqual([]);
    expect(errors(files, { limits: { notes: 3 } })).toEqual([
      "a_hard.tw5: Expected at most 3 notes, got 4",
    ]);
  });
});

describe("Friday Night Funkin'", () => {
  test("a Psych mod's difficulties, events and audio are one song", () => {
    const { song } = readOne({
      "mod/data/high-tide/high-tide-hard.json": fnf("High Tide", 3),
      "mod/data/high-tide/high-tide.json": fnf("High Tide", 2),
      "mod/data/high-tide/events.json":
        '{"song":{"song":"High Tide","bpm":120,"notes":[],"events":[[0,[["Hey!","",""]]]]}}',
      "mod/songs/high-tide/inst.ogg": ogg("inst"),
      "mod/songs/high-tide/Voices.ogg": ogg("voices"),
    });
    expect(song.charts.map(({ name }) => name.toLowerCase())).toEqual(["normal", "hard"]);
    expect([song.audio, ...song.vocals].map((name) => song.assets.get(name))).toEqual([
      ogg("inst"),
      ogg("voices"),
    ]);
  });

  test("loose charts of different songs stay apart", () => {
    const { songs } = read({
      "high-tide.json": fnf("High Tide"),
      "high-tide-easy.json": fnf("High Tide"),
      "high-noon.json": fnf("High Noon"),
    });
    expect(songs.map(({ song }) => [song.title, song.charts.length])).toEqual([
      ["High Noon", 1],
      ["High Tide", 2],
    ]);
  });

  test.each([
    [["High Tide.mp3", "other.ogg"], "High Tide.mp3"],
    [["chart.ogg", "other.ogg"], "chart.ogg"],
    [["music.ogg"], "music.ogg"],
    [["Voices.ogg"], undefined],
    [["one.ogg", "other.ogg"], undefined],
  ])("a loose chart beside %j takes %s", (names, audio) => {
    const files = Object.fromEntries(names.map((name) => [name, ogg()]));
    expect(readOne({ ...files, "chart.json": fnf("High Tide") }).song.audio).toBe(audio);
  });

  test("a V-Slice chart's difficulties come easiest first", () => {
    const note = (t) => ({ t, d: 1 });
    const chart = {
      ...JSON.parse(vSliceChart),
      notes: { hard: [1, 500].map(note), normal: [note(1)] },
    };
    const { song } = readOne({ "a-chart.json": JSON.stringify(chart) });
    expect(song.charts.map(({ name }) => name)).toEqual(["normal", "hard"]);
  });

  test("a V-Slice chart takes its metadata, and is a song without it", () => {
    const chart = { "tide-chart.json": vSliceChart };
    expect(readOne({ ...chart, "Tide-Metadata.json": vSliceMetadata }).song.title).toBe(
      "High Tide",
    );
    expect(readOne(chart).song.charts[0].notes).toHaveLength(1);
  });
});

describe("zips", () => {
  test("a song zip, a zipped pack and a zip of song zips", () => {
    const song = zipOf({ "map.json": map({ audio: "a.ogg" }), "a.ogg": ogg() });
    const pack = zipOf({
      "Pack/A/a.sm": sm(),
      "__MACOSX/Pack/A/._a.sm": "\0\x05",
      "inner.zip": song,
    });
    const { songs, failures } = read({ "drift.zip": song, "pack.zip": pack });
    expect(failures).toEqual([]);
    expect(songs.map(({ path, format, song }) => [path, format, song.assets.size])).toEqual([
      ["drift.zip/map.json", "map-zip", 1],
      ["pack.zip/Pack/A/a.sm", "sm", 0],
      ["pack.zip/inner.zip/map.json", "map-zip", 1],
    ]);
    expect(songs[0].song.id).toBe("drift");
  });

  test("a third level of zips is refused", () => {
    const nest = (inner) => zipOf({ "z.zip": inner });
    expect(errors({ "z.zip": nest(nest(zipOf({ "a.sm": sm() }))) })).toEqual([
      "z.zip/z.zip/z.zip: Expected zips nested at most 2 deep; unzip the outer one first",
    ]);
  });

  test("the zips in a zip share one limit", () => {
    const inner = zipOf({ "a.sm": sm().padEnd(5000) });
    const files = { "p.zip": zipOf({ "1.zip": inner, "2.zip": inner }) };
    expect(read(files, { limits: { zipBytes: 10_000 } }).songs).toHaveLength(2);
    expect(paths(read(files, { limits: { zipBytes: 9999 } }).failures)).toEqual(["p.zip/2.zip"]);
  });

  test("a name that climbs out fails its zip alone", () => {
    const { songs, failures } = read({ "bad.zip": zipOf({ "../a.sm": sm() }), "good.sm": sm() });
    expect([paths(songs), failures[0].error.code]).toEqual([["good.sm"], "unsafe-path"]);
  });
});

test("says what a file is when it is not what its name promises", () => {
  expect(errors({ "a.sspm": png(), "b.ssc": "", "c.txt": "hello", "d.png": png() })).toEqual([
    "a.sspm: Expected a .sspm file, got a PNG picture",
    "b.ssc: Expected a .ssc file, got an empty file",
  ]);
});

test("a map that is not quite JSON gets its reader's message", () => {
  expect(errors({ "map.json": `// mine\n${map()}` })[0]).toMatch(/Expected valid JSON/);
});

test("a chart under a strange name is found", () => {
  expect(readOne({ "download.bin": ssc() }).format).toBe("ssc");
});

test("`only` reads the listed charts, and fails listed files that no song uses", () => {
  const files = { "a.sm": sm("A", "#MUSIC:a.ogg;"), "a.ogg": ogg(), "b.sm": sm(), "b.ogg": ogg() };
  const { songs, failures } = read(files, { only: ["a.ogg", "a.sm", "b.ogg"] });
  expect([paths(songs), paths(failures)]).toEqual([["a.sm"], ["b.ogg"]]);
});

describe("a source", () => {
  const files = filesOf({
    "a/a.sm": sm("A", "#MUSIC:a.ogg;"),
    "a/a.ogg": ogg(),
    "a/x.png": png(),
    "b/b.sm": sm(),
  });
  const watched = (fields = {}) => {
    const loads = [];
    const load = (path) => loads.push(path) && files.get(path);
    return { loads, source: { paths: [...files.keys()], load, ...fields } };
  };

  test("is loaded one song at a time", () => {
    const { loads, source } = watched();
    const [first] = scanSongs(source);
    expect([first.path, loads]).toEqual(["a/a.sm", ["a/a.sm", "a/a.ogg"]]);
  });

  test("keeps its media when assets are not wanted", () => {
    const { loads, source } = watched();
    expect([...scanSongs(source, { assets: false })][0].warnings).toEqual([]);
    expect(loads).toEqual(["a/a.sm", "b/b.sm"]);
  });

  test("is not asked for a file past the limit", () => {
    const { loads, source } = watched({ sizeOf: (path) => (path === "a/a.sm" ? 1000 : 1001) });
    const [a, b] = scanSongs(source, { limits: { textBytes: 1000, binaryBytes: 1000 } });
    expect([codes(a.warnings), b.error.code, loads]).toEqual([
      ["file-too-large"],
      "limit-exceeded",
      ["a/a.sm"],
    ]);
  });

  test("that throws loses one song", () => {
    const load = (path) => {
      if (path.startsWith("a/")) throw new Error("disk on fire");
      return files.get(path);
    };
    const results = [...scanSongs(watched({ load }).source)];
    expect(structuredClone(results)).toMatchObject([
      { error: { message: "Error: disk on fire" } },
      { path: "b/b.sm" },
    ]);
  });
});

test("text is decoded as asked", () => {
  const bytes = Uint8Array.from([...encodeText("#TITLE:"), 0x94, 0x4c, ...encodeText(";")]);
  expect(readOne({ "a.sm": bytes }, { encoding: "shift_jis" }).song.title).toBe("猫");
});

test("a wrong option is thrown at once", () => {
  for (const options of [
    { encoding: "klingon" },
    { origin: "middle" },
    { limits: { notes: -1 } },
  ]) {
    expect(errorOf(() => read({}, options)).code).toBe("invalid-option");
  }
});
