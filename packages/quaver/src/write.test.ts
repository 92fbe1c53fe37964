import { readFileSync } from "node:fs";
import { createTiming } from "@rhythmkit/chart";
import { retime, scaleSong, shiftSong } from "@rhythmkit/chart/edit";
import { expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { textOf } from "../../../test/support/bytes.ts";
import { codes, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { parseQua, readQua, writeQua } from "./index.ts";

const { song } = readQua(readFileSync(new URL("../fixtures/lantern.qua", import.meta.url)));
const written = (each) => parseQua(writeQua(each).bytes);

test("a map comes back whole, without a loss", () => {
  const { bytes, losses } = writeQua(song);
  expect([readQua(bytes).song, losses]).toEqual([song, []]);
  expect(textOf(bytes)).toContain("  slow: !ScrollGroup\n");
});

test("writes nothing that fails a file in the game", () => {
  const notes = [laneNote(0.3102, 0, { duration: 0.0001 }), laneNote(-2, 1, { duration: 1 })];
  const text = textOf(
    writeQua(
      songOf(laneChart(notes), { title: "null", artist: "a\nMode: Keys7", previewStart: 1.23456 }),
    ).bytes,
  );
  expect(text).toContain('Title: "null"\nArtist: "a\\nMode: Keys7"\n');
  expect(text).toContain("SongPreviewTime: 1235\n");
  expect(text).toMatch(/TimingPoints:\n- StartTime: 0\n {2}Bpm: 120\n/);
  expect(text).toContain("- StartTime: 310\n  Lane: 1\n  KeySounds: []\n");
  expect(text).not.toMatch(/EndTime|TimingGroups|QuaVersion/);
  expect(errorOf(() => writeQua(songOf(laneChart([])))).message).toMatch(/refuses a map without/);
});

test("a chart from another game keeps its tempos, scrolling and speeds", () => {
  const timing = createTiming(120, {
    tempos: [
      { beat: 0, bpm: 120 },
      { beat: 4, bpm: 60 },
    ],
    scrolls: [{ beat: 2, ratio: -0.5 }],
    speeds: [
      { beat: 0, ratio: 1, ramp: 0, unit: "beats" },
      { beat: 4, ratio: 2, ramp: 1, unit: "beats" },
    ],
  });
  const { bytes, losses } = writeQua(songOf(laneChart([laneNote(9)], { timing })));
  const { tempos, scrolls, speeds } = readQua(bytes).song.charts[0].timing;
  expect([tempos, scrolls, losses]).toEqual([timing.tempos, timing.scrolls, []]);
  expect(speeds.at(-1)).toEqual({ beat: 4, ratio: 2, ramp: 1, unit: "seconds" });
});

test("eleven lanes have a scratch key, and what Quaver lacks is reported", () => {
  const notes = ["fake", "lift", "mine"].map((kind, i) => laneNote(i, 10, { kind }));
  const wide = songOf(laneChart(notes, { lanes: 11 }));
  expect(written(wide)).toMatchObject({ Mode: "Keys10", HasScratchKey: "true", QuaVersion: "1" });
  expect(codes(writeQua(wide).losses)).toEqual(["fakes-dropped", "lifts-as-taps"]);
});

test("what only Quaver knows follows a shift, a rate and a new timing", () => {
  expect(written(shiftSong(song, 0.1))).toMatchObject({
    Bookmarks: [{ StartTime: "100" }],
    TimingGroups: { slow: { ScrollVelocities: [{ StartTime: "2100" }] } },
    TimingPoints: [{ StartTime: "100" }, { StartTime: "3100", Hidden: "true" }],
  });
  const faster = written(scaleSong(song, 2));
  expect([faster.TimingPoints[1].Bpm, faster.HitObjects[2].EndTime]).toEqual(["480", "1200"]);
  const slower = { ...song, charts: [retime(song.charts[0], createTiming(60), "keep-beats")] };
  expect(written(slower).TimingGroups.slow.ScrollVelocities[0].StartTime).toBe("4000");
});

test("a malformed extra is named", () => {
  const charts = [{ ...song.charts[0], extra: { quaver: { keys: 3 } } }];
  expect(errorOf(() => writeQua({ ...song, charts })).where).toBe("extra.quaver.keys");
});
