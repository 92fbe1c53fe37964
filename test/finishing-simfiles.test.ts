import { createTimeline } from "@rhythmkit/chart";
import { finishSong, readSongs, writeSong } from "@rhythmkit/convert";
import { expect, test } from "vitest";
import { filesOf, sm } from "../packages/convert/test/files.ts";
import { pngOf } from "./support/pictures.ts";

const songIn = (files) => readSongs(files instanceof Map ? files : filesOf(files)).songs[0].song;

test("a banner of any name becomes the cover", async () => {
  const song = songIn({
    "a.sm": sm("Tide", "#CDTITLE:me.png;#BANNER:art.png;"),
    "art.png": pngOf(),
    "me.png": pngOf(),
  });
  const { mended } = await finishSong(song, "sspm");
  expect(mended).toContainEqual(
    expect.objectContaining({ code: "cover-made", where: '"art.png"' }),
  );
});

test("a folder's only sound is not its music when a note plays it", () => {
  const text = "#KEYSOUNDS:kick.wav;#BPMS:0=120;#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:1[0]000;";
  expect(songIn({ "a/a.ssc": text, "a/kick.wav": "RIFF" }).audio).toBeUndefined();
});

test.each([0.1, 0.33, 0.6, 1.7])(
  "with an offset of %d s, V-Slice opens at the song's tempo",
  (start) => {
    const text = `#OFFSET:${-start};#BPMS:0=128;#NOTES:dance-single::Easy:1::\n0000\n,\n1000\n;`;
    const { bpm, charts } = songIn(writeSong(songIn({ "a.sm": text }), "fnf-v-slice").files);
    const [{ timing, notes }] = charts;
    const beat = createTimeline(timing).beatAt(notes[0].time);
    expect([bpm, beat]).toEqual([128, expect.closeTo(Math.round(beat), 2)]);
  },
);
