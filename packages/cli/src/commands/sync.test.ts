import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { encodeAs, wavOf } from "../../../../test/support/audio.ts";
import { bytesOf } from "../../../../test/support/bytes.ts";
import { drums } from "../../../../test/support/music.ts";
import { create, report, rhythmkit, useScratchFolder } from "../../test/command.ts";

useScratchFolder();

const music = drums(120, 0.2, 10, 32_000);
const wav = wavOf(music);
const mp3 = await encodeAs("mp3-info", music);
/** StepMania starts a tagged MP3 this much later. */
const DELAY = (576 + 529 + 1152) / 32_000;

const MEASURES = Array(4).fill("1000\n0100\n0010\n0001").join("\n,\n");
const simfile = (audio, start) =>
  `#TITLE:Drums;#MUSIC:${audio};#OFFSET:${-start};#BPMS:0=120;#NOTES:dance-single::Easy:1::\n${MEASURES};`;
const near = (seconds) => expect.closeTo(seconds, 2);

test("finds the tempo of audio files, named or in a folder without charts", async () => {
  create({ "a.wav": wav, "music/b.mp3": mp3, "music/notes.txt": "hello" });
  const tempo = { bpm: 120, firstBeat: near(0.2), confidence: 1 };
  expect(await report("sync a.wav music")).toEqual({
    songs: [
      { path: "a.wav", ...tempo },
      { path: "music/b.mp3", ...tempo },
    ],
    failures: [],
  });
});

test("measures a chart against its MP3 as StepMania starts it", async () => {
  create({ "s/a.mp3": mp3, "s/a.sm": simfile("a.mp3", 0.2) });
  expect((await report("sync s")).songs).toMatchObject([
    { path: "s/a.sm", bpm: 120, firstBeat: near(0.2 + DELAY), chartError: near(-DELAY) },
  ]);
});

test("prints a command for each song that is off, with its name quoted", async () => {
  create({
    "pack/good/a.wav": wav,
    "pack/good/a.sm": simfile("a.wav", 0.2),
    "pack/it's $(late)/a.wav": wav,
    "pack/it's $(late)/a.sm": simfile("a.wav", 0.24),
  });
  const { out, code } = await rhythmkit("sync pack");
  expect(out).toMatch(/The notes are (39|40|41) ms late/);
  expect(out.trimEnd().split("\n").slice(-3)).toEqual([
    "Measured 2 songs: 1 in sync, 1 off by more than 10 ms.",
    "To mend it:",
    expect.stringMatching(
      /^ {2}rhythmkit edit 'pack\/it'\\''s \$\(late\)' --shift -(39|40|41) --in-place$/,
    ),
  ]);
  expect(code).toBe(0);
});

test("never prints a command that would move another song too", async () => {
  const late = bytesOf(simfile("a.wav", 0.24));
  const files = { "1/a.wav": wav, "1/a.sm": late, "2/a.sm": late };
  create({ "pack.zip": zipSync(files, { level: 0 }), ...files });
  expect((await rhythmkit("sync pack.zip")).out).toContain("# pack.zip/1/a.sm: unpack it");
  expect((await rhythmkit("sync 1/a.sm")).out).toContain("rhythmkit edit 1/a.sm --shift");
});

test("reports damaged and missing audio, and goes on", async () => {
  create({
    "bad.ogg": "OggS",
    "s/a.sm": simfile("gone.ogg", 0),
    "quiet.wav": wav.slice().fill(0, 44),
  });
  const { songs, failures } = await report("sync bad.ogg nowhere.mp3 quiet.wav s");
  expect(songs).toMatchObject([{ path: "quiet.wav", confidence: 0 }]);
  expect(failures.map(({ path, error }) => [path, error.code])).toEqual([
    ["nowhere.mp3", "missing-file"],
    ["bad.ogg", "wrong-format"],
    ["s/a.sm", "missing-file"],
  ]);
  expect((await rhythmkit("sync bad.ogg")).code).toBe(1);
});
