import { applyEdit } from "@rhythmkit/chart/edit";
import { expect, test } from "vitest";
import { rewritten } from "../../../../test/support/rewriting.ts";
import { codes, laneChart, songOf } from "../../../../test/support/songs.ts";
import { entry, fileOf, read } from "../../test/support.ts";
import { parseTwx, writeTwx } from "../index.ts";
import { twxReader } from "./index.ts";

const edited = async (text, edit) =>
  String((await rewritten([twxReader], { "a.tw5": text }, edit))["a.tw5"]);

test("start lines, the flicks within a slide and clock notes follow, in place and on writing", async () => {
  const text = fileOf([
    entry(1, 1, 1, { Mode: 2, StartLine: -1, Flick: 1 }),
    entry(2, 2, 2.5, { Mode: 2, Flick: 3, PrevIDs: [1] }),
    entry(3, 3, 2, { Mode: 12, Speed: 2 }),
  ]);
  const edit = { shift: 0.5, mirror: "reverse" };
  for (const file of [await edited(text, edit), writeTwx(applyEdit(read(text).song, edit)).bytes]) {
    expect(parseTwx(file).notes).toMatchObject([
      { Time: 1.5, StartLine: 7, EndLine: 5, Flick: 2 },
      { Time: 2.5, StartLine: 3.5, EndLine: 3.5, Flick: 3 },
      { Time: 3.5, StartLine: 4, EndLine: 4 },
    ]);
  }
});

test("an old file keeps its version and its keys' case, and gets the decimal points that the game needs", async () => {
  const file = (time) => `{"version":"1.0","Notes":[{"time":${time},"EndLine":1.0,"PrevIDs":[]}]}`;
  expect(await edited(file("0.991"), { shift: 0.009 })).toBe(file("1.0"));
});

test("the editor's timing follows, or refuses a tempo that it cannot hold", async () => {
  const text = fileOf([entry(1, 0.1, 1, { YPos: 0 })], {
    metadata: { bpm: [125], bpmQueue: [0], offset: 100 },
  });
  expect(JSON.parse(await edited(text, { shift: 0.02, rate: 1.2 })).metadata).toMatchObject({
    bpm: [150],
    offset: 100,
  });
  await expect(edited(text, { rate: 1.1 })).rejects.toThrow("137.5 BPM");
});

test("lint knows what the game refuses", () => {
  expect(codes(twxReader.format.lint(songOf(laneChart([], { lanes: 3 }))))).toEqual([
    "wrong-lanes",
  ]);
  const { song } = read(fileOf([], { metadata: { level: 9 } }));
  expect(codes(twxReader.format.lint(song))).toEqual(["wrong-level"]);
});
