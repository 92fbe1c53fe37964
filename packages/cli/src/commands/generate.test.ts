import { readFileSync } from "node:fs";
import { audioDelay } from "@rhythmkit/chart/format";
import { readSongs } from "@rhythmkit/convert";
import { expect, test } from "vitest";
import { encodeAs, wavOf } from "../../../../test/support/audio.ts";
import { drums, perform } from "../../../../test/support/music.ts";
import { codes } from "../../../../test/support/songs.ts";
import { create, list, report, rhythmkit, useScratchFolder } from "../../test/command.ts";

useScratchFolder();

const MUSIC = drums(128, 0.2, 16);
const songAt = (path) => readSongs(new Map([[path, readFileSync(path)]])).songs[0].song;

test("notes are on the sounds of an MP3 as StepMania starts it", async () => {
  const mp3 = await encodeAs("mp3-info", MUSIC);
  create({ "tide.mp3": mp3 });
  const { out, code } = await rhythmkit("generate tide.mp3 --to ssc --out songs");
  expect([out, code]).toEqual([expect.stringMatching(/BPM.*Challenge.*Wrote 1 song/s), 0]);
  const { charts } = songAt("songs/tide/tide.ssc");
  expect(charts).toHaveLength(5);
  const sixteenth = 15 / 128;
  for (const { time } of charts[4].notes) {
    const steps = (time - audioDelay(mp3, "ssc") - 0.2) / sixteenth;
    expect(Math.abs(steps - Math.round(steps)) * sixteenth).toBeLessThan(0.01);
  }
  expect((await rhythmkit("check songs")).code).toBe(0);
});

test("takes a tempo, an offset and lanes, and replaces nothing unasked", async () => {
  create({ "tide.wav": wavOf(MUSIC) });
  const line = "generate tide.wav --to ssc --out songs --bpm 64 --offset 205ms --lanes 6";
  expect((await report(line)).songs).toMatchObject([{ bpm: 64, firstBeat: 0.205 }]);
  expect(songAt("songs/tide/tide.ssc").charts[0]).toMatchObject({
    lanes: 6,
    timing: { start: 0.205, tempos: [{ bpm: 64 }] },
  });
  expect((await report(line)).failures).toMatchObject([{ error: { code: "already-exists" } }]);
  expect((await rhythmkit(line.replace("205ms", "205"))).code).toBe(2);
});

test("a grid game gets audio that it plays, and no loss", async () => {
  create({ "tide.wav": wavOf(MUSIC) });
  const { songs } = await report("generate tide.wav --to sspm --out maps");
  expect(codes(songs[0].losses.filter(({ severity }) => severity !== "detail"))).toEqual([]);
  expect(list("maps")).toHaveLength(5);
});

test("silence and other files fail with the reason", async () => {
  create({ "quiet.wav": wavOf(perform([], 4)), "notes.txt": "Not a sound" });
  const run = (file) => rhythmkit(`generate ${file} --to ssc --out songs`);
  expect(await run("quiet.wav")).toMatchObject({ code: 1, err: expect.stringMatching(/sounds/) });
  expect(await run("notes.txt")).toMatchObject({
    code: 1,
    err: expect.stringMatching(/notes.txt/),
  });
});
