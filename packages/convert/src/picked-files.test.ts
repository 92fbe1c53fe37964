import { encodeText } from "@rhythmkit/chart/format";
import { writeZip } from "@rhythmkit/zip";
import { expect, it } from "vitest";
import { readSongs } from "./index.ts";

const steps = (title) => `#TITLE:${title};#BPMS:0=120;#NOTES:dance-single::Easy:1::1000\n;`;
const filesOf = (files) => new Map(Object.entries(files));

it("uses the fallback encoding only for text that is not UTF-8", () => {
  const files = filesOf({
    "a/a.sm": Buffer.from(steps("\x8d\xf7"), "latin1"),
    "b/b.sm": encodeText(steps("Café")),
    "c/c.sm": encodeText(steps("Caf\ufffd")),
  });
  for (const source of [files, filesOf({ "pack.zip": writeZip(files) })]) {
    const { songs } = readSongs(source, { fallbackEncoding: "shift_jis" });
    expect(songs.map(({ song }) => song.title)).toEqual(["桜", "Café", "Caf\ufffd"]);
  }
  expect(() => readSongs(files, { fallbackEncoding: "klingon" })).toThrow(/fallbackEncoding/);
});

it("gives loose songs only the files that they are named like", () => {
  const files = filesOf({
    "one.sm": encodeText(steps("One")),
    "two.txt": encodeText("1,0|0|500"),
    "Two.ogg": encodeText("OggS"),
    "jacket.png": encodeText("picture"),
  });
  const assets = (options) =>
    Object.fromEntries(
      readSongs(files, options).songs.map(({ path, song }) => [path, [...song.assets.keys()]]),
    );
  expect(assets({})).toEqual({ "one.sm": ["Two.ogg", "jacket.png"], "two.txt": ["Two.ogg"] });
  expect(assets({ loose: true })).toEqual({ "one.sm": [], "two.txt": ["Two.ogg"] });
});
