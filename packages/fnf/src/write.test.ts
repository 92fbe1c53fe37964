import { createTimeline, createTiming } from "@rhythmkit/chart";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { chartText, jsonOf, METADATA, SECTIONS, section, V_SLICE } from "../test/charts.ts";
import { readFnf, writeFnf } from "./index.ts";

const written = (song, options) => jsonOf(writeFnf(song, options).bytes).song;
const again = (song) => readFnf(writeFnf(song).bytes).song;
const timed = (timing, end = 8) => songOf(laneChart([laneNote(end)], { timing }));

test("writes the shape that every section-based engine loads", () => {
  const chart = laneChart([laneNote(0.5, 1, { duration: 0.25 })], { opponent: [laneNote(2, 3)] });
  const { bytes, losses } = writeFnf(songOf(chart));
  const bar = {
    mustHitSection: true,
    lengthInSteps: 16,
    sectionBeats: 4,
    changeBPM: false,
    bpm: 120,
  };
  expect(jsonOf(bytes)).toEqual({
    song: {
      song: "Test",
      bpm: 120,
      speed: 1,
      needsVoices: false,
      player1: "bf",
      player2: "dad",
      gfVersion: "gf",
      stage: "stage",
      events: [],
      notes: [
        { sectionNotes: [[500, 1, 250]], ...bar },
        { sectionNotes: [[2000, 7, 0]], ...bar },
      ],
    },
  });
  expect(String.fromCharCode(bytes.at(-1))).toBe("}");
  expect(losses).toEqual([]);
});

test("read(write(song)) is the song", () => {
  const note = fc.tuple(fc.integer({ min: -2000, max: 60_000 }), fc.nat(3), fc.nat(900), fc.nat(2));
  const side = fc
    .uniqueArray(note, { minLength: 1, selector: ([ms, lane]) => ms * 4 + lane })
    .map((list) =>
      list
        .sort((a, b) => a[0] - b[0])
        .map(([ms, lane, length, kind]) =>
          laneNote(ms / 1000, lane, [{}, { duration: length / 1000 }, { kind: "mine" }][kind]),
        ),
    );
  const tempos = fc
    .uniqueArray(fc.integer({ min: 40, max: 400 }), { minLength: 1 })
    .map((list) => list.map((bpm, index) => ({ beat: index * 8, bpm })));
  const name = fc.string({ unit: "grapheme", minLength: 1 });
  const property = fc.property(
    side,
    side,
    tempos,
    name,
    name,
    (notes, opponent, list, title, artist) => {
      const timing = createTiming(0, { tempos: list });
      const chart = laneChart(notes, {
        name: "normal",
        authors: ["first", "second"],
        opponent,
        timing,
      });
      const song = songOf(chart, { title, artist, bpm: list[0].bpm });
      const { bytes, losses } = writeFnf(song);
      expect(codes(losses).filter((code) => code !== "mines-need-psych")).toEqual([]);
      const expected = { ...song, id: expect.any(String), source: { format: "fnf" } };
      expect(readFnf(bytes)).toEqual({ song: expected, warnings: [] });
    },
  );
  fc.assert(property);
});

test("a section chart keeps its camera, types, events and unknown keys", () => {
  const { song } = readFnf(SECTIONS.replace('"speed"', '"__proto__": {"a": 1}, "speed"'));
  const before = structuredClone(song);
  expect(again(song)).toEqual(song);
  expect(song).toEqual(before);
  expect(Object.keys(written(song))).toContain("__proto__");
  expect(written(song).notes[1]).toMatchObject({
    mustHitSection: false,
    altAnim: true,
    lengthInSteps: 12,
  });
});

test("psych_v1 becomes legacy columns without a format or offset", () => {
  const away = section([[500, 1, 0]], { mustHitSection: false });
  const stored = written(readFnf(chartText([away], { format: "psych_v1", offset: 125 })).song);
  expect(stored).not.toHaveProperty("format");
  expect(stored).not.toHaveProperty("offset");
  expect(stored.notes[0]).toMatchObject({ mustHitSection: false, sectionNotes: [[375, 5, 0]] });
});

test("V-Slice gives its speed, characters and camera", () => {
  const { song } = readFnf(V_SLICE, { metadata: METADATA });
  const stored = written(song, { chart: 0 });
  expect(stored).toMatchObject({
    speed: 2,
    player1: "bf-car",
    player2: "captain",
    needsVoices: true,
  });
  expect(stored.notes.map(({ mustHitSection }) => mustHitSection)).toEqual([true, false, false]);
  expect(stored.events).toEqual([[2000, [["FocusCamera", '{"char":1}', ""]]]]);
  expect(codes(writeFnf(song, { chart: 0 }).losses).sort()).toEqual([
    "events-as-text",
    "level-dropped",
    "metadata-dropped",
    "preview-dropped",
    "tempo-fitted",
  ]);
});

describe("edits win over what was remembered", () => {
  test("needsVoices follows the song's audio files", () => {
    const { song } = readFnf(SECTIONS);
    expect(written(song).needsVoices).toBe(true);
    expect(written({ ...song, audio: "Inst.ogg" }).needsVoices).toBe(false);
    expect(written({ ...timed(), vocals: ["Voices.ogg"] }).needsVoices).toBe(true);
  });

  test("Kade's names for the song last only as long as its title", () => {
    const names = { songName: "The Test", songId: "test" };
    const { song } = readFnf(chartText([], names));
    expect(written(song)).toMatchObject(names);
    expect(written({ ...song, title: "Ferry" })).toEqual({
      ...written(readFnf(chartText([])).song),
      song: "Ferry",
    });
  });

  test.each(["mania", "keyCount"])("%s does not outlive the extra keys", (key) => {
    const { song } = readFnf(chartText([section([[0, 11, 0]])], { [key]: 6 }));
    Object.assign(song.charts[0], { lanes: 4, notes: [], opponent: [] });
    expect(written(song)).not.toHaveProperty(key);
  });

  test("a note's kind decides whether it hurts", () => {
    const typed = (time, kind, type) => laneNote(time, 0, { kind, extra: { fnf: { type } } });
    const song = songOf(laneChart([typed(0, "tap", "Hurt Note"), typed(1, "mine", "GF Sing")]));
    expect(written(song).notes[0].sectionNotes).toEqual([
      [0, 0, 0],
      [1000, 0, 0, "Hurt Note"],
    ]);
  });

  test("Kade's tempo events follow the timing", () => {
    const scroll = { type: "Scroll Speed", position: 2, value: 3 };
    const eventObjects = [{ type: "BPM Change", position: 4, value: 60 }, scroll];
    const { song } = readFnf(chartText([section([])], { eventObjects }));
    song.charts[0].timing.tempos[1].bpm = 200;
    expect(written(song).eventObjects).toMatchObject([
      { value: 120 },
      { position: 4, value: 200 },
      scroll,
    ]);
  });
});

describe("sections", () => {
  const layout = (song) =>
    written(song).notes.map(({ lengthInSteps, bpm }) => [lengthInSteps, bpm]);

  test.each([
    [
      "a lead-in of whole steps",
      { start: 0.5 },
      [
        [4, 120],
        [16, 120],
      ],
    ],
    [
      "an early start",
      { start: -0.5 },
      [
        [12, 120],
        [16, 120],
      ],
    ],
    [
      "a small offset",
      { start: 0.048 },
      [
        [16, 117.1875],
        [16, 120],
      ],
    ],
    [
      "7/8 time",
      { meters: [{ beat: 0, numerator: 7, denominator: 8 }] },
      [
        [14, 120],
        [14, 120],
      ],
    ],
    [
      "a change inside a bar",
      {
        tempos: [
          { beat: 0, bpm: 120 },
          { beat: 1, bpm: 60 },
        ],
      },
      [
        [4, 120],
        [12, 60],
      ],
    ],
  ])("for %s", (_, fields, expected) => {
    expect(layout(timed(createTiming(120, fields), 2.1))).toEqual(expected);
  });

  test("after any start, changes and pauses, the next bars begin with the music's", () => {
    const beat = fc.double({ min: 0.01, max: 30, noNaN: true });
    const size = fc.double({ min: 0.01, max: 3, noNaN: true });
    const list = (fields) =>
      fc
        .array(fc.record({ beat, ...fields }), { maxLength: 4 })
        .map((items) => items.sort((a, b) => a.beat - b.beat));
    const fields = fc.record({
      start: fc.double({ min: -2, max: 2, noNaN: true }),
      tempos: list({ bpm: fc.integer({ min: 40, max: 400 }) }).map((t) => [
        { beat: 0, bpm: 120 },
        ...t,
      ]),
      stops: list({ seconds: size }),
      warps: list({ beats: size }),
    });
    const property = fc.property(fields, (each) => {
      const timing = createTiming(120, each);
      const time = createTimeline(timing).timeAt(60);
      const [chart] = again(timed(timing, time + 1)).charts;
      const { beatAt, timeAt, bpmAt } = createTimeline(chart.timing);
      expect(chart.notes[0].time).toBeCloseTo(time + 1, 9);
      expect(Math.abs(timeAt(Math.round(beatAt(time) * 4) / 4) - time)).toBeLessThan(0.001);
      expect(bpmAt(beatAt(time) + 1)).toBe(timing.tempos.at(-1).bpm);
    });
    fc.assert(property);
  });

  test("thousands of tempo changes all survive", () => {
    const tempos = Array.from({ length: 5000 }, (_, beat) => ({ beat, bpm: 100 + (beat % 50) }));
    expect(again(timed(createTiming(100, { tempos }))).charts[0].timing.tempos).toEqual(tempos);
  });

  test.each([
    ["a note a day in", createTiming(120)],
    ["the same at a wild tempo", createTiming(1e6)],
    ["a tiny bar", createTiming(120, { meters: [{ beat: 0, numerator: 1, denominator: 1e9 }] })],
    ["an endless warp", createTiming(120, { start: 0.01, warps: [{ beat: 0.1, beats: 1e9 }] })],
  ])("stay few for %s", (_, timing) => {
    const { notes } = written(timed(timing, 86_400));
    expect(notes.length).toBeLessThanOrEqual(20_001);
    expect(notes.at(-1).sectionNotes).toEqual([[86_400_000, 0, 0]]);
  });
});

test.each([
  ["rolls-as-holds", [laneNote(1, 0, { kind: "roll", duration: 1 })], [[1000, 0, 1000]]],
  ["lifts-as-taps", [laneNote(1, 0, { kind: "lift" })], [[1000, 0, 0]]],
  ["shape-dropped", [laneNote(1, 0, { kind: "tap", duration: 1 })], [[1000, 0, 0]]],
  ["fakes-dropped", [laneNote(1, 0, { kind: "fake" })], []],
  ["mines-need-psych", [laneNote(1, 0, { kind: "mine" })], [[1000, 0, 0, "Hurt Note"]]],
  ["stacked-notes", [laneNote(1), laneNote(1.0005)], [[1000.5, 0, 0]]],
  ["flicks-dropped", [laneNote(1, 0, { flick: "up" })], [[1000, 0, 0]]],
])("reports %s", (code, notes, entries) => {
  const { bytes, losses } = writeFnf(songOf(laneChart(notes)));
  expect(codes(losses)).toEqual([code]);
  expect(jsonOf(bytes).song.notes[0].sectionNotes).toEqual(entries);
});

test.each([
  ["lanes-added", songOf(laneChart([], { lanes: 2 }))],
  ["charts-dropped", songOf([laneChart([]), laneChart([])])],
  ["tempo-fitted", timed(createTiming(120, { start: 0.3 }))],
  ["tempo-fitted", timed(createTiming(9e6), 0.1)],
  [
    "late-changes-dropped",
    timed(
      createTiming(0, {
        tempos: [
          { beat: 0, bpm: 120 },
          { beat: 1e9, bpm: 60 },
        ],
      }),
    ),
  ],
])("reports %s", (code, song) => {
  expect(codes(writeFnf(song).losses)).toEqual([code]);
});

test.each([
  [songOf(gridChart([])), "wrong-field"],
  [songOf(laneChart([], { lanes: 65 })), "limit-exceeded"],
  [songOf([]), "invalid-value"],
  [songOf(laneChart([]), { bpm: NaN }), "invalid-value"],
  [timed(undefined, 86_400.001), "limit-exceeded"],
  [timed(undefined, 1e300), "limit-exceeded"],
  [timed(createTiming(120, { start: 1e300 })), "limit-exceeded"],
  [timed(createTiming(120, { warps: [{ beat: 1, beats: 1e300 }] })), "invalid-value"],
])("refuses song %#", (song, code) => {
  expect(errorOf(() => writeFnf(song)).code).toBe(code);
});
