import { expect, test } from "vitest";
import { errorOf, savedForms } from "../../../../test/support/bad-input.ts";
import { readDwi } from "../index.ts";

const songOf = (text) => readDwi(`#BPM:120;${text}`).song;
const brief = ({ lane, beat, endBeat }) =>
  `${lane}@${Math.round(beat * 48)}${endBeat ? `-${Math.round(endBeat * 48)}` : ""}`;

test.each([
  ["SINGLE", "4 2 0 5 ? B", "0@0 1@24 0@120 3@120"],
  [
    "SINGLE",
    "(44)[44]{44}`44'44",
    [0, 12, 24, 32, 40, 43, 46, 47, 48, 72].map((t) => `0@${t}`).join(" "),
  ],
  ["SINGLE", "(<48>2)6", "0@0 2@0 1@12 3@24"],
  ["SINGLE", "<402>66", "0@0 1@2 3@3 3@27"],
  ["SINGLE", "7!4 0 4", "0@0-48 2@0"],
  ["SINGLE", "<4!46>4!44", "0@0-24 3@0 0@48"],
  ["SINGLE", "4!42", "1@24"],
  ["SOLO", "MF6", "1@0 4@0 1@24 2@24 5@48"],
  ["DOUBLE", "(04:6", "7@0 0@12"],
])("%s %s", (style, steps, notes) => {
  expect(songOf(`#${style}:BASIC:1:${steps};`).charts[0].notes.map(brief).join(" ")).toBe(notes);
});

test.each([
  ["#TITLE:Re:Tide (Short) -Mix-;", { title: "Re:Tide (Short)", subtitle: "-Mix-" }],
  ["#TITLE:A\\B\\;#FILE:.\\a.mp3;", { title: "A\\B\\", audio: "a.mp3" }],
  ["#SAMPLESTART:1:02.5;", { previewStart: 62.5 }],
  ["#SAMPLESTART:1500;", { previewStart: 1.5 }],
  ["#SAMPLESTART:15.0;", { previewStart: 15, source: { format: "dwi" } }],
  ["#COUPLE:SMANIAC:9:2:2;", { charts: [{ name: "Challenge", level: 9, lanes: 8 }] }],
])("%s", (text, song) => {
  expect(songOf(text)).toMatchObject(song);
});

const TIMED =
  "#BPM:120;\n#GAP:250;\n#CHANGEBPM:4=60,6=0;\n#FREEZE:4=500;\n#SINGLE:BASIC:1:\n404040;\n";

test.each([["as it is", TIMED], ...savedForms(TIMED)])("keeps time %s", (_, input) => {
  expect(readDwi(input).song.charts[0].notes.map(({ time }) => time)).toEqual([0.25, 0.75, 2.25]);
});

test("text that is not UTF-8 is Western", () => {
  const { song, warnings } = readDwi(Buffer.from("#TITLE:Caf\xe9;#BPM:90;", "latin1"));
  expect([song.title, warnings]).toEqual(["Café", []]);
});

test("refuses other text, and too many notes", () => {
  expect(errorOf(() => readDwi("hello")).code).toBe("wrong-format");
  const limits = { notes: 2 };
  expect(errorOf(() => readDwi("#SINGLE:BASIC:1:222;", { limits })).code).toBe("limit-exceeded");
});
