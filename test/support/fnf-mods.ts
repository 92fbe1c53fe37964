import { readSongs } from "@rhythmkit/convert";
import { expect } from "vitest";
import { chartText, section } from "../../packages/fnf/test/charts.ts";
import { bytesOf } from "./bytes.ts";

export * from "../../packages/fnf/test/charts.ts";

export const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47);

/** Files from texts, bytes and JSON values, and sounds that hold their own paths. */
export function mod(files, sounds = []) {
  const toBytes = (value) =>
    value instanceof Uint8Array
      ? value
      : bytesOf(typeof value === "string" ? value : JSON.stringify(value));
  return new Map([
    ...Object.entries(files).map(([path, value]) => [path, toBytes(value)]),
    ...sounds.map((path) => [`${path}.ogg`, bytesOf(`OggS\x01vorbis${path}`)]),
  ]);
}

export const chart = (song, keys = {}) =>
  chartText(
    [
      section([
        [500, 0, 0],
        [1000, 5, 250],
      ]),
    ],
    { song, needsVoices: true, ...keys },
  );

export function scan(files, options) {
  const { songs, failures } = readSongs(files, options);
  expect(failures).toEqual([]);
  return songs;
}

export { textOf } from "./bytes.ts";
export { codes } from "./songs.ts";
