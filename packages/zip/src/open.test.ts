import { Zip, ZipDeflate } from "fflate";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { bytesOf, textOf, zipOf } from "../../../test/support/bytes.ts";
import { codes } from "../../../test/support/songs.ts";
import { openZip } from "./index.ts";

const FIELDS = { flags: 8, method: 10, crc: 16, packedSize: 20, size: 24, offset: 42 };

/** Overwrites a field of the zip's last directory entry. */
function edit(zip, field, value) {
  const at = zip.lastIndexOf("PK\x01\x02") + FIELDS[field];
  zip.writeUIntLE(value, at, FIELDS[field] < FIELDS.crc ? 2 : 4);
  return zip;
}

/** Swaps bytes wherever they occur, as names do twice. */
const replace = (zip, from, to) =>
  Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

const contents = (zip) =>
  Object.fromEntries(zip.paths.map((path) => [path, textOf(zip.load(path))]));

describe("zips as systems make them", () => {
  it.each([0, 6])("reads files at level %i, leaving out folders", (level) => {
    const files = { "a/b.txt": "b".repeat(99), empty: "", "夜.txt": "c" };
    const zip = openZip(zipOf({ "a/": "", ...files }, { level }));
    expect([contents(zip), zip.sizeOf("a/b.txt"), zip.warnings]).toEqual([files, 99, []]);
  });

  it("reads a file of many steps, from a view into a larger buffer", () => {
    const text = Array.from({ length: 200_000 }, (_, i) => (i * i * 7919) % 100_003).join();
    const view = Buffer.concat([Buffer.alloc(3), zipOf({ a: text })]).subarray(3);
    expect(textOf(openZip(view).load("a")) === text).toBe(true);
  });

  it("reads macOS's: sizes after the data, unmarked UTF-8 and __MACOSX", () => {
    const chunks = [];
    const writer = new Zip((_, chunk) => chunks.push(chunk));
    for (const name of ["__MACOSX/._夜", "夜"]) {
      const file = new ZipDeflate(name);
      writer.add(file);
      file.push(bytesOf("text"), true);
    }
    writer.end();
    expect(contents(openZip(edit(Buffer.concat(chunks), "flags", 8)))).toEqual({ 夜: "text" });
  });

  it("reads Windows's: backslashes, and names in a code page", () => {
    const bytes = replace(zipOf({ "a\\##": "" }), "##", "\x96\xe9");
    expect(codes(openZip(bytes).warnings)).toEqual(["undecodable-name"]);
    expect(openZip(bytes, { encoding: "shift_jis" }).paths).toEqual(["a/夜"]);
    expect(openZip(bytes, { nameEncoding: "shift_jis" }).paths).toEqual(["a/夜"]);
  });

  it("keeps apart files and folders whose names decode alike", () => {
    const named = zipOf({ "##/a.sm": "1", "%%/a.sm": "2", "##/a.ogg": "3", "##/&&.png": "4" });
    const bytes = replace(
      replace(replace(named, "##", "\x96\xe9"), "%%", "\x94\xe9"),
      "&&",
      "\x95\\",
    );
    expect(contents(openZip(bytes))).toEqual({
      "\ufffd\ufffd/a.sm": "1",
      "\ufffd\ufffd (2)/a.sm": "2",
      "\ufffd\ufffd/a.ogg": "3",
      "\ufffd\ufffd/\ufffd\ufffd.png": "4",
    });
    const twice = replace(
      replace(zipOf({ "##": "1", "%%": "2" }), "##", "\x81\xe6"),
      "%%",
      "\xfa\x5b",
    );
    expect(contents(openZip(twice, { nameEncoding: "shift_jis" }))).toEqual({
      "∵": "1",
      "∵ (2)": "2",
    });
  });

  it("falls back on a game's code page only for names that are not UTF-8", () => {
    const options = { fallbackNameEncoding: "shift_jis" };
    expect(openZip(replace(zipOf({ "##": "" }), "##", "\x96\xe9"), options).paths).toEqual(["夜"]);
    expect(openZip(edit(zipOf({ 夜: "" }), "flags", 0), options).paths).toEqual(["夜"]);
  });

  it("prefers a name's Unicode field, and checks that one too", () => {
    const named = (name) => zipOf({ _: "" }, { extra: { 28789: bytesOf(`\x01crc!${name}`) } });
    expect(openZip(named("夜")).paths).toEqual(["夜"]);
    expect(errorOf(() => openZip(named("../a"))).code).toBe("unsafe-path");
  });

  it("reads Zip64 records, and a comment at the end", () => {
    const uint64s = (...values) => new Uint8Array(BigUint64Array.from(values, BigInt).buffer);
    // fflate will not write field 1, so the field goes in as "ww".
    const plain = zipOf({ a: "text" }, { extra: { 30583: uint64s(4) } });
    const zip = edit(replace(plain, "ww", "\x01\0"), "size", 0xffffffff);
    const [start, end] = [zip.indexOf("PK\x01\x02"), zip.length - 22];
    const bytes = Buffer.concat([
      zip.subarray(0, end),
      ...[bytesOf("PK\x06\x06"), uint64s(44), Buffer.alloc(12), uint64s(1, 1, end - start, start)],
      ...[bytesOf("PK\x06\x07\0\0\0\0"), uint64s(end), bytesOf("\x01\0\0\0")],
      ...[bytesOf("PK\x05\x06"), Buffer.alloc(16, 0xff), bytesOf("\x02\0hi")],
    ]);
    expect(contents(openZip(bytes))).toEqual({ a: "text" });
  });

  it("takes the last of two entries with one name", () => {
    const zip = openZip(zipOf({ a: "1", "./a": "2" }));
    expect([contents(zip), codes(zip.warnings)]).toEqual([{ a: "2" }, ["duplicate-entry"]]);
  });
});

describe("guards", () => {
  it.each(["../a", "a/../../b", "a\\..\\b", ".. /a", "/a", "\\\\host\\a", "C:a", "./C:/a", "a\0b"])(
    "refuse the name %j",
    (name) => expect(errorOf(() => openZip(zipOf({ [name]: "" }))).code).toBe("unsafe-path"),
  );

  it("allow dots and special words that stay inside", () => {
    const bytes = replace(zipOf({ "..a/b..": "", "#########": "" }), "#########", "__proto__");
    expect(openZip(bytes).paths).toEqual(["..a/b..", "__proto__"]);
  });

  it.each([
    ["zipEntries", 2],
    ["zipBytes", 1003],
    ["binaryBytes", 1000],
  ])("accept %s at %i and no further", (name, most) => {
    const files = { a: "123", b: "4".repeat(1000) };
    const readWith = (limit) => contents(openZip(zipOf(files), { limits: { [name]: limit } }));
    expect(readWith(most)).toEqual(files);
    expect(errorOf(() => readWith(most - 1)).code).toBe("limit-exceeded");
  });

  it("refuse a tiny zip that claims over 2 GiB before inflating it", () => {
    const claiming = (size) => openZip(edit(zipOf({ a: "" }), "size", size));
    expect(errorOf(() => claiming(2 ** 31).load("a")).code).toBe("limit-exceeded");
    expect(errorOf(() => claiming(2 ** 31 + 1)).message).toContain("bytes in an unpacked zip");
  });

  it.each([
    ["size", 99_999, "limit-exceeded", "inflates past its declared size"],
    ["size", 10, "limit-exceeded", "inflates past its declared size"],
    ["size", 100_001, "invalid-zip", "has 100000 bytes, where it declares 100001"],
    ["crc", 1, "invalid-zip", "checksum"],
    ["method", 14, "invalid-zip", "compression method 14"],
    ["packedSize", 20, "invalid-zip", "does not inflate"],
    ["offset", 1, "invalid-zip", "expected a file header"],
  ])("fail only the entry whose %s is %i, when it is loaded", (field, value, code, words) => {
    const zip = openZip(edit(zipOf({ good: "1", bad: "0".repeat(100_000) }), field, value));
    expect(textOf(zip.load("good"))).toBe("1");
    expect(errorOf(() => zip.load("bad"))).toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });

  it("stop at a long run of data after a stream's end", () => {
    const padded = zipOf({ a: `\x03\0${"x".repeat(500_000)}` }, { level: 0 });
    const zip = openZip(edit(padded, "method", 8));
    expect(errorOf(() => zip.load("a")).message).toContain("holds nothing");
  });

  const one = () => zipOf({ a: "text" });
  const uncounted = one().fill(0, one().length - 14, one().length - 10);

  it.each([
    ["wrong-format", "Expected a zip", bytesOf("{}")],
    ["invalid-input", "Uint8Array", "PK"],
    ["limit-exceeded", "in the name", zipOf({ ["a".repeat(4097)]: "" })],
    ["truncated", "cut off", one().subarray(0, -1)],
    ["invalid-zip", "encrypted", edit(one(), "flags", 1)],
    ["invalid-zip", "overlap", edit(one(), "packedSize", 1000)],
    ["invalid-zip", "more entries", uncounted],
  ])("throw %s, saying %j", (code, words, bytes) => {
    expect(errorOf(() => openZip(bytes))).toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });

  it("refuse a path that is not listed", () => {
    expect(errorOf(() => openZip(one()).load("b")).code).toBe("missing-file");
  });
});
