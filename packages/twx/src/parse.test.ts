import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf, expectSurvivesDamage, savedForms } from "../../../test/support/bad-input.ts";
import { codes } from "../../../test/support/songs.ts";
import { entry, fileOf, read, SAMPLE_NAME, sample } from "../test/support.ts";
import { parseTwx, readTwx, serializeTwx, writeTwx } from "./index.ts";

const textOf = (bytes) => new TextDecoder().decode(bytes);

describe("parseTwx and serializeTwx", () => {
  it("give back a file in their own layout byte for byte", () => {
    expect(textOf(serializeTwx(parseTwx(sample)))).toBe(sample);
  });

  it("keep unknown data at every level", () => {
    const key = fc.oneof(
      fc.constantFrom("__proto__", "constructor"),
      fc.string().map((s) => `x${s}`),
    );
    const unknown = fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }));
    fc.assert(
      fc.property(unknown, unknown, unknown, (top, metadata, note) => {
        const text = fileOf([entry(1, 1, 1, note)], { ...top, metadata });
        expect(JSON.stringify(parseTwx(serializeTwx(parseTwx(text))))).toBe(text);
        expect(read(writeTwx(read(text).song).bytes).chart).toEqual(read(text).chart);
      }),
    );
  });

  it.each([
    [1, "1.0"],
    [-2, "-2.0"],
    [10.25, "10.25"],
    [1e-7, "1.0e-7"],
    [1.5e-7, "1.5e-7"],
  ])("print the time %s as %s", (time, printed) => {
    expect(textOf(serializeTwx({ notes: [entry(1, time)] }))).toContain(
      `"Flick":0,"Time":${printed},"Speed":1.0,"StartLine":1.0,"EndLine":1.0,"PrevIDs":[0]`,
    );
  });
});

describe("files as people save them", () => {
  const clean = readTwx(sample, { fileName: SAMPLE_NAME });

  it.each(savedForms(sample))("reads the same with %s", (_, bytes) => {
    expect(readTwx(bytes, { fileName: SAMPLE_NAME })).toEqual(clean);
  });

  it("reads the same with a name in capitals", () => {
    expect(readTwx(sample, { fileName: "C:\\Songs\\lantern_HARD.TW5" })).toEqual(clean);
  });

  it("reads the same with keys in capitals, and says that they were", () => {
    const shouted = sample.replace(/"\w+":/g, (key) => key.toUpperCase());
    const { song, warnings } = readTwx(shouted, { fileName: SAMPLE_NAME });
    expect(song).toEqual(clean.song);
    expect(codes(warnings)).toEqual(["key-case"]);
  });

  it("takes a key in another case as unknown when the proper one is there", () => {
    const [note] = read(fileOf([entry(1, 1, 1, { time: 9 })])).notes;
    expect(note).toMatchObject({ time: 1, extra: { twx: { unknown: { time: 9 } } } });
  });
});

describe("bad input", () => {
  it("explains the spec page's square brackets", () => {
    const error = errorOf(() =>
      parseTwx('{\n"version":2,\n"metadata":\n[\n"level":4\n],\n"notes":[]}'),
    );
    expect(error).toMatchObject({ code: "invalid-json", where: "line 3" });
    expect(error.message).toMatch(/square brackets.*not JSON.*"metadata": \{/);
  });

  it.each([
    ["[]", "wrong-format", "got an array"],
    ['{"song":{}}', "wrong-format", "got nothing (at notes)"],
    ['{"notes":[', "invalid-json", "Expected valid JSON"],
    [fileOf([null]), "invalid-value", "got null (at notes[0])"],
    [fileOf([entry(1, "1")]), "invalid-value", 'a time in seconds, got "1" (at notes[0].Time)'],
    [fileOf([entry(1, 1, 1, { Mode: 0.5 })]), "invalid-value", "a whole number, got 0.5"],
    [fileOf([entry(1, 1, 1, { Color: [1] })]), "invalid-value", "red, green, blue and alpha"],
    [fileOf([entry(1, 1, 1, { PrevIDs: 0 })]), "invalid-value", "a list of note IDs, got 0"],
    [fileOf([], { metadata: [] }), "invalid-value", "an object, got an array (at metadata)"],
  ])("refuses %s", (text, code, message) => {
    expect(errorOf(() => readTwx(text))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  it("gives a song or a ChartError for damaged bytes", () => {
    expectSurvivesDamage((bytes) => writeTwx(read(bytes).song), Buffer.from(sample));
  });
});

describe("limits", () => {
  it.each([
    ["textBytes", Buffer.byteLength(sample)],
    ["notes", 7],
    ["lanes", 5],
    ["seconds", 3.85],
    ["jsonDepth", 4],
  ])("accepts %s at %s and no further", (name, most) => {
    const readWith = (limit) => read(Buffer.from(sample), { lanes: 5, limits: { [name]: limit } });
    expect(readWith(most).notes).toHaveLength(7);
    expect(errorOf(() => readWith(most - 0.01)).code).toBe("limit-exceeded");
  });

  it("stops parsing at the first note too many", () => {
    const text = fileOf([entry(1, 1), entry(2, 2), null]);
    expect(errorOf(() => parseTwx(text, { limits: { notes: 1 } })).where).toBe("notes[1]");
  });

  it("holds guessed lanes to the limit", () => {
    expect(read(fileOf([entry(1, 1, 64)]), {}).chart.lanes).toBe(64);
    expect(errorOf(() => readTwx(fileOf([entry(1, 1, 65)]))).code).toBe("limit-exceeded");
  });
});
