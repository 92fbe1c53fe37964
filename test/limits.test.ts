import { DEFAULT_LIMITS } from "@rhythmkit/chart";
import { readFnf, writeFnf } from "@rhythmkit/fnf";
import { readMapJson, readMapZip, writeMapJson, writeMapZip } from "@rhythmkit/map-format";
import { readOsu, writeOsu } from "@rhythmkit/osu";
import { readQua, writeQua } from "@rhythmkit/quaver";
import { readPhxm, readRhm, writePhxm, writeRhm } from "@rhythmkit/rhythia";
import { readSsc, writeSm, writeSsc } from "@rhythmkit/ssc";
import { readSoundSpaceText, readSspm, writeSoundSpaceText, writeSspm } from "@rhythmkit/sspm";
import { readTwx, writeTwx } from "@rhythmkit/twx";
import { describe, expect, it } from "vitest";
import { errorOf } from "./support/bad-input.ts";
import { gridChart, gridNote, laneChart, laneNote, songOf } from "./support/songs.ts";

const grid = (times) => songOf(gridChart(times.map((time) => gridNote(time))));
const lanes = (times) => songOf(laneChart(times.map((time) => laneNote(time))));
const writeSspmV1 = (song, options) => writeSspm(song, { ...options, version: 1 });

// The limits that all formats share. Each package tests those particular to it.
describe.each([
  ["map.json", grid, writeMapJson, readMapJson, "textBytes"],
  ["a song zip", grid, writeMapZip, readMapZip, "binaryBytes"],
  [".sspm", grid, writeSspm, readSspm, "binaryBytes"],
  [".sspm version 1", grid, writeSspmV1, readSspm, "binaryBytes"],
  [".phxm", grid, writePhxm, readPhxm, "binaryBytes"],
  [".rhm", grid, writeRhm, readRhm, "binaryBytes"],
  [".txt", grid, writeSoundSpaceText, readSoundSpaceText, "textBytes"],
  [".ssc", lanes, writeSsc, readSsc, "textBytes"],
  [".sm", lanes, writeSm, readSsc, "textBytes"],
  ["TWx", lanes, writeTwx, readTwx, "textBytes"],
  [".osu", lanes, writeOsu, readOsu, "textBytes"],
  [".qua", lanes, writeQua, readQua, "textBytes"],
  ["FNF", lanes, writeFnf, readFnf, "textBytes"],
])("%s", (_, songAt, write, read, sizeLimit) => {
  const song = songAt([1, 2, 30]);
  const { bytes } = write(song);

  it.each([
    [sizeLimit, bytes.length],
    ["notes", 3],
    ["seconds", 30],
  ])("is read at the limit on %s and refused past it", (limit, value) => {
    expect(read(bytes, { limits: { [limit]: value } }).song.charts[0].notes).toHaveLength(3);
    expect(errorOf(() => read(bytes, { limits: { [limit]: value - 1 } })).code).toBe(
      "limit-exceeded",
    );
  });

  it("is not written with too many notes", () => {
    expect(write(song, { limits: { notes: 3 } }).bytes).toEqual(bytes);
    expect(errorOf(() => write(song, { limits: { notes: 2 } })).code).toBe("limit-exceeded");
  });

  it("holds a note at the latest time allowed", () => {
    const written = write(songAt([1, 1.25, DEFAULT_LIMITS.seconds])).bytes;
    const { time } = read(written).song.charts[0].notes[2];
    expect(Math.abs(time - DEFAULT_LIMITS.seconds)).toBeLessThanOrEqual(0.001);
  });

  it.each([86_400.001, -86_400.001, 1e15, Infinity])("refuses to write a note at %f s", (time) => {
    expect(errorOf(() => write(songAt([time]))).code).toBe("limit-exceeded");
  });
});
