import { readFileSync } from "node:fs";
import { readTwx } from "../src/index.ts";

export const SAMPLE_NAME = "lantern_hard.tw5";
export const sample = readFileSync(new URL(`../fixtures/${SAMPLE_NAME}`, import.meta.url), "utf8");

export const entry = (ID, Time, EndLine = 1, fields = {}) => ({
  ID,
  Size: 1,
  Color: [255, 255, 255, 255],
  Mode: 0,
  Flick: 0,
  Time,
  Speed: 1,
  StartLine: EndLine,
  EndLine,
  PrevIDs: [0],
  ...fields,
});

export const fileOf = (notes, fields = {}) => JSON.stringify({ version: 2, notes, ...fields });

/** Reads a file, by default as five lanes, with its one chart and notes at hand. */
export function read(input, options = { lanes: 5 }) {
  const { song, warnings } = readTwx(input, options);
  return { song, warnings, chart: song.charts[0], notes: song.charts[0].notes };
}
