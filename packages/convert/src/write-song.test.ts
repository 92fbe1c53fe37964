import { namedFiles } from "@rhythmkit/chart";
import { decodeText } from "@rhythmkit/chart/format";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import {
  codes,
  gridChart,
  gridNote,
  laneChart,
  laneNote,
  songOf,
} from "../../../test/support/songs.ts";
import { filesOf, mp3, ogg, png, sm } from "../test/files.ts";
import { FORMATS, readSongs, writeSong } from "./index.ts";

const IDS = FORMATS.map(({ id }) => id);
/** Off any beat, so that no format is right by luck. */
const timesOf = (count) =>
  Array.from({ length: count }, (_, i) => 0.7311 + i * 0.3137 + (i % 3) * 0.0171);
const chartOf = (name, count) =>
  laneChart(
    timesOf(count).map((time, i) => laneNote(time, i % 4)),
    { name },
  );
const media = {
  audio: "tide.ogg",
  cover: "art.png",
  assets: filesOf({ "tide.ogg": ogg("tide"), "art.png": png("art") }),
};
const tide = songOf([chartOf("Easy", 12), chartOf("Hard", 30)], {
  id: "tide",
  title: "High Tide",
  ...media,
});

function readBack({ files }, options) {
  const inFolder = new Map([...files].map(([path, bytes]) => [`High Tide/${path}`, bytes]));
  const { songs, failures } = readSongs(inFolder, options);
  expect(failures).toEqual([]);
  return songs;
}
const paths = (song, format, options) => [...writeSong(song, format, options).files.keys()].sort();

const foundAs = (id) => (id === "fnf-v-slice" ? "fnf" : id);

describe.each(IDS)("from %s", (from) => {
  test.each(IDS)("to %s, every chart keeps its times and its audio", (to) => {
    const sources = readBack(writeSong(tide, from));
    expect(new Set(sources.map(({ format }) => format))).toEqual(new Set([foundAs(from)]));
    const before = structuredClone(sources);
    const songs = sources.flatMap(({ song }) => readBack(writeSong(song, to)));
    expect(sources).toEqual(before);

    const chartsOf = (found) => found.flatMap(({ song }) => song.charts);
    expect(chartsOf(songs).map(({ notes }) => notes.length)).toEqual([12, 30]);
    chartsOf(songs).forEach(({ notes }, chart) => {
      const wanted = chartsOf(sources)[chart].notes;
      for (const [i, { time }] of notes.entries())
        expect(Math.abs(time - wanted[i].time)).toBeLessThanOrEqual(0.001);
    });
    for (const { song, format } of songs) {
      expect(format).toBe(foundAs(to));
      expect(song.assets.get(song.audio)).toEqual(ogg("tide"));
    }
  });
});

test.each([
  ["map-json", ["cover.png", "map.json", "tide.ogg"]],
  ["map-zip", ["High Tide.zip"]],
  ["sspm", ["High Tide [Easy].sspm", "High Tide [Hard].sspm"]],
  ["sound-space-txt", ["High Tide [Easy].txt", "High Tide [Hard].txt", "High Tide.ogg"]],
  ["ssc", ["High Tide.ssc", "art.png", "tide.ogg"]],
  ["twx", ["High Tide.ogg", "High Tide_easy.tw4", "High Tide_hard.tw4", "jacket.png"]],
  [
    "fnf",
    [
      "data/high-tide/high-tide-easy.json",
      "data/high-tide/high-tide-hard.json",
      "songs/high-tide/Inst.ogg",
      "weeks/high-tide.json",
    ],
  ],
])("%s has the names that its game looks for", (format, names) => {
  expect(paths(tide, format)).toEqual(names);
});

describe.each(IDS)("%s", (format) => {
  test("keeps apart charts with one name", () => {
    const song = { ...tide, charts: [chartOf("Hard", 5), chartOf("hard", 6), chartOf("Hard", 7)] };
    const charts = readBack(writeSong(song, format)).flatMap((found) => found.song.charts);
    expect(charts.map(({ notes }) => notes.length).sort()).toEqual([5, 6, 7]);
  });

  test.each(["../../x", "C:\\x", "/etc/x", "..", "con", "", "猫".repeat(300), "__proto__"])(
    "makes safe paths of %j",
    (text) => {
      const [audio, cover] = [`${text}.ogg`, `${text}.png`];
      const assets = new Map([
        [audio, ogg("tide")],
        [cover, png()],
      ]);
      const song = songOf([chartOf(text, 2), chartOf(text, 3)], {
        id: text,
        title: text,
        audio,
        cover,
        assets,
      });
      const written = writeSong(song, format);
      for (const part of [...written.files.keys()].flatMap((path) => path.split("/"))) {
        expect(part).not.toMatch(/^\.|^$|[\\:]|^con(\.|$)/);
        expect(Buffer.byteLength(part)).toBeLessThanOrEqual(255);
      }
      const songs = readBack(written).map((found) => found.song);
      expect(songs.flatMap(({ charts }) => charts)).toHaveLength(2);
      for (const each of songs) expect(each.assets.get(each.audio)).toEqual(ogg("tide"));
    },
  );

  test("reports audio that was never loaded, once", () => {
    const { losses } = writeSong({ ...tide, cover: undefined, assets: new Map() }, format);
    expect(losses.filter(({ code }) => /missing-file|audio/.test(code))).toMatchObject([
      { code: "missing-file", count: 1 },
    ]);
  });

  test("names no file that it does not hold, and blames the format for none of them", () => {
    const tags = "#MUSIC:a.ogg;#BANNER:bn.png;#JACKET:j.png;";
    const [{ song: simfile }] = readSongs(filesOf({ "a.sm": sm("A", tags) })).songs;
    const textured = songOf(gridChart([{ ...gridNote(1, 0, 0), texture: "cube.png" }]), {
      vocals: ["v.ogg"],
      video: "v.ogv",
      events: [{ time: 0, type: "bg_image", file: "city.png", fade: 0, dim: 0 }],
    });
    for (const song of [simfile, textured]) {
      const before = structuredClone(song);
      const written = writeSong(song, format);
      expect(readBack(written).flatMap((found) => codes(found.warnings))).toEqual([]);
      expect(codes(written.losses)).toContain("missing-file");
      expect(codes(written.losses).join()).not.toMatch(/(cover|video|vocals|attachments)-dropped/);
      expect(song).toEqual(before);
    }
  });

  test("reports audio that the game cannot play", () => {
    const song = { ...tide, audio: "a.flac", assets: filesOf({ "a.flac": "fLaC" }) };
    expect(codes(writeSong(song, format).losses)).toContain("unplayable-audio");
  });

  test("writes a song without charts, or says that it did not", () => {
    const written = writeSong({ ...tide, charts: [] }, format);
    expect(readBack(written)).toHaveLength(codes(written.losses).includes("no-charts") ? 0 : 1);
  });

  test("refuses a note at a huge time", () => {
    const song = songOf(laneChart([laneNote(1e12)]));
    expect(errorOf(() => writeSong(song, format)).code).toBe("limit-exceeded");
  });
});

test("a simfile keeps every file that it names, inside its own folder", () => {
  const tags = "#MUSIC:a.ogg;#BANNER:../bn.png;#BACKGROUND:art/bn.png;#CDTITLE:../cd.png;";
  const files = {
    "A/a.sm": sm("A", tags),
    "A/a.ogg": ogg(),
    "bn.png": png("1"),
    "A/art/bn.png": png("2"),
    "cd.png": png("3"),
  };
  const [{ song }] = readSongs(filesOf(files)).songs;
  const [{ song: copy, warnings }] = readBack(writeSong(song, "ssc"));
  expect(warnings).toEqual([]);
  const contents = (each) => namedFiles(each).map((name) => each.assets.get(name));
  expect(contents(copy)).toEqual(contents(song));
});

test("a picture that StepMania finds by its name is copied, and is no loss", () => {
  const [{ song }] = readSongs(filesOf({ "a.sm": sm(), "a-bg.png": png() })).songs;
  const { files, losses } = writeSong(song, "sm");
  expect([[...files.keys()].sort(), losses]).toEqual([["Tide.sm", "a-bg.png"], []]);
});

test("a chart's own audio must be playable too", () => {
  const song = songOf([{ ...chartOf("Hard", 1), audio: "b.flac" }], {
    assets: filesOf({ "b.flac": "fLaC" }),
  });
  expect(codes(writeSong(song, "ssc").losses)).toContain("unplayable-audio");
});

test("Open Rhythm is not given what it cannot use", () => {
  const assets = new Map([
    ...tide.assets,
    ...filesOf({ "v.avi": "x", "bn.png": png(), "v.ogg": ogg() }),
  ]);
  const extras = {
    video: "v.avi",
    attachments: ["bn.png"],
    vocals: ["v.ogg"],
    source: { format: "sm" },
  };
  const { files, losses } = writeSong({ ...tide, ...extras, assets }, "map-json");
  expect([...files.keys()].sort()).toEqual(["cover.png", "map.json", "tide.ogg"]);
  expect(codes(losses)).toEqual(
    expect.arrayContaining(["video-dropped", "attachments-dropped", "vocals-dropped"]),
  );
});

test("Psych Engine is told the difficulties, and gets the vocals", () => {
  const assets = filesOf({ "a.mp3": mp3(), "v.ogg": ogg() });
  const { files, losses } = writeSong(
    { ...tide, audio: "a.mp3", vocals: ["v.ogg"], assets },
    "fnf",
  );
  const week = JSON.parse(decodeText(files.get("weeks/high-tide.json")));
  expect([week.songs[0][0], week.difficulties]).toEqual(["High Tide", "Easy, Hard"]);
  expect(files.get("songs/high-tide/Voices.ogg")).toEqual(ogg());
  expect(codes(losses)).toContain("unplayable-audio");
});

test("copies of the audio count against the size limit", () => {
  const write = (zipBytes) => writeSong(tide, "sspm", { limits: { zipBytes } });
  const size = 2 * (ogg("tide").length + png("art").length);
  expect(write(size).files.size).toBe(2);
  expect(errorOf(() => write(size - 1)).code).toBe("limit-exceeded");
});

describe("lanes", () => {
  const lanesIn = (format, lanes, options) =>
    readBack(writeSong(songOf(laneChart([laneNote(1)], { lanes })), format, options))[0].song
      .charts[0].lanes;

  test("are the nearest count that the game plays, or the one asked for", () => {
    expect([
      lanesIn("ssc", 1),
      lanesIn("ssc", 11),
      lanesIn("twx", 3),
      lanesIn("twx", 8),
      lanesIn("fnf", 5),
    ]).toEqual([3, 12, 4, 6, 4]);
    for (const lanes of FORMATS.find(({ id }) => id === "ssc").lanes)
      expect(lanesIn("ssc", 4, { lanes })).toBe(lanes);
  });

  test.each(["fnf", "twx", "sspm"])("that %s does not have are refused", (format) => {
    expect(errorOf(() => writeSong(tide, format, { lanes: 7 })).code).toBe("invalid-option");
  });
});

describe("the origin of a .txt", () => {
  const corner = (format) => songOf(gridChart([gridNote(1, 0, 0)]), { source: { format } });
  const convert = (from, to, options) => {
    const written = writeSong(corner(from), to, options);
    return [
      readBack(written)[0].song.charts[0].notes[0].x,
      codes(written.losses).includes("origin-assumed"),
    ];
  };

  test.each([
    ["sound-space-txt", "sspm"],
    ["sspm-v1", "sound-space-txt"],
  ])("is bottom-right from %s to %s, which is said, unless told otherwise", (from, to) => {
    expect(convert(from, to)).toEqual([2, true]);
    expect(convert(from, to, { origin: "bottom-right" })).toEqual([2, false]);
    expect(convert(from, to, { origin: "top-left" })).toEqual([0, false]);
  });

  test("is top-left to and from Open Rhythm", () => {
    expect(convert("sound-space-txt", "map-json")).toEqual([0, false]);
    expect(convert("map-json", "sound-space-txt")).toEqual([0, false]);
  });

  test("is not applied twice", () => {
    const [{ song }] = readSongs(filesOf({ "a.txt": "1,0|0|5" }), { origin: "bottom-right" }).songs;
    expect(readBack(writeSong(song, "sspm"))[0].song.charts[0].notes[0].x).toBe(2);
    expect(decodeText([...writeSong(song, "sound-space-txt").files.values()][0])).toContain(
      "0|0|5",
    );
  });
});

test("refuses a format that it does not know", () => {
  expect(errorOf(() => writeSong(tide, "constructor")).message).toMatch(/one of map-json/);
});
