import { unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { bytesOf } from "../../../test/support/bytes.ts";
import { isJunk, openZip, writeZip, ZipWriter } from "./index.ts";

it("gives the bytes that fflate's own writer does", () => {
  const [text, sound] = [bytesOf("text ".repeat(99)), bytesOf("OggS")];
  const files = { "夜/a.json": text, "a.ogg": sound, empty: new Uint8Array() };
  const mtime = new Date(2000, 0, 1, 12);
  const expected = zipSync({ ...files, "a.ogg": [sound, { level: 0 }] }, { mtime, level: 6 });
  expect(writeZip(new Map(Object.entries(files)))).toEqual(expected);
});

it("counts past 65,535 entries", () => {
  const names = Array.from({ length: 65_540 }, (_, index) => `${index}.ogg`);
  const zip = writeZip(new Map(names.map((name) => [name, new Uint8Array()])));
  expect(openZip(zip).paths).toHaveLength(names.length);
  expect(Object.keys(unzipSync(zip))).toHaveLength(names.length);
}, 30_000);

it.each(["../a", "/a", "a/", ""])("refuses the path %j", (path) => {
  expect(errorOf(() => new ZipWriter(() => {}).add(path, bytesOf(""))).code).toBe("unsafe-path");
});

it.each([
  ["a/.git/config", true],
  ["__MACOSX/", true],
  ["a/._b.sm", true],
  ["out/.rhythmkit-Ab12cd/Tide/Tide.sm", true],
  ["a\\thumbs.db", true],
  [".59/song.sm", false],
  [".gitarre/song.sm", false],
])("%s is junk: %s", (path, junk) => expect(isJunk(path)).toBe(junk));
