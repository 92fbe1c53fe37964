import fc from "fast-check";
import { expect, test } from "vitest";
import { errorOf, expectSurvivesDamage, savedForms } from "../../../../test/support/bad-input.ts";
import { codes, gridChart, gridNote, songOf } from "../../../../test/support/songs.ts";
import {
  parseSoundSpaceText,
  readSoundSpaceText,
  serializeSoundSpaceText,
  writeSoundSpaceText,
} from "../index.ts";

const MAP = "123456789012345,0|1|500,.5|-.875|750";
const NOTES = [gridNote(0.5, 0, 1), gridNote(0.75, 0.5, -0.875)];
const textOf = (bytes) => new TextDecoder().decode(bytes);
const mapOf = (notes, id = "7") => songOf(gridChart(notes, { name: "" }), { id, title: id });

test("reads the id, and takes the title from the file name", () => {
  const { song, warnings } = readSoundSpaceText(MAP, { fileName: "maps/Drift.TXT" });
  expect(warnings).toEqual([]);
  expect(song).toMatchObject({ id: "123456789012345", title: "Drift", charts: [{ notes: NOTES }] });
  expect(song.source).toEqual({ format: "sound-space-txt", origin: "top-left" });
});

test("the bottom-right origin turns the map half way round", () => {
  const { song } = readSoundSpaceText("7,0|1.1|500", { origin: "bottom-right" });
  expect(song.charts[0].notes).toEqual([gridNote(0.5, 2, 0.9)]);
  expect(textOf(writeSoundSpaceText(song).bytes)).toBe("7,2|0.9|500");
  expect(errorOf(() => readSoundSpaceText(MAP, { origin: "centre" })).code).toBe("invalid-option");
});

test.each(savedForms(`${MAP.replaceAll(",", ",\n")}\n`))("reads the same with %s", (_, bytes) => {
  expect(readSoundSpaceText(bytes)).toEqual(readSoundSpaceText(MAP));
});

test.each([
  [`${MAP},`, "blank-entry"],
  ["7,,0|1|500, ,.5|-.875|750", "blank-entry"],
  ["7,0| 1|500,.5|-.875|750", "repaired-entry"],
  ["7,|1|500,.5|-.875|750", "repaired-entry"],
  ["7,0|1|500,.5|-.875|750\n\nthanks for playing", "repaired-entry"],
  ["7,0x1|1.0.2|500ms,.5|-.875|750", "repaired-entry"],
  ["7,0|1|500,|2|2|600,.5|-.875|750", "invalid-entry"],
  ["7,0|1|500,1|600,1|1|-,1e999|1|1,.5|-.875|750", "invalid-entry"],
  ["7,.5|-.875|750,0|1|500", "unsorted-notes"],
  ["0|1|500,.5|-.875|750", "missing-id"],
])("reads %j with a warning", (text, code) => {
  const { song, warnings } = readSoundSpaceText(text);
  expect(song.charts[0].notes).toEqual(NOTES);
  expect(codes(warnings)).toEqual([code]);
});

test("keeps exact duplicates", () => {
  expect(readSoundSpaceText("7,1|1|5,1|1|5").song.charts[0].notes).toHaveLength(2);
});

test.each([
  ["", "wrong-format"],
  ["Thanks for playing, and have fun", "wrong-format"],
  ["two\nlines", "wrong-format"],
  ['{"notes":[1,2]}', "wrong-format"],
  ['{"notes":[]}', "wrong-format"],
  ["SS+m,1|1|1", "wrong-format"],
  ["ssmapv2`1", "unsupported-version"],
])("refuses %j", (text, code) => {
  expect(errorOf(() => readSoundSpaceText(text)).code).toBe(code);
});

test.each([
  ["notes", 2],
  ["seconds", 0.75],
  ["textBytes", MAP.length],
])("the limit on %s", (name, most) => {
  const read = (limit) => readSoundSpaceText(MAP, { limits: { [name]: limit } });
  expect(read(most).song.charts[0].notes).toEqual(NOTES);
  expect(errorOf(() => read(most * 0.99)).code).toBe("limit-exceeded");
});

test("read(write(song)) is the song, from either origin", () => {
  const coordinate = fc.integer({ min: -1e6, max: 3e6 }).map((n) => n / 1e6);
  const note = fc.tuple(fc.integer({ min: -5000, max: 86_400_000 }), coordinate, coordinate);
  const origins = fc.constantFrom("top-left", "bottom-right");
  const property = fc.property(
    fc.array(note),
    fc.stringMatching(/^[\w-]+$/),
    origins,
    (list, id, origin) => {
      const notes = list.sort((a, b) => a[0] - b[0]).map(([ms, x, y]) => gridNote(ms / 1000, x, y));
      const song = mapOf(notes, id);
      const { bytes, losses } = writeSoundSpaceText(song, { origin });
      expect(losses).toEqual([]);
      const source = { format: "sound-space-txt", origin };
      expect(readSoundSpaceText(bytes, { origin }).song).toEqual({
        ...song,
        bpm: expect.any(Number),
        source,
      });
    },
  );
  fc.assert(property);
});

test("writes whole milliseconds, short decimals and an id that stays an id", () => {
  const { bytes, losses } = writeSoundSpaceText(
    mapOf([gridNote(1.0004, Math.fround(0.67), 2)], "a,1|1|1"),
  );
  expect(textOf(bytes)).toBe("a_1_1_1,0.67|2|1000");
  expect(codes(losses)).toEqual(["id-changed"]);
});

test("parse and serialize keep entries that are not notes", () => {
  const text = "7,2|0|900,|2|2|600,fade out,0.5|1|20.5";
  expect(textOf(serializeSoundSpaceText(parseSoundSpaceText(text)))).toBe(text);
});

test("damage gives a song or a ChartError", () => {
  expectSurvivesDamage(readSoundSpaceText, new TextEncoder().encode(MAP));
});
