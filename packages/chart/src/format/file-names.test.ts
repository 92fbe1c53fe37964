import fc from "fast-check";
import { expect, it } from "vitest";
import { baseName, fileExtension, fileStem, safeFileName } from "./file-names.ts";

it.each([
  ["a/b\\Song.v2.SSC", "Song.v2.SSC", "Song.v2", "ssc"],
  ["../..", "", "", ""],
  ["pack.1/readme", "readme", "readme", ""],
])("splits %s", (path, name, stem, extension) => {
  expect([baseName(path), fileStem(path), fileExtension(path)]).toEqual([name, stem, extension]);
});

it.each([
  ["夜に駆ける (TV).ogg", "夜に駆ける (TV).ogg"],
  ["../../etc/passwd", "_.._etc_passwd"],
  ["Re:Queen?", "Re_Queen_"],
  ["NUL.txt", "_NUL.txt"],
  [" .. ", "untitled"],
  [`${"a".repeat(300)}.png`, `${"a".repeat(72)}.png`],
])("makes %s a safe name", (text, name) => {
  expect(safeFileName(text)).toBe(name);
});

it("gives one short, visible name for any text", () => {
  const isSafe = (text) => {
    const name = safeFileName(text);
    expect(name).toMatch(/^[^.\s][^/\\:\p{Cc}\p{Cs}]*$/u);
    expect(Buffer.byteLength(name)).toBeLessThan(240);
  };
  fc.assert(fc.property(fc.string({ unit: "binary", maxLength: 300, size: "max" }), isSafe));
});
