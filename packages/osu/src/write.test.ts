import { createTiming } from "@rhythmkit/chart";
import { mirrorSong, moveNotes, retime, scaleSong, shiftSong } from "@rhythmkit/chart/edit";
import { BeatmapDecoder } from "osu-parsers";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { textOf } from "../../../test/support/bytes.ts";
import {
  codes,
  gridChart,
  gridNote,
  laneChart,
  laneNote,
  songOf,
} from "../../../test/support/songs.ts";
import { circles, lantern } from "../test/support.ts";
import { parseOsu, readOsu, writeOsu } from "./index.ts";

const linesOf = (song, name) =>
  parseOsu(writeOsu(song).bytes).sections.find((section) => section.name === name).lines;
const onChart = (song, edit) => ({ ...song, charts: song.charts.map(edit) });
const { song: mania } = readOsu(lantern);
const { song: standard } = readOsu(circles);

test("a mania map comes back whole, without a loss", () => {
  const { bytes, losses } = writeOsu(mania);
  expect([readOsu(bytes).song, losses]).toEqual([mania, []]);
});

test("a standard map keeps its sliders, spinners and combos", () => {
  expect(linesOf(standard, "HitObjects")).toEqual([
    "0,0,1000,5,0,0:0:0:0:",
    "512,192,1500,2,2,B|400:100|300:192,2,50",
    "128,384,2500,2,0,L|228:384,1,100,2|0,0:0|1:0,0:0:0:0:",
    "256,192,3000,12,0,4000,0:0:0:0:",
  ]);
});

describe("osu-parsers reads the same notes", () => {
  const decoded = (song) =>
    new BeatmapDecoder().decodeFromString(textOf(writeOsu(song).bytes), { parseStoryboard: false });

  test.each([1, 4, 7, 10, 18])("in %i keys", (lanes) => {
    const notes = Array.from({ length: 2 * lanes }, (_, i) =>
      laneNote(0.1234 + i / 3, i % lanes, { duration: i % 3 ? 0 : 0.2 }),
    );
    const map = decoded(songOf(laneChart(notes, { lanes })));
    expect([map.originalMode, map.difficulty.circleSize]).toEqual([3, lanes]);
    expect(
      map.hitObjects.map(({ startTime, endTime = startTime, startX }) => [
        startTime,
        endTime,
        Math.floor((startX * lanes) / 512),
      ]),
    ).toEqual(
      notes.map(({ time, duration, lane }) => [
        Math.round(time * 1000),
        Math.round((time + duration) * 1000),
        lane,
      ]),
    );
  });

  test("on the grid", () => {
    const map = decoded(standard);
    expect(
      map.hitObjects.map(({ startTime, endTime = startTime, startX, startY }) => [
        startTime,
        Math.round(endTime),
        startX,
        startY,
      ]),
    ).toEqual(
      standard.charts[0].notes.map(({ time, duration, x, y }) => [
        time * 1000,
        (time + duration) * 1000,
        x * 256,
        y * 192,
      ]),
    );
  });
});

describe("a chart from another game", () => {
  test("is in the form that stable requires", () => {
    const timing = createTiming(150, { start: 0.12345, scrolls: [{ beat: -1, ratio: 2 }] });
    const song = songOf(laneChart([laneNote(0.5004, 1, { duration: 0.25 })], { timing }), {
      title: "A\nMode: 0",
      previewStart: 1.23456,
    });
    const text = textOf(writeOsu(song).bytes);
    expect(text).toMatch(/^osu file format v14\r\n/);
    expect(text).not.toMatch(/[^\r]\n|^Mode: 0/m);
    expect(text.match(/^\[.*\]/gm)).toEqual([
      "[General]",
      "[Metadata]",
      "[Difficulty]",
      "[Events]",
      "[TimingPoints]",
      "[HitObjects]",
    ]);
    expect(linesOf(song, "General")).toContain("PreviewTime: 1235");
    expect(linesOf(song, "TimingPoints")[0]).toMatch(/^-?\d+,400,4,1,0,100,1,0$/);
    expect(linesOf(song, "HitObjects")).toEqual(["192,192,500,128,0,750:0:0:0:0:"]);
  });

  test("has a red line where the beat changes, and all but stands still for a stop", () => {
    const timing = createTiming(120, {
      tempos: [
        { beat: 0, bpm: 120 },
        { beat: 4.5, bpm: 60 },
      ],
      stops: [{ beat: 2, seconds: 0.3 }],
    });
    const lines = linesOf(songOf(laneChart([laneNote(1)], { timing })), "TimingPoints");
    expect(lines.map((line) => line.split(",", 2).join())).toEqual([
      "0,500",
      "1000,-10000",
      "1300,500",
      "2550,1000",
      "3050,1000",
    ]);
  });

  test("reports what osu! lacks", () => {
    const notes = ["mine", "fake", "lift", "roll"].map((kind, i) =>
      laneNote(i, i, { kind, duration: kind === "roll" ? 1 : 0 }),
    );
    const timing = createTiming(120, { scrolls: [{ beat: 1, ratio: -1 }] });
    const song = songOf(laneChart(notes, { timing }));
    expect(codes(writeOsu(song).losses)).toEqual([
      "scrolling-clamped",
      "mines-dropped",
      "fakes-dropped",
      "rolls-as-holds",
      "lifts-as-taps",
    ]);
    expect(linesOf(song, "HitObjects")).toHaveLength(2);
    expect(codes(writeOsu(songOf(gridChart([gridNote(1, 0, 0, { duration: 1 })]))).losses)).toEqual(
      ["grid-holds-dropped"],
    );
  });

  test("may have 18 lanes at most", () => {
    expect(errorOf(() => writeOsu(songOf(laneChart([], { lanes: 19 })))).message).toMatch(
      /at most 18 lanes/,
    );
  });
});

describe("what only osu! knows follows", () => {
  test("a shift", () => {
    const shifted = shiftSong(mania, 0.1);
    expect(linesOf(shifted, "Editor")).toEqual(["Bookmarks: 1100,3100"]);
    expect(linesOf(shifted, "TimingPoints")[1]).toBe("2100,-50,4,2,0,40,0,1");
    expect(linesOf(shifted, "Events")).toEqual(
      expect.arrayContaining([
        "2,2300,2900",
        " F,0,1100,2100,0,1",
        " L,2100,4",
        "  S,0,0,500,1,2",
        'Sample,2600,1,"bell.wav",60',
      ]),
    );
  });

  test("a rate", () => {
    expect(linesOf(scaleSong(mania, 2), "TimingPoints")[0]).toBe("500,250,4,2,0,70,1,0");
    expect(linesOf(scaleSong(mania, 2), "Events")).toContain("  S,0,0,250,1,2");
    expect(linesOf(scaleSong(standard, 2), "HitObjects")[2]).toMatch(
      /^128,384,1250,2,0,L\|228:384,1,100,/,
    );
  });

  test("a new timing, with kiai and volumes at their times, and sliders as long as before", () => {
    const retimed = (song) =>
      onChart(song, (chart) => retime(chart, createTiming(60, { start: 1 }), "keep-times"));
    expect(linesOf(retimed(mania), "TimingPoints")).toEqual([
      "1000,1000,4,2,0,70,1,0",
      "2000,-100,4,2,0,40,0,1",
      "3000,-100,4,2,0,70,0,0",
    ]);
    const durations = (song) => song.charts[0].notes.map(({ duration }) => duration);
    expect(durations(readOsu(writeOsu(retimed(standard)).bytes).song)).toEqual(durations(standard));
  });

  test("a timing that was changed by hand", () => {
    expect(
      linesOf(
        onChart(mania, (chart) => ({ ...chart, timing: createTiming(100) })),
        "TimingPoints",
      )[0],
    ).toMatch(/^0,600,/);
  });

  test("a slider that is mirrored or moved", () => {
    expect(linesOf(mirrorSong(standard), "HitObjects")[1]).toMatch(
      /^0,192,1500,2,2,B\|112:100\|212:192,/,
    );
    const moved = onChart(standard, (chart) => moveNotes(chart, [2], { y: -1 }));
    expect(linesOf(moved, "HitObjects")[2]).toMatch(/^128,192,2500,2,0,L\|228:192,/);
  });
});

test("a malformed extra is named", () => {
  const song = onChart(mania, (chart) => ({
    ...chart,
    extra: { osu: { events: ["a\n[HitObjects]"] } },
  }));
  expect(errorOf(() => writeOsu(song)).where).toBe("extra.osu.events[0]");
});
