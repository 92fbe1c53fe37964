import { createTiming } from "@rhythmkit/chart";
import { describe, expect, test } from "vitest";
import { errorOf, savedForms } from "../../../test/support/bad-input.ts";
import { codes, laneNote } from "../../../test/support/songs.ts";
import { chartText, METADATA, SECTIONS, section, V_SLICE } from "../test/charts.ts";
import { fnfEvents, readFnf } from "./index.ts";

function read(sections, keys, options) {
  const { song, warnings } = readFnf(chartText(sections, keys), options);
  return { ...song.charts[0], song, warnings, codes: codes(warnings) };
}
const lanesOf = (notes = []) => notes.map(({ lane }) => lane);

test("reads a section chart", () => {
  const { song, warnings } = readFnf(SECTIONS, { fileName: "night-bus-hard.json" });
  expect(warnings).toEqual([]);
  expect(song).toMatchObject({
    id: "night-bus",
    title: "Night Bus",
    bpm: 120,
    source: { format: "fnf" },
  });
  const [chart] = song.charts;
  expect(chart).toMatchObject({ field: "lanes", lanes: 4, name: "hard" });
  expect(chart.notes).toEqual([
    laneNote(0, 0),
    laneNote(0.5, 1, { duration: 0.25 }),
    laneNote(1.5, 3, { kind: "mine" }),
    laneNote(3, 3),
  ]);
  expect(chart.opponent).toEqual([
    laneNote(1, 2, { extra: { fnf: { type: "GF Sing" } } }),
    laneNote(2, 0),
  ]);
  expect(chart.timing.tempos).toEqual([
    { beat: 0, bpm: 120 },
    { beat: 4, bpm: 90 },
  ]);
  expect(chart.timing.meters).toEqual([{ beat: 4, numerator: 3, denominator: 4 }]);
  expect(fnfEvents(chart)).toEqual([
    { time: 0.25, name: "Hey!", values: ["BF", "0.5"] },
    { time: 2.5, name: "Add Camera Zoom", values: ["", ""] },
  ]);
});

test.each(savedForms(SECTIONS))("reads the same with %s", (_, bytes) => {
  expect(readFnf(bytes)).toEqual(readFnf(SECTIONS));
});

test.each(savedForms(METADATA))("reads metadata the same with %s", (_, metadata) => {
  expect(readFnf(V_SLICE, { metadata })).toEqual(readFnf(V_SLICE, { metadata: METADATA }));
});

test("cuts off trailing NULs, and ignores stale keys beside the wrapper", () => {
  const text = `${JSON.stringify({ notes: [], bpm: 1, ...JSON.parse(SECTIONS) })}\0\0\0`;
  const { song, warnings } = readFnf(text);
  expect(song).toEqual(readFnf(SECTIONS).song);
  expect(codes(warnings)).toEqual(["trailing-data"]);
});

test.each([
  [{ song: 404 }, "404"],
  [{ song: undefined, songName: "Night Bus" }, "Night Bus"],
  [{ song: "" }, "ferry"],
])("the title of %j", (keys, title) => {
  expect(read([], keys, { fileName: "ferry.json" }).song.title).toBe(title);
});

describe("the player's side", () => {
  const both = [
    [0, 1, 0],
    [0, 6, 0],
  ];
  const away = section(both, { mustHitSection: false });

  test.each([
    ["mustHitSection true", [section(both)], {}, [1], []],
    ["mustHitSection false", [away], {}, [2], []],
    ["the flag missing from one section", [section([]), { sectionNotes: both }], {}, [2], []],
    ["the flag missing everywhere", [{ sectionNotes: both }], {}, [1], ["no-must-hit-section"]],
    ["psych_v1", [away], { format: "psych_v1" }, [1], []],
    ["psych_v1_convert", [away], { format: "psych_v1_convert" }, [1], []],
    ["a fork's format", [away], { format: "fork_v2" }, [2], ["unknown-format"]],
  ])("with %s, wrapped or not", (_, sections, keys, lanes, expected) => {
    const wrapped = chartText(sections, keys);
    for (const text of [wrapped, JSON.stringify(JSON.parse(wrapped).song)]) {
      const { song, warnings } = readFnf(text);
      expect(lanesOf(song.charts[0].notes)).toEqual(lanes);
      expect(song.charts[0].opponent).toHaveLength(1);
      expect(codes(warnings)).toEqual(expected);
    }
  });
});

test.each([
  [[-250, 0], [laneNote(-0.25)], []],
  [[0, 0, 99.99], [laneNote(0, 0, { duration: 99.99 / 1000 })], []],
  [[0, 0, 0, "", []], [laneNote(0)], []],
  [[0, 0, 0, true], [laneNote(0, 0, { extra: { fnf: { type: true } } })], []],
  [[0, 0, 0, 3], [laneNote(0, 0, { kind: "mine" })], ["hurt-by-number"]],
  [[0, 0, 50, "Hurt Note"], [laneNote(0, 0, { kind: "mine" })], ["hurt-length"]],
  [[0, 0, "Lights"], [laneNote(0)], ["invalid-length"]],
  [[0, 0, -5], [laneNote(0)], ["invalid-length"]],
  [[0, 8, 0], [], ["extra-columns"]],
  [[null, 0, 0], [], ["invalid-note"]],
  [[0, 1.5, 0], [], ["invalid-note"]],
  [[0, -1, 7], [], ["invalid-event"]],
])("the entry %j", (entry, notes, expected) => {
  const chart = read([section([entry])]);
  expect(chart.notes).toEqual(notes);
  expect(chart.codes).toEqual(expected);
});

describe("stacked notes", () => {
  test.each([
    [
      "become the later in the file",
      [
        [100.5, 0, 50],
        [99.75, 0, 0],
      ],
      [0.09975],
    ],
    [
      "stay when 1 ms apart",
      [
        [100, 0, 0],
        [101, 0, 0],
      ],
      [0.1, 0.101],
    ],
    [
      "stay in other lanes",
      [
        [100, 0, 0],
        [100, 1, 0],
      ],
      [0.1, 0.1],
    ],
    [
      "stay when only one hurts",
      [
        [100, 0, 0],
        [100, 0, 0, "Hurt Note"],
      ],
      [0.1, 0.1],
    ],
    [
      "stay on other sides",
      [
        [100, 0, 0],
        [100, 4, 0],
      ],
      [0.1],
    ],
  ])("%s", (_, entries, times) => {
    expect(read([section(entries)]).notes.map(({ time }) => time)).toEqual(times);
  });

  test("are merged by the hundred thousand", () => {
    const { notes, warnings } = read([section(Array(200_000).fill([5, 0, 0]))]);
    expect(notes).toHaveLength(1);
    expect(warnings).toMatchObject([{ code: "stacked-notes", count: 199_999 }]);
  });
});

describe("tempo", () => {
  const to = (bpm, keys) => section([], { changeBPM: true, bpm, ...keys });
  const kade = (position, value) => ({ type: "BPM Change", position, value });

  test.each([
    ["a section's bpm needs changeBPM", [section([], { bpm: 60 })], {}, [[0, 120]]],
    ["the first section may change it", [to(60)], {}, [[0, 60]]],
    [
      "lengthInSteps",
      [section([], { lengthInSteps: 8 }), to(60)],
      {},
      [
        [0, 120],
        [2, 60],
      ],
    ],
    [
      "Psych ignores lengthInSteps",
      [section([], { lengthInSteps: 8 }), to(60, { sectionBeats: 4 })],
      {},
      [
        [0, 120],
        [4, 60],
      ],
    ],
    [
      "numbers as text",
      [section([], { sectionBeats: "3" }), to("60")],
      {},
      [
        [0, 120],
        [3, 60],
      ],
    ],
    [
      "a null section is a bar",
      [null, to(60)],
      {},
      [
        [0, 120],
        [4, 60],
      ],
    ],
    [
      "Kade's events",
      [to(60)],
      { eventObjects: [kade(6.5, "180"), kade(0, 120)] },
      [
        [0, 120],
        [6.5, 180],
      ],
    ],
    ["a bpm of 0 is ignored", [section([]), to(0)], {}, [[0, 120]]],
  ])("%s", (_, sections, keys, tempos) => {
    expect(read(sections, keys).timing.tempos.map(({ beat, bpm }) => [beat, bpm])).toEqual(tempos);
  });

  test("is estimated, with a warning, when the song has none", () => {
    const notes = Array.from({ length: 32 }, (_, i) => [i * 400, 0, 0]);
    const { song, codes } = read([section(notes)], { bpm: null });
    expect(song.bpm).toBe(150);
    expect(codes).toEqual(["invalid-bpm"]);
  });

  test("offset moves notes, events and beats alike", () => {
    const chart = read(
      [
        section([
          [500, 0, 0],
          [500, -1, "Hey!"],
        ]),
      ],
      { offset: 100 },
    );
    expect([chart.notes[0].time, fnfEvents(chart)[0].time, chart.timing.start]).toEqual([
      0.4, 0.4, -0.1,
    ]);
  });
});

test.each([
  ["wrapped", { song: { events: [[100, [["Flash", "1", ""]]]] } }],
  ["bare", { events: [[100, [["Flash", "1", ""]]]], format: "psych_v1" }],
  ["made of sections", { song: { notes: [section([[100, -1, "Flash", "1", ""]])] } }],
])("adds an events.json that is %s", (_, file) => {
  const { song, warnings } = readFnf(SECTIONS, { events: JSON.stringify(file) });
  expect(fnfEvents(song.charts[0]).map(({ name }) => name)).toEqual([
    "Flash",
    "Hey!",
    "Add Camera Zoom",
  ]);
  expect(warnings).toEqual([]);
});

describe("V-Slice", () => {
  test("with its metadata", () => {
    const { song, warnings } = readFnf(V_SLICE, {
      metadata: METADATA,
      fileName: "ferry-chart.json",
    });
    expect(warnings).toEqual([]);
    expect(song).toMatchObject({
      id: "ferry",
      title: "Last Ferry",
      artist: "Harbour Lights",
      bpm: 120,
      previewStart: 1.5,
    });
    expect(song.charts).toMatchObject([
      {
        name: "hard",
        level: 6,
        authors: ["first", "second"],
        notes: [laneNote(0.5, 2, { duration: 0.25 })],
        opponent: [laneNote(2.5, 1, { extra: { fnf: { type: "wave" } } })],
        timing: createTiming(120, {
          start: -0.1,
          tempos: [
            { beat: 0, bpm: 120 },
            { beat: 8, bpm: 150 },
          ],
          meters: [{ beat: 8, numerator: 3, denominator: 4 }],
        }),
      },
      { name: "easy", notes: [laneNote(0.5)] },
    ]);
    expect(fnfEvents(song.charts[1])).toEqual([
      { time: 2, name: "FocusCamera", values: [{ char: 1 }] },
    ]);
  });

  test("without it", () => {
    const { song, warnings } = readFnf(V_SLICE, { fileName: "Ferry-Chart-Erect.JSON" });
    expect(song).toMatchObject({ id: "ferry-erect", title: "ferry erect", artist: "" });
    expect(song.charts.map(({ notes }) => notes[0].time)).toEqual([0.6, 0.6]);
    expect(codes(warnings)).toEqual(["missing-metadata"]);
  });

  test("difficulties that the metadata does not list, whatever their names", () => {
    const text = '{"notes":{"__proto__":[{"t":1,"d":0}],"constructor":[]}}';
    const { song, warnings } = readFnf(text, { metadata: METADATA });
    expect(song.charts.map(({ name, level }) => [name, level])).toEqual([
      ["__proto__", undefined],
      ["constructor", undefined],
    ]);
    expect(warnings).toMatchObject([{ code: "unlisted-difficulty", count: 2 }]);
  });
});

test("says when a companion file does not belong to the layout", () => {
  expect(codes(readFnf(SECTIONS, { metadata: METADATA }).warnings)).toEqual(["file-ignored"]);
  expect(codes(readFnf(V_SLICE, { metadata: METADATA, events: "{}" }).warnings)).toEqual([
    "file-ignored",
  ]);
});

test.each([
  ["notes", 6, SECTIONS],
  ["notes", 3, V_SLICE],
  ["seconds", 3, SECTIONS],
  ["seconds", 2, chartText([section([[1000, 0, 1000]])])],
  ["seconds", 2, chartText([section([[-2000, -1, "Hey!"]])])],
  ["jsonDepth", 6, SECTIONS],
  ["textBytes", SECTIONS.length, SECTIONS],
])("the limit on %s is met at %d", (name, most, text) => {
  const readWith = (limit) => readFnf(text, { limits: { [name]: limit } });
  expect(readWith(most).song.charts[0].lanes).toBe(4);
  expect(errorOf(() => readWith(most - 0.001)).code).toBe("limit-exceeded");
});
