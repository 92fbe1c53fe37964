import { createTiming } from "@rhythmkit/chart";
import { readSongs, writeSong } from "@rhythmkit/convert";
import { createConverter } from "@rhythmkit/convert/core";
import { readSsc } from "@rhythmkit/ssc";
import { smReader, sscReader } from "@rhythmkit/ssc/format";
import { describe, expect, test } from "vitest";
import { codes, laneChart, laneNote, songOf } from "./support/songs.ts";

const filesOf = (files) =>
  new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
const sm = (header = "#TITLE:Pier;") => `${header}#BPMS:0=60;#NOTES:dance-single::Hard:5::1000;`;
const DWI = "#TITLE:Dock;#BPM:60;#SINGLE:BASIC:1:2;";

test.each([
  [{ "A/a.dwi": DWI }, ["dwi Dock"]],
  [{ "A/a.dwi": DWI, "A/b.sm": sm() }, ["sm Pier"]],
  [{ "a.dwi": DWI, "b.dwi": DWI, "b.sm": sm(), "c.sm": sm() }, ["sm Pier", "sm Pier", "dwi Dock"]],
  [{ "Harbour Lights/steps.sm": sm("#TITLE: ;") }, ["sm Harbour Lights"]],
  [{ "A/a.txt": "#BPMS:0=170;", "A/b.txt": "Set #TITLE:x; and then #NOTES: as usual" }, []],
  [{ "A/steps.txt": sm() }, ["sm Pier"]],
])("finds the songs of folder %#", (files, found) => {
  const { songs, failures } = readSongs(filesOf(files));
  expect([songs.map(({ format, song }) => `${format} ${song.title}`), failures]).toEqual([
    found,
    [],
  ]);
});

test.each([
  ["Café.ogg", "Caf├⌐.ogg", true],
  ["Café.ogg", "Caf_.ogg", true],
  ["Caf?.ogg", "Café.ogg", true],
  ["Café.ogg", "Cafe.ogg", true],
  ["表示.ogg", "ò]Äª.ogg", true],
  ["Café.ogg", "Tea ü.ogg", false],
  ["a_song.ogg", "a_other_song.ogg", false],
])("#MUSIC:%s and the file %s", (tag, name, isFound) => {
  const files = { "A/a.sm": sm(`#MUSIC:${tag};`), [`A/${name}`]: "1", "A/preview.ogg": "2" };
  const [{ song, warnings }] = readSongs(filesOf(files)).songs;
  expect([song.audio === name, codes(warnings).includes("audio-replaced")]).toEqual([
    isFound,
    isFound,
  ]);
});

test("charts that name no difficulty take slots in the order of their ratings", () => {
  const stream = (name, perSecond) =>
    laneChart(
      Array.from({ length: 30 * perSecond }, (_, i) => laneNote(i / perSecond, i % 4)),
      { name },
    );
  const charts = [
    stream("Insane", 12),
    stream("Hard", 5),
    stream("Mild", 1),
    stream("Lunatic", 14),
  ];
  const [bytes] = writeSong(songOf(charts), "ssc").files.values();
  const slots = Buffer.from(bytes)
    .toString()
    .match(/(?<=DIFFICULTY:)\w+/g);
  expect(slots).toEqual(["Challenge", "Hard", expect.stringMatching(/Beginner|Easy/), "Edit"]);
});

test("a stretch that is a little off the beat is bent onto it once", () => {
  const times = Array.from({ length: 60 }, (_, i) => 1 + i / 4 + (i < 20 || i >= 40 ? 0.008 : 0));
  const chart = laneChart(
    times.map((time) => laneNote(time)),
    { timing: createTiming(240) },
  );
  const [bytes] = writeSong(songOf(chart), "ssc").files.values();
  const [{ notes, timing }] = readSsc(bytes).song.charts;
  expect(notes).toMatchObject(
    times.map((time, i) => ({ beat: 4 + i, time: expect.closeTo(time, 3) })),
  );
  expect(timing.tempos.map(({ bpm }) => Math.round(bpm))).toEqual([240, 248, 240, 233, 240]);
});

test("lint names what StepMania plays wrongly", () => {
  const chart = (type, rows) => `#NOTEDATA:;#STEPSTYPE:${type};#DIFFICULTY:Hard;#NOTES:${rows};`;
  const text = chart("pump-single", "X") + chart("pump-single", "1") + chart("kazoo", "1");
  expect(codes(sscReader.format.lint(readSsc(text).song))).toEqual([
    "stepf2-notes",
    "duplicate-difficulty",
    "unknown-steps-type",
  ]);
  expect(smReader.format.lint(readSsc(sm()).song)).toEqual([]);
});

describe("rewriting", () => {
  /** What the first file's reader changes, by path. */
  function rewrite(files, edit, options) {
    let changed: Map<string, Uint8Array>;
    const capturing = (reader) => ({
      ...reader,
      read(group, folder, readerOptions) {
        changed ??= reader.rewrite(group, folder, edit, readerOptions);
        return reader.read(group, folder, readerOptions);
      },
    });
    const readers = [sscReader, smReader].map(capturing);
    const { failures } = createConverter({ readers, writers: [] }).readSongs(
      filesOf(files),
      options,
    );
    if (failures[0]) throw new Error(failures[0].error.message);
    return Object.fromEntries([...changed].map(([path, bytes]) => [path, Buffer.from(bytes)]));
  }

  const SSC = `#VERSION:0.83;\r
#TITLE:Tide; // the name\r
#TITLETRANSLIT:Taido;\r
#MUSIC:a.mp3;\r
#OFFSET: -0.100000 // by ear\r
;\r
#BPMS:0.000=120.000, // slow\r
4.000=150.5;\r
#STOPS:1=0.5;#ATTACKS:TIME=2:END=4:MODS=2x;\r
#NOTEDATA:;#STEPSTYPE:pump-single;#OFFSET:0;#BPMS:0=60;#SPEEDS:0=2=4=1,1=1=4=0;#NOTES:\r
1[0]{2|h|0|0}000 // 10000\r
03\r
,\r
000011\r
;\r
`;

  test.each([
    [{ shift: 0.009 }, { "-0.100000": "-0.109000", "OFFSET:0;": "OFFSET:-0.009;" }],
    [
      { rate: 2, renamed: { "a.mp3": "a.ogg" } },
      {
        "a.mp3": "a.ogg",
        "-0.100000": "-0.050000",
        "120.000": "240.000",
        150.5: "301.0",
        "1=0.5": "1=0.25",
        "TIME=2:END=4": "TIME=1:END=2",
        "0=60": "0=120",
        "0=2=4=1": "0=2=2=1",
      },
    ],
    [
      { mirror: "reverse" },
      { "1[0]{2|h|0|0}000": "000{2|h|0|0}1[0]", "\n03\r": "\n00030\r", "000011": "100001" },
    ],
    [
      { set: { title: "Ebb; #1", artist: "Bo" } },
      { "#TITLE:Tide": "#ARTIST:Bo;\r\n#TITLE:Ebb\\; #1", Taido: "" },
    ],
  ])("%j changes nothing else", (edit, changes) => {
    const wanted = Object.entries(changes).reduce(
      (text, [from, to]) => text.replace(from, to),
      SSC,
    );
    expect(rewrite({ "A/a.ssc": SSC }, edit)["A/a.ssc"].toString()).toBe(wanted);
  });

  test("twins follow, and other songs do not", () => {
    const files = {
      "a.ssc": SSC,
      "A.SM": sm(),
      "old.sm": sm("#TITLE:Tide;#MUSIC:a.mp3;#OFFSET:;"),
      "other.sm": sm(),
    };
    const changed = rewrite(files, { shift: -0.5 });
    expect(Object.keys(changed).sort()).toEqual(["A.SM", "a.ssc", "old.sm"]);
    expect(changed["A.SM"].toString()).toBe(`#OFFSET:0.500;\n${sm()}`);
    expect(changed["old.sm"].toString()).toContain("#OFFSET:0.500;");
  });

  test.each([
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le"), undefined],
    ["Shift JIS", (text) => Buffer.from(text.replace("Pier", "\x95\\"), "latin1"), "shift_jis"],
    ["junk bytes", (text) => Buffer.from(text.replace("Pier", "\xff\xe3"), "latin1"), undefined],
    ["lone CRs", (text) => Buffer.from(`// note\r${text.replaceAll(";", ";\r")}`), undefined],
  ])("keeps %s", (_, encode, encoding) => {
    const at = (offset) => encode(sm(`#TITLE:Pier;#OFFSET:${offset};`));
    expect(rewrite({ "a.sm": at("0.010") }, { shift: 0.01 }, { encoding })).toEqual({
      "a.sm": at("0.000"),
    });
  });

  test("refuses a field that has no tag", () => {
    expect(() => rewrite({ "a.sm": sm() }, { set: { hue: 0.5 } })).toThrow(/hue/);
  });
});
