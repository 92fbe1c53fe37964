import { describe, expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, laneNote } from "../../../test/support/songs.ts";
import { entry, fileOf, read, SAMPLE_NAME, sample } from "../test/support.ts";

const hold = (id, time, line, ...PrevIDs) => entry(id, time, line, { Mode: 1, PrevIDs });
const slide = (id, time, line, ...PrevIDs) => entry(id, time, line, { Mode: 2, PrevIDs });
const tap = (id, time, line, ...PrevIDs) => entry(id, time, line, { PrevIDs });
const outline = (notes) => notes.map((n) => `${n.kind} ${n.time}+${n.duration} in ${n.lane}`);

describe("a version 2 file", () => {
  const { song, chart, notes, warnings } = read(sample, { fileName: `songs/${SAMPLE_NAME}` });

  it("gives its metadata", () => {
    expect(warnings).toEqual([]);
    expect(song).toMatchObject({ id: "lantern", title: "lantern", artist: "Café 夜", bpm: 120 });
    expect(song.source).toEqual({ format: "twx" });
    expect(chart).toMatchObject({ lanes: 5, name: "Hard", authors: ["rhythmkit"], level: 12 });
  });

  it("gives every kind of note", () => {
    const orange = { color: [255, 128, 0, 255] };
    const twx = (details) => ({ extra: { twx: details } });
    expect(notes).toEqual([
      laneNote(0.25, 0, { beat: 0 }),
      laneNote(0.75, 4, {
        duration: 0.5,
        flick: "left",
        beat: 1,
        endBeat: 2,
        ...twx({ points: [{ label: 4, follows: [3] }] }),
      }),
      laneNote(1, 2, { flick: "right", beat: 1.5, ...twx({ label: 3 }) }),
      laneNote(1.5, 3, { flick: "left", beat: 2.5, ...twx({ follows: [4] }) }),
      laneNote(2.25, 0, {
        duration: 3.05 - 2.25,
        flick: "up",
        path: [
          { time: 2.65, lane: 1.5 },
          { time: 3.05, lane: 3 },
        ],
        beat: 4,
        endBeat: 6,
        ...twx({ ...orange, points: [orange, orange] }),
      }),
      laneNote(3.45, 1, { kind: "mine", beat: 7, ...twx({ speed: 1.5, startLine: 0 }) }),
      laneNote(3.85, 2, { kind: "fake", beat: 8, ...twx({ size: 2 }) }),
    ]);
  });

  it("gives the editor's timing", () => {
    expect(chart.timing).toMatchObject({
      start: 0.25,
      tempos: [
        { beat: 0, bpm: 120 },
        { beat: 4, bpm: 150 },
      ],
      meters: [
        { beat: 0, numerator: 4, denominator: 4 },
        { beat: 4, numerator: 3, denominator: 4 },
      ],
    });
  });
});

describe("editor timing", () => {
  it("is trusted without YPos when the notes lie on it", () => {
    expect(read(fileOf([entry(1, 1.5)], { metadata: { bpm: [120] } })).notes[0].beat).toBe(3);
  });

  it.each([
    { bpm: [100], bpmQueue: [100] },
    { bpm: 100, bpmQueue: 100 },
    { bpm: [100], bpmQueue: [0] },
    { bpm: [0], bpmQueue: [0] },
    { bpm: [120, 60], bpmQueue: [0] },
    { bpm: [120], beats: [0] },
    { bpm: [120], offset: 1e300 },
  ])("is skipped when it is %j", (metadata) => {
    const { chart, notes, warnings } = read(fileOf([entry(1, 1, 1, { YPos: 96 })], { metadata }));
    expect(chart.timing).toBeUndefined();
    expect(notes).toEqual([laneNote(1)]);
    expect(codes(warnings)).toEqual(["timing-ignored"]);
  });
});

describe("an old file", () => {
  it.each([
    [undefined, 6, 8],
    ["1.0", 6, 8],
    ["1.0", 2, 9.6],
    ["1.0", 5, 6],
    [1, 6, 6],
  ])("of version %j and %i lanes starts line 6 at %s", (version, lanes, startLine) => {
    const { notes } = read(fileOf([entry(1, 1, 1, { StartLine: 6 })], { version }), { lanes });
    expect(notes[0].extra.twx).toEqual({ startLine });
  });

  it("takes its level from its name and its tempo from its notes", () => {
    const beats = Array.from({ length: 32 }, (_, i) => entry(i + 1, i * 0.4));
    const { song, chart } = read(fileOf(beats, { version: "1.0" }), { fileName: "A_B_apex.tw2" });
    expect([song.title, chart.name, chart.lanes, song.bpm]).toEqual(["A_B", "Expert", 2, 150]);
  });
});

describe("lanes", () => {
  const text = fileOf([entry(1, 1, 3)]);

  it.each([
    [{ lanes: 6, fileName: "a.tw4" }, 6, 2, []],
    [{ fileName: "a.tw5" }, 5, 2, []],
    [{ fileName: "a.tw1" }, 1, 0, []],
    [{ fileName: "a.tw2" }, 2, 1, ["lane-moved"]],
    [{ fileName: "a.json" }, 4, 2, ["lanes-guessed"]],
  ])("with %j are %i", (options, lanes, lane, expected) => {
    const { chart, notes, warnings } = read(text, options);
    expect([chart.lanes, notes[0].lane, codes(warnings)]).toEqual([lanes, lane, expected]);
  });

  it.each([0, 2.5, Number.NaN])("cannot be %s", (lanes) => {
    expect(errorOf(() => read(text, { lanes })).code).toBe("invalid-option");
  });
});

describe("links and odd notes", () => {
  // biome-ignore format: a table
  it.each([
    ["a hold ended by a tap", [hold(1, 1, 1), tap(2, 2, 1, 1)], ["hold 1+1 in 0"], []],
    ["a tap that leaves a hold's end to its tail", [hold(1, 1, 1), tap(2, 2, 2, 1), hold(3, 3, 1, 1)], ["hold 1+2 in 0", "tap 2+0 in 1"], []],
    ["a chain after a slide", [slide(1, 1, 1), slide(2, 2, 2, 1), tap(3, 3, 3, 2)], ["hold 1+1 in 0", "tap 3+0 in 2"], []],
    ["notes out of time order", [tap(1, 2, 1), tap(2, 1, 3), tap(3, 1, 2)], ["tap 1+0 in 2", "tap 1+0 in 1", "tap 2+0 in 0"], []],
    ["a head alone", [hold(1, 1, 1)], ["tap 1+0 in 0"], ["broken-hold"]],
    ["a dangling link", [hold(1, 1, 1, 9)], ["tap 1+0 in 0"], ["dangling-link", "broken-hold"]],
    ["a link to itself", [tap(1, 1, 1, 1)], ["tap 1+0 in 0"], ["circular-link"]],
    ["a circle of taps", [tap(1, 1, 1, 2), tap(2, 2, 1, 1)], ["tap 1+0 in 0", "tap 2+0 in 0"], ["forward-link"]],
    ["a circular slide", [slide(1, 1, 1, 3), slide(2, 2, 2, 1), slide(3, 3, 3, 2)], ["hold 1+2 in 0"], ["forward-link", "circular-link"]],
    ["a tail before its head", [hold(2, 2, 1, 1), hold(1, 1, 1)], ["hold 1+1 in 0"], ["forward-link"]],
    ["a repeated ID", [hold(1, 1, 1), hold(2, 2, 1, 1), hold(1, 3, 2), hold(2, 5, 2, 1)], ["hold 1+1 in 0", "hold 3+2 in 1"], ["duplicate-id"]],
    ["a branch", [slide(1, 1, 1), slide(2, 2, 2, 1), slide(3, 2, 3, 1), slide(4, 4, 3, 3)], ["hold 1+1 in 0", "hold 2+2 in 2"], ["branched-hold"]],
    ["a hold that a flick leads into", [tap(1, 1, 1), hold(2, 2, 2, 1), hold(3, 4, 2, 2)], ["tap 1+0 in 0", "hold 2+2 in 1"], ["branched-hold"]],
    ["holds end to end", [hold(1, 1, 1), hold(2, 2, 1, 1), hold(3, 3, 2, 2), hold(4, 5, 2, 3)], ["hold 1+1 in 0", "hold 3+2 in 1"], ["branched-hold"]],
    ["a circular hold", [hold(1, 2, 1, 2), hold(2, 1, 1, 1)], ["hold 1+1 in 0"], ["forward-link", "branched-hold"]],
    ["a backward hold", [hold(1, 2, 1), hold(2, 1, 1, 1)], ["hold 2+0 in 0"], ["backward-hold"]],
    ["a hold across lanes", [hold(1, 1, 1), hold(2, 2, 2, 1)], ["hold 1+1 in 0"], ["hold-end-moved"]],
    ["a tap between lanes", [tap(1, 1, 2.7)], ["tap 1+0 in 2"], ["lane-moved"]],
    ["an unknown mode", [entry(1, 1, 1, { Mode: 10 })], ["tap 1+0 in 0"], ["unknown-mode"]],
    ["an unknown flick", [entry(1, 1, 1, { Flick: 5 })], ["tap 1+0 in 0"], ["unknown-flick"]],
    ["a clock note", [entry(1, 1, 1, { Mode: 12, Speed: 2 }), tap(2, 3, 1)], ["tap 3+0 in 0"], ["clock-notes"]],
    ["no speed", [entry(1, 1, 1, { Speed: 0 })], ["tap 1+0 in 0"], ["invalid-speed"]],
    ["a bare note", [{ Time: 1, EndLine: 2 }], ["tap 1+0 in 1"], ["missing-field"]],
  ])("reads %s", (_, entries, expected, expectedCodes) => {
    const { notes, warnings } = read(fileOf(entries));
    expect(outline(notes)).toEqual(expected);
    expect(codes(warnings)).toEqual(expectedCodes);
  });

  it("warns of a newer version", () => {
    expect(codes(read(fileOf([], { version: 3 })).warnings)).toEqual(["unknown-version"]);
  });
});
