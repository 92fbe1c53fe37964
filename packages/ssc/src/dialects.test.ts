import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes } from "../../../test/support/songs.ts";
import { grooveStatsHash, parseSsc, readSsc, writeSm, writeSsc } from "./index.ts";

const simfile = (type, rows, header = "#BPMS:0=60;") =>
  `${header}#NOTEDATA:;#STEPSTYPE:${type};#NOTES:\n${rows.replaceAll(" ", "\n")}\n;`;
const brief = ({ kind, looksLike, lane, time, duration }) =>
  `${kind}${looksLike ? `-${looksLike}` : ""}${lane}@${time}${duration ? `+${duration}` : ""}`;
const notesOf = (input) => readSsc(input).song.charts[0].notes.map(brief).join(" ");
const textOf = ({ bytes }) => Buffer.from(bytes).toString();

describe("StepF2", () => {
  test.each([
    ["{1|h|0|0}1", "tap0@0 tap1@0", []],
    ["{2|n|1|0}{M|v|1|0} {3|n|1|0}", "fake-hold0@0+2 fake-mine1@0", []],
    [
      "XYZ1 xyz6 3333 HV",
      "tap0@0 tap1@0 tap2@0 tap3@0 hold0@1+1 hold1@1+1 hold2@1+1 hold3@1+1 tap0@3 tap1@3",
      [],
    ],
    ["{108}{10P}{10a}{000}1", "fake0@0 fake1@0 tap2@0 tap4@0", []],
    ["SS E0", "tap1@0", ["unknown-note"]],
    ["5{B|n|0|0}*1", "tap3@0", ["unknown-note"]],
    ["{0}1", "tap3@0", ["unknown-note"]],
  ])("%s", (rows, notes, warnings) => {
    const text = simfile("pump-single", rows);
    expect([notesOf(text), codes(readSsc(text).warnings)]).toEqual([notes, warnings]);
  });

  test("its letters mean nothing on a dance pad", () => {
    expect(notesOf(simfile("dance-single", "X6{1|s|0|0}1"))).toBe("tap2@0 tap3@0");
  });

  test("is written in plain characters, with what that loses", () => {
    const text = simfile("pump-single", "{2|n|1|0}0000 {3|n|1|0}000X 0{1|h|0|0}000 00000");
    const written = writeSsc(readSsc(text).song);
    expect(textOf(written)).toContain("20000\n30001\n01000");
    expect(notesOf(written.bytes)).toBe(notesOf(text));
    expect(codes(written.losses)).toEqual(["players-merged", "note-look-dropped", "hash-changed"]);
  });
});

test.each([writeSsc, writeSm])("a lights chart keeps its further columns (%#)", (write) => {
  const rows = "10000020 00000000 01000031 00000000";
  const { song, warnings } = readSsc(simfile("lights-cabinet", rows));
  expect(song.charts[0]).toMatchObject({ lights: true, lanes: 6, notes: { length: 2 } });
  const written = write(song);
  expect([warnings, written.losses]).toEqual([[], []]);
  expect(textOf(written)).toContain(rows.replaceAll(" ", "\n"));
});

test.each([
  ["1000 0100 0010 0001", "tap0@0 tap1@1 tap2@2"],
  ["2100 0020 0030 3000", "tap1@0 hold2@1+1"],
])("an absurd stop costs only the notes after it: %s", (rows, notes) => {
  const text = simfile("dance-single", rows, "#BPMS:0=60;#STOPS:2=1e7;");
  expect([notesOf(text), codes(readSsc(text).warnings)]).toEqual([notes, ["absurd-time"]]);
  expect(notesOf(writeSsc(readSsc(text).song).bytes)).toBe(notes);
});

test.each([
  ["tags", 3, "#TITLE:a;#;#;"],
  ["fields", 4, "#TITLE::::;"],
  ["fields", 4, "#BPMS:0=1,1=2;"],
  ["charts", 2, "#NOTES::::::;#NOTES::::::;"],
])("the %s limit holds at %d and not below", (name, at, text) => {
  for (const read of [readSsc, parseSsc]) {
    expect(read(text, { limits: { [name]: at } })).toBeDefined();
    expect(errorOf(() => read(text, { limits: { [name]: at - 1 } })).code).toBe("limit-exceeded");
  }
});

test.each([
  ["tags", "#;".repeat(16e6)],
  ["colons", `#X${":".repeat(32e6)}`],
  ["charts", "#NOTES:;".repeat(2e6)],
])("millions of %s are refused", (_, text) => {
  expect(errorOf(() => readSsc(`#TITLE:a;${text}`)).code).toBe("limit-exceeded");
});

test.each([
  ["1000 0000 0100 0000 0000 0000 0000 0000", "0=60", false],
  ["1000 0100 0000", "0.0001=60.0004", false],
  ["1000 0000 0000", "0=60", true],
  ["1000 0100 0010 0001 1000", "0=60", true],
  ["1000 , 0000", "0=60", true],
  ["1000,0100", "0=60", true],
  ["100", "0=60", true],
  ["2000", "0=60", true],
  ["1000", "0=60,1.01=90", true],
  ["1000", "4=90,0=60", true],
])("%s at %s: a changed GrooveStats hash is a loss", (rows, tempos, changes) => {
  const text = simfile("dance-single", rows, `#BPMS:${tempos};`);
  const hashOf = (input) => grooveStatsHash(parseSsc(input), 0);
  for (const write of [writeSsc, writeSm]) {
    const { bytes, losses } = write(structuredClone(readSsc(text).song));
    expect(hashOf(bytes) !== hashOf(text)).toBe(changes);
    expect(codes(losses)).toEqual(changes ? ["hash-changed"] : []);
  }
});
