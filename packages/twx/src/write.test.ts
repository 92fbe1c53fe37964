import { createTiming } from "@rhythmkit/chart";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { entry, fileOf, read, SAMPLE_NAME, sample } from "../test/support.ts";
import { parseTwx, TWX_LANES, twxFileName, writeTwx } from "./index.ts";

const entriesOf = (song) => parseTwx(writeTwx(song).bytes).notes;
const readSample = () => read(sample, { fileName: SAMPLE_NAME });

/** Sums of 64ths are exact, so whole songs can be compared. */
const seconds = (min, max) => fc.integer({ min: min * 64, max: max * 64 }).map((n) => n / 64);

function anyNote(lanes) {
  const step = fc.tuple(seconds(0, 2), fc.nat((lanes - 1) * 10));
  const parts = {
    time: seconds(-2, 20),
    lane: fc.nat(lanes - 1),
    kind: fc.constantFrom("tap", "hold", "mine", "fake"),
    flick: fc.constantFrom(undefined, "left", "right", "up", "down"),
    length: seconds(0, 4),
    steps: fc.array(step, { maxLength: 3 }),
  };
  return fc.record(parts).map(({ length, steps, ...note }) => {
    if (note.kind !== "hold") return { ...note, duration: 0 };
    if (steps.length === 0) return { ...note, duration: length };
    let { time } = note;
    const path = steps.map(([gap, tenths]) => {
      time += gap;
      return { time, lane: tenths / 10 };
    });
    return { ...note, duration: time - note.time, path };
  });
}

const anyChart = fc.constantFrom(...TWX_LANES).chain((lanes) =>
  fc.record({
    field: fc.constant("lanes"),
    lanes: fc.constant(lanes),
    name: fc.constantFrom("Easy", "Normal", "Hard", "Expert"),
    authors: fc.array(fc.string({ unit: "binary", minLength: 1 }), { maxLength: 1 }),
    level: fc.option(fc.integer({ min: 1, max: 99 }), { nil: undefined }),
    notes: fc.array(anyNote(lanes)).map((notes) => notes.sort((a, b) => a.time - b.time)),
  }),
);

describe("a round trip", () => {
  it("keeps all that the format holds", () => {
    fc.assert(
      fc.property(anyChart, fc.string({ unit: "binary" }), (chart, artist) => {
        const song = songOf(chart, { artist });
        const { bytes, losses } = writeTwx(song);
        const back = read(bytes, { fileName: twxFileName(song, chart) });
        expect([losses, back.warnings]).toEqual([[], []]);
        expect([back.song.title, back.song.artist, back.chart]).toEqual(["Test", artist, chart]);
      }),
    );
  });

  it("keeps look, chains and editor timing, and leaves the song alone", () => {
    const { song } = readSample();
    const { bytes, losses } = writeTwx(song);
    expect(losses).toEqual([]);
    expect(song).toEqual(readSample().song);
    const expected = parseTwx(sample);
    expected.notes[3].PrevIDs = [2, 3];
    expect(parseTwx(bytes)).toEqual(expected);
  });

  it("keeps clock notes, unknown modes, flicked heads and a one-lane file's lines", () => {
    const entries = [
      entry(1, 1, 3, { Mode: 12, Speed: 0.5, Tick: 480 }),
      entry(2, 2, 4, { Mode: 7 }),
      entry(3, 3, 2, { Mode: 2, Flick: 4 }),
      entry(4, 4, 5, { Mode: 2, PrevIDs: [3] }),
    ];
    expect(entriesOf(read(fileOf(entries), { lanes: 1 }).song)).toEqual(entries);
  });

  it("turns any tangle of links into a file that the game loads, with the same notes", () => {
    const fields = {
      Mode: fc.constantFrom(0, 1, 2, 3, 12),
      PrevIDs: fc.array(fc.nat(7), { maxLength: 2 }),
    };
    const tangle = fc.array(fc.tuple(fc.nat(6), fc.nat(5), fc.nat(6), fc.record(fields)), {
      maxLength: 12,
      size: "max",
    });
    const played = (notes) => notes.map(({ extra, ...note }) => note);
    fc.assert(
      fc.property(tangle, (rows) => {
        const { song, notes } = read(fileOf(rows.map((row) => entry(...row))));
        const back = read(writeTwx(song).bytes);
        expect(played(back.notes)).toEqual(played(notes));
        expect(codes(back.warnings).filter((code) => code !== "clock-notes")).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });

  it.each([0, 2])("copes with a long chain of mode %i", (Mode) => {
    const entries = Array.from({ length: 15_000 }, (_, i) =>
      entry(i + 1, 1, 1, { Mode, PrevIDs: [i] }),
    );
    expect(entriesOf(read(fileOf(entries)).song).at(-1)).toEqual(entries.at(-1));
  });
});

describe("a written file", () => {
  it("has what the song list needs, even for a bare song", () => {
    expect(parseTwx(writeTwx(songOf(laneChart([]))).bytes)).toEqual({
      version: 2,
      metadata: { level: 2, artist: "", mapper: "", density: 0 },
      notes: [],
    });
  });

  it("numbers its entries in time order", () => {
    const song = songOf(
      laneChart([laneNote(0.1, 0, { duration: 0.2 }), laneNote(0.2, 1), laneNote(0.3)]),
    );
    expect(entriesOf(song)).toEqual([
      entry(1, 0.1, 1, { Mode: 1 }),
      entry(2, 0.2, 2),
      entry(3, 0.3, 1, { Mode: 1, PrevIDs: [1] }),
      entry(4, 0.3, 1),
    ]);
  });

  it.each([
    ["Song", "Challenge", 5, "Song_apex.tw5"],
    ["Song", "Beginner", 3, "Song_easy.tw4"],
    ["Song", "Level 9", 6, "Song_apex.tw6"],
    ["../a:b", "Custom", 1, "_a_b_normal.tw1"],
  ])("of %s, %s, %i lanes is named %s", (title, name, lanes, expected) => {
    const chart = laneChart([], { name, lanes });
    expect(twxFileName(songOf(chart, { title }), chart)).toBe(expected);
  });
});

describe("edits win over what was remembered", () => {
  it("moves a note and drops its flick", () => {
    const { song, notes } = readSample();
    Object.assign(notes[3], { time: 1.75, lane: 0, flick: undefined });
    expect(entriesOf(song)[4]).toEqual(entry(5, 1.75, 1, { YPos: 144, PrevIDs: [4] }));
  });

  it("unlinks a note that was removed", () => {
    const { song, notes } = readSample();
    notes.splice(1, 1);
    expect(
      entriesOf(song)
        .slice(0, 3)
        .map(({ PrevIDs }) => PrevIDs),
    ).toEqual([[0], [0], [0]]);
    expect(writeTwx(song).losses).toEqual([]);
  });

  it("cuts a chain at a flick that became a hold", () => {
    const { song, notes } = readSample();
    Object.assign(notes[3], { kind: "hold", duration: 0.25 });
    const { bytes, losses } = writeTwx(song);
    expect(read(bytes).notes[3]).toMatchObject({ kind: "hold", duration: 0.25 });
    expect(codes(losses)).toEqual(["link-dropped"]);
  });

  it("shortens a slide", () => {
    const { song, notes } = readSample();
    notes[4].duration = 0.2;
    const { bytes, losses } = writeTwx(song);
    expect(read(bytes).notes[4].path.map(({ time }) => time)).toEqual([2.45, 2.45]);
    expect(codes(losses)).toEqual(["path-moved"]);
  });

  it("ignores a remembered mode or key that would change the note", () => {
    const extra = { twx: { mode: 3, endLine: 4, flick: 1, unknown: { Time: 9 } } };
    expect(entriesOf(songOf(laneChart([laneNote(1, 0, { extra })])))).toEqual([entry(1, 1)]);
  });
});

describe("losses", () => {
  const timed = (bpm, fields, time = 1) =>
    laneChart([laneNote(time)], { timing: createTiming(bpm, fields) });
  const midBar = [0, 2].map((beat) => ({ beat, bpm: 120 }));

  it.each([
    ["rolls-as-holds", laneChart([laneNote(1, 0, { kind: "roll", duration: 1 })])],
    ["lifts-as-taps", laneChart([laneNote(1, 0, { kind: "lift" })])],
    ["shape-dropped", laneChart([laneNote(1, 0, { kind: "fake", looksLike: "mine" })])],
    ["lanes-added", laneChart([], { lanes: 3 })],
    ["level-rounded", laneChart([], { level: 9.5 })],
    ["chart-name-dropped", laneChart([], { name: "Challenge" })],
    ["opponent-dropped", laneChart([], { opponent: [laneNote(1)] })],
    ["charts-dropped", [laneChart([]), laneChart([])]],
    ["timing-dropped", timed(120.5, {}, 0)],
    ["timing-dropped", timed(120, {}, 1.005)],
    ["timing-dropped", timed(120, { start: 2 })],
    ["timing-dropped", timed(120, { tempos: midBar })],
  ])("report %s", (code, charts) => {
    expect(codes(writeTwx(songOf(charts)).losses)).toEqual([code]);
  });

  it("report a BPM only when neither a timing nor the notes give it", () => {
    const notes = Array.from({ length: 32 }, (_, index) => laneNote(index * 0.4));
    const lossesAt = (bpm) => codes(writeTwx(songOf(laneChart(notes), { bpm })).losses);
    expect([lossesAt(150), lossesAt(133)]).toEqual([[], ["bpm-dropped"]]);
  });

  it("leave out the other charts when one is chosen", () => {
    const song = songOf([gridChart([]), laneChart([laneNote(1)])]);
    expect(writeTwx(song, { chart: 1 }).losses).toEqual([]);
  });
});

describe("errors", () => {
  it.each([
    ["wrong-field", "toLanes", gridChart([])],
    ["invalid-value", "at most 6 lanes", laneChart([], { lanes: 7 })],
    ["invalid-value", "no chart", []],
    [
      "invalid-value",
      "notes[0].extra.twx.speed",
      laneChart([laneNote(1, 0, { extra: { twx: { speed: 0 } } })]),
    ],
    ["limit-exceeded", "86400 seconds", laneChart([laneNote(86_400, 0, { duration: 1 })])],
  ])("are %s, naming %s", (code, words, charts) => {
    const error = errorOf(() => writeTwx(songOf(charts)));
    expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  });

  it("spare a note at the last second", () => {
    expect(entriesOf(songOf(laneChart([laneNote(86_400)])))).toEqual([entry(1, 86_400)]);
  });
});
