import { describe, expect, test } from "vitest";
import { errorOf, expectSurvivesDamage, savedForms } from "../../../test/support/bad-input.ts";
import { codes } from "../../../test/support/songs.ts";
import { readSsc, writeSm, writeSsc } from "./index.ts";

const lines = (rows) => rows.replaceAll(" ", "\n");
const ssc = (rows, song = "#BPMS:0=60;", chart = "") =>
  `${song}#NOTEDATA:;#STEPSTYPE:dance-single;${chart}#NOTES:\n${lines(rows)}\n;`;
const sm = (header, fields = "dance-single::Hard:5") => `${header}#NOTES:${fields}::1;`;
const chartOf = (text) => readSsc(text).song.charts[0];
const brief = ({ kind, lane, time, duration }) =>
  `${kind}${lane}@${time}${duration ? `+${duration}` : ""}`;
const notesOf = (text) => chartOf(text).notes.map(brief).join(" ");

const FULL = `#VERSION:0.83;
#TITLE:Café\\: 夜;
#ARTIST:Nobody;
#BANNER:bn.png;
#JACKET:jacket.png;
#MUSIC:song.ogg;
#OFFSET:-0.5;
#BPMS:0=120,
8=240;
#STOPS:1=0.25;
#WARPS:2=1;
#LABELS:4=Drop;
#BGCHANGES:0=bg.avi=1.000=0=0=0,
99999=-nosongbg-=1.000=0=0=0;
#KEYSOUNDS:a.wav,b.wav;
#MYSTERY:1:2;
// first chart
#NOTEDATA:;
#STEPSTYPE:techno-single4;
#DIFFICULTY:Hard;
#METER:9;
#CREDIT:Someone;
#MUSIC:hard.ogg;
#NOTES2:
1[0]000
020K[1]
M000
0300
, // measure 1
L00F
;
`;

describe("a whole file", () => {
  test("fills the model", () => {
    const { song, warnings } = readSsc(FULL, { fileName: "pack/night.ssc" });
    expect(warnings).toEqual([]);
    expect(song).toMatchObject({
      id: "night",
      title: "Café: 夜",
      bpm: 120,
      audio: "song.ogg",
      cover: "jacket.png",
      attachments: ["bn.png", "bg.avi", "a.wav", "b.wav"],
      charts: [{ name: "Hard", level: 9, authors: ["Someone"], audio: "hard.ogg" }],
    });
    expect(notesOf(FULL)).toBe("tap0@0.5 hold1@1+0.75 fake0@1.75 lift0@2.25 fake3@2.25");
  });

  test("comes back whole from the writer", () => {
    const { song } = readSsc(FULL);
    const { bytes, losses } = writeSsc(song);
    expect(losses).toEqual([]);
    expect(readSsc(bytes)).toEqual({ song, warnings: [] });
  });

  test.each([
    ...savedForms(FULL),
    ["lower-case tags", FULL.replace(/^#\w+/gm, (name) => name.toLowerCase())],
    ["blank lines throughout", FULL.replace(/([\d;])\n/g, "$1\n\n")],
    ["lone CRs", FULL.replaceAll("\n", "\r")],
  ])("reads the same with %s", (_, input) => {
    expect(readSsc(input)).toEqual(readSsc(FULL));
  });

  test.each([FULL, sm("#BPMS:0=120,1=-60,2=90;#STOPS:3=-1;")])("survives damage (%#)", (text) => {
    const convert = (bytes) => [writeSsc, writeSm].map((write) => write(readSsc(bytes).song));
    expectSurvivesDamage(convert, Buffer.from(text));
  });

  test("is a song without charts", () => {
    expect(readSsc("#TITLE:Loop;#BPMS:0=140;").song).toMatchObject({ bpm: 140, charts: [] });
  });
});

test.each([
  ["10 01 , , 1", "tap0@0 tap1@2 tap0@8", []],
  ["1,,01", "tap0@0 tap1@4", []],
  ["4 K 3 0", "roll0@0+2", []],
  ["0[1]1[2]1", "tap1@0 tap2@0", []],
  ["2 M 3 0", "mine0@1", ["unmatched-tail", "unclosed-hold"]],
  ["m1001", "tap1@0", ["unknown-note", "extra-columns"]],
  [`1 M${" 0".repeat(382)}`, "mine0@0", ["stacked-notes"]],
  [`0 0 0 1${" 0".repeat(124)}`, `tap0@${4 / 48}`, []],
])("rows, case %#", (rows, notes, warnings) => {
  expect(notesOf(ssc(rows))).toBe(notes);
  expect(codes(readSsc(ssc(rows)).warnings)).toEqual(warnings);
});

test("a routine lays the second player over the first", () => {
  const text = ssc("21 0 3 0 & 0M 1 0 1", undefined, "#STEPSTYPE:dance-routine;");
  expect(notesOf(text)).toBe("hold0@0+2 mine1@0 tap0@3");
  expect(readSsc(writeSsc(readSsc(text).song).bytes).song.charts[0].notes).toEqual(
    chartOf(text).notes,
  );
});

test.each([
  ["#BPMS:0=60;#DELAYS:1=2;#STOPS:1=4;", "", "tap0@0 tap0@3 tap0@8 tap0@9"],
  ["#BPMS:0=60;#WARPS:1=2;#STOPS:2=1;", "", "tap0@0 fake0@1 tap0@1 tap0@2"],
  ["#BPMS:2=30;#BPMS:1=60;#FAKES:0=1;", "", "fake0@0 tap0@1 tap0@2 tap0@4"],
  ["#OFFSET:1;#BPMS:0=30;", "#SCROLLS:0=2;", "tap0@-1 tap0@0 tap0@1 tap0@2"],
  ["#BPMS:0=60;", "#OFFSET:5;#BPMS:0=0;", "tap0@0 tap0@1 tap0@2 tap0@3"],
  ["#VERSION:0.6;#BPMS:0=60;#WARPS:1=2;", "#BPMS:0=9;", "tap0@0 fake0@1 tap0@1 tap0@2"],
  ["#BPMS: 0 = 6e1 ,1=2=3,,1.999=+120;", "", "tap0@0 tap0@1 tap0@2 tap0@2.5"],
])("timing %s with chart timing %j", (song, chart, notes) => {
  expect(notesOf(ssc("1 1 1 1", song, chart))).toBe(notes);
});

test.each([
  ["#BPMS:0=120,4=-120,6=120;", { warps: [{ beat: 4, beats: 4 }] }],
  ["#BPMS:0=120;#FREEZES:1=-1;", { warps: [{ beat: 1, beats: 2 }], stops: [] }],
  [
    "#BPMS:0=60;#STOPS:1=-2,2=3;",
    { warps: [{ beat: 1, beats: 1 }], stops: [{ beat: 2, seconds: 2 }] },
  ],
  [
    "#BPMS:0=60,1=1e8,3=90;",
    { warps: [{ beat: 1, beats: 2 }], tempos: [{ bpm: 60 }, { bpm: 90 }] },
  ],
  ["#BPMS:0=60,1=-60;", { warps: [{ beat: 1, beats: 99_999_998 }] }],
  ["#BPMS:0=1;#BPMS:0=60;#STOPS:-1=2;#WARPS:1=1;", { start: 2, tempos: [{ bpm: 60 }], warps: [] }],
])(".sm timing %s", (header, timing) => {
  expect(chartOf(sm(header)).timing).toMatchObject(timing);
});

test.each([
  ["dance-single::MANIAC:", { name: "Hard", level: 1, lanes: 4 }],
  ["para:Smaniac:hard:9", { name: "Challenge", lanes: 5 }],
  ["pump-double:Mine:Edit:9", { name: "Mine", lanes: 10 }],
  ["one-key::?:5", { name: "Medium", lanes: 1 }],
])(".sm chart %s", (fields, chart) => {
  expect(chartOf(sm("", fields))).toMatchObject(chart);
});

test.each([
  ["#TITLE:Re:Zero;", "text-skipped"],
  ["#TITLE:a\n#ARTIST:b;", "missing-semicolon"],
  ["#OFFSET:0,5;", "invalid-number"],
  ["#BPMS:0=120=3;", "invalid-timing"],
  ["#NOTEDATA:;#METER:1;", "incomplete-chart"],
  ["#NOTES:dance-single:1000;", "incomplete-chart"],
  [sm(""), "missing-bpm"],
])("%j warns of %s", (text, code) => {
  expect(codes(readSsc(text).warnings)).toEqual([code]);
});

test.each(["1e308", "-1e39", "1e-320"])("%s, which the game cannot hold, is read as 0", (value) => {
  const withNumber = (number) =>
    sm(`#BPMS:0=120,4=-120,5=${number};#STOPS:${number}=1,7=${number};`);
  const { song, warnings } = readSsc(withNumber(value));
  expect(song.charts[0].timing).toEqual(chartOf(withNumber(0)).timing);
  expect(codes(warnings)).toContain("invalid-number");
});

test.each([
  ["notes", 2, ssc("22 33")],
  ["lanes", 4, ssc("1")],
  ["seconds", 2, ssc("2 3")],
  ["textBytes", 9, "#TITLE:a;"],
])("the %s limit holds at %d and not below", (name, at, text) => {
  expect(readSsc(text, { limits: { [name]: at } }).song).toBeDefined();
  expect(errorOf(() => readSsc(text, { limits: { [name]: at - 1 } })).code).toBe("limit-exceeded");
});
