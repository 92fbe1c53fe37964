import { describe, expect, test } from "vitest";
import { errorOf, expectSurvivesDamage } from "../../../test/support/bad-input.ts";
import {
  cell,
  customData,
  EVERY_TYPE,
  fullFile,
  join,
  PNG,
  str,
  u16,
  u32,
  u64,
  v1File,
  v2File,
} from "../test/files.ts";
import { parseSspm, readSspm, serializeSspm, writeSspm } from "./index.ts";

const RAW_COVER = join([1], u16(1), u16(2), [0, 4], u64(6), [1, 2, 3, 4, 5, 6]);
const nested = (depth) =>
  join(
    str("deep"),
    [12],
    ...Array(depth - 1).fill(join([12], u32(0), u16(1))),
    [1],
    u32(0),
    u16(0),
  );

test("gives every custom type and other markers", () => {
  const map = parseSspm(fullFile());
  expect(map.customData).toEqual(EVERY_TYPE.map(([, field]) => field));
  const values = [
    { type: "u8", value: 5 },
    { type: "text", value: "red" },
  ];
  expect(map.markerLists).toEqual([
    { name: "flash", types: ["u8", "text"], markers: [{ ms: 700, values }] },
  ]);
});

test.each([
  ["everything in version 2", fullFile({ trailer: str("exported") })],
  [
    "an unknown custom type",
    v2File({ custom: customData(join(str("a"), [1, 1]), join(str("b"), [99, 1])) }),
  ],
  ["notes out of order", v2File({ markers: [cell(1000, 1, 1), cell(20, 0, 0)] })],
  ["version 1 with a cover", v1File({ cover: join([2], u64(PNG.length), PNG) })],
  ["a raw cover and a trailer", v1File({ cover: RAW_COVER, trailer: "SSPy" })],
])("parse and serialize keep the bytes of %s", (_, bytes) => {
  expect(serializeSspm(parseSspm(bytes))).toEqual(bytes);
});

test.each([
  ["version 1", v1File({ cover: RAW_COVER })],
  ["version 2", fullFile()],
])("damaged %s gives a song that can be written, or a ChartError", (_, bytes) => {
  expectSurvivesDamage(readSspm, bytes);
  expectSurvivesDamage((input) => serializeSspm(parseSspm(input)), bytes);
  expectSurvivesDamage((input) => writeSspm(readSspm(input).song, { keepExtensions: true }), bytes);
});

test.each([
  ["version 1", v1File()],
  ["version 2", fullFile()],
])("%s cut off anywhere is truncated", (_, bytes) => {
  for (let length = 4; length < bytes.length; length++) {
    expect(errorOf(() => parseSspm(bytes.subarray(0, length))).code).toBe("truncated");
  }
});

test.each([
  [
    join('{"notes":[]}'),
    "wrong-format",
    'Expected the .sspm signature "SS+m", got "{"no" (at byte 0)',
  ],
  [join(), "wrong-format", "got nothing"],
  [join("SS+m", u16(3)), "unsupported-version", "got 3 (at byte 4)"],
  [v2File({ markers: [cell(0, 0, 0, 1)] }), "invalid-value", "type below 1, got 1"],
  [v2File({ markers: [join(u32(0), [0, 2, 0, 0])] }), "invalid-value", "flag from 0 to 1, got 2"],
  [v2File({ definitions: [join(str("ssp_note"), [1, 1, 0])] }), "invalid-value", 'got "u8"'],
  [v1File({ cover: [3] }), "invalid-value", "cover type from 0 to 2, got 3"],
  ["SS+m", "invalid-input", "Expected a Uint8Array"],
])("names the fault in bad file %#", (bytes, code, message) => {
  expect(errorOf(() => parseSspm(bytes))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test.each([
  [{ notes: [{ ms: 1.5, x: 0, y: 0 }] }, "a time in milliseconds"],
  [{ mapName: "x".repeat(65_536) }, "the map name"],
  [{ customData: [{ key: "k", type: "u64", value: "18446744073709551616" }] }, "64 bits"],
  [{ markerLists: [{ name: "m", types: ["u8"], markers: [{ ms: 0, values: [] }] }] }, "type u8"],
])("serialize refuses what does not fit: %#", (fields, message) => {
  const map = { ...parseSspm(v2File()), ...fields };
  expect(errorOf(() => serializeSspm(map)).message).toContain(message);
});

describe("limits", () => {
  const codeOf = (bytes, limits) => errorOf(() => readSspm(bytes, { limits })).code;

  test("a tiny file that claims four billion notes", () => {
    expect(codeOf(v1File({ count: 4e9 }))).toBe("limit-exceeded");
    expect(codeOf(v2File({ counts: [4e9, 4e9] }))).toBe("limit-exceeded");
    expect(codeOf(v1File({ count: 4e9 }), { notes: Infinity })).toBe("truncated");
  });

  test("notes, whatever the header counts", () => {
    const bytes = v2File({ counts: [1, 1] });
    expect(parseSspm(bytes, { limits: { notes: 3 } }).notes).toHaveLength(3);
    expect(codeOf(bytes, { notes: 2 })).toBe("limit-exceeded");
  });

  test("time", () => {
    expect(parseSspm(v2File({ markers: [cell(86_400_000, 0, 0)] })).notes).toHaveLength(1);
    expect(codeOf(v2File({ markers: [cell(86_400_001, 0, 0)] }))).toBe("limit-exceeded");
  });

  test("file size", () => {
    const bytes = v1File();
    expect(parseSspm(bytes, { limits: { binaryBytes: bytes.length } }).id).toBe("drift");
    expect(codeOf(bytes, { binaryBytes: bytes.length - 1 })).toBe("limit-exceeded");
  });

  test("arrays nest 64 deep, and deeper ones are unread data", () => {
    const parse = (depth) => parseSspm(v2File({ custom: customData(nested(depth)) }));
    expect(parseSspm(serializeSspm(parse(64))).customData).toHaveLength(1);
    for (const depth of [65, 50_000]) {
      expect(parse(depth)).toMatchObject({ customData: [], unreadCustomData: { count: 1 } });
    }
  });

  test("a million values, which take no bytes when they are of type none", () => {
    const array = (length) => join(str("a"), [12, 0], u32(2), u16(length));
    const file = (last) =>
      v2File({ custom: customData(...Array(19).fill(array(49_999)), array(last)) });
    expect(parseSspm(file(49_999)).customData).toHaveLength(20);
    expect(codeOf(file(50_000))).toBe("limit-exceeded");
  });
});
