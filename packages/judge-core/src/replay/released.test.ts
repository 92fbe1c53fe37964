import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createSong } from "@rhythmkit/chart";
import { expect, test } from "vitest";
import { createJudge, encodeReplay, verifyReplay } from "../index.ts";

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

// These files, and the digests of their whole results, are from the first release. They are never
// made again. If one fails, a change has broken replays that people keep.
test.each([
  ["open-rhythm", 0, 6605, "D", 8, "6ff3ba18022261b3"],
  ["open-rhythm-modified", 0, 8920, "D", 4, "e4c5b48ad6713156"],
  ["open-rhythm-clicky", 0, 7398, "D", 6, "0813c72d8edb7f0e"],
  ["sound-space", 0, 2900, "B", 24, "627e12f3884c7072"],
  ["stepmania", 1, 90, "B", 13, "d15613a08b77abb3"],
  ["itg", 1, 101, "D", 6, "7558ef66593fdcc7"],
  ["fnf", 1, 8990, "SDCB", 15, "7b27265ea000b750"],
  ["twx", 1, 5270, "S", 26, "c81ae5270b2d9b3e"],
])("the first release's replay of %s verifies and plays back", (name, index, ...expected) => {
  const song = createSong(JSON.parse(fixture("song.json")));
  const chart = song.charts[index];
  const file = fixture(`v1-${name}.rkr`);
  const { result, options, inputs } = verifyReplay(song, chart, file);
  const { score, rank, maxCombo } = result;
  expect([score, rank, maxCombo, digest(result).slice(0, 16)]).toEqual(expected);

  const judge = createJudge(song, chart, options);
  for (const input of inputs) judge.input(input);
  expect(judge.finish()).toEqual(result);
  expect(file.equals(encodeReplay(song, chart, inputs, judge.options))).toBe(true);
});
