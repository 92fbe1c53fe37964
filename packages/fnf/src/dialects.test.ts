import { createTimeline } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes } from "../../../test/support/songs.ts";
import {
  CODENAME,
  chartText,
  jsonOf,
  METADATA,
  PSYCH_V2,
  row,
  SECTIONS,
  section,
  V_SLICE,
} from "../test/charts.ts";
import { fnfEvents, fnfFileKind, parseFnf, readFnf, serializeFnf, writeFnf } from "./index.ts";

const chartOf = (text, options) => readFnf(text, options).song.charts[0];
const upTo = (highest) => [
  section([
    [0, 0, 0],
    [100, highest, 0],
  ]),
];

describe("key counts", () => {
  test.each([
    [{ mania: 3 }, 7, 4, false],
    [{ mania: 3 }, 9, 5, false],
    [{ mania: 3 }, 17, 9, false],
    [{ mania: 1 }, 11, 6, false],
    [{ mania: 2 }, 5, 3, false],
    [{ mania: 2 }, 8, 7, true],
    [{ mania: 0 }, 15, 4, true],
    [{ mania: 3, keyCount: 6 }, 7, 6, false],
    [{ mania: null, playerKeyCount: 5 }, 7, 5, false],
    [{ format: "nmv2", keys: 6 }, 7, 6, false],
    [{}, 11, 4, false],
  ])("%j up to column %i is %i keys", (keys, highest, lanes, isGuess) => {
    const { song, warnings } = readFnf(chartText(upTo(highest), keys));
    expect([song.charts[0].lanes, codes(warnings).includes("lanes-guessed")]).toEqual([
      lanes,
      isGuess,
    ]);
  });

  test("the caller's count holds only where the file leaves it open", () => {
    const read = (keys, highest) => readFnf(chartText(upTo(highest), keys), { keys: 9 });
    expect(read({ mania: 2 }, 8)).toMatchObject({ song: { charts: [{ lanes: 9 }] }, warnings: [] });
    expect(read({}, 11).song.charts[0].lanes).toBe(9);
    expect(read({}, 7).song.charts[0].lanes).toBe(4);
    expect(read({ mania: 1 }, 11).song.charts[0].lanes).toBe(6);
    expect(errorOf(() => readFnf(SECTIONS, { keys: 1.5 })).code).toBe("invalid-option");
  });

  test.each([
    [{ keyCount: 3, playerKeyCount: 5 }, "0/4 2000/0", "100/0 2100/2", 3],
    [{ mania: 5, keyCount: 6 }, "0/4", "100/5", undefined],
    [{ keyCount: 2 }, "2000/1", "", undefined],
  ])("%j is read, and written back", (keys, player, opponent, opponentLanes) => {
    const first = keys.mania
      ? [
          [0, 4, 0],
          [100, 11, 0],
        ]
      : [
          [0, 4, 0],
          [100, 5, 0],
        ];
    const second = keys.mania
      ? []
      : [
          [2000, 3, 0],
          [2100, keys.keyCount === 2 ? 9 : 2, 0],
        ];
    const { song } = readFnf(
      chartText([section(first), section(second, { mustHitSection: false })], keys),
    );
    const { bytes, losses } = writeFnf(song);
    for (const chart of [song.charts[0], chartOf(bytes)]) {
      expect([row(chart.notes), row(chart.opponent), chart.opponentLanes]).toEqual([
        player,
        opponent,
        opponentLanes,
      ]);
    }
    expect([chartOf(bytes).lanes, losses]).toEqual([song.charts[0].lanes, []]);
  });

  test("a chart goes back with its own engine's mania", () => {
    const { song } = readFnf(chartText(upTo(17), { mania: 3 }));
    expect(jsonOf(writeFnf(song).bytes).song).toMatchObject({ mania: 3, keyCount: 9 });
  });

  test("Leather's singers are not hurt notes, and its offset and events count", () => {
    const notes = [
      section([
        [0, 0, 0, 3, "default"],
        [100, 1, 0, 1, "Hurt Note"],
      ]),
    ];
    const keys = { keyCount: 4, chartOffset: 20, events: [["punch", 500, "1", "2"]] };
    const { song } = readFnf(chartText(notes, keys));
    for (const chart of [song.charts[0], chartOf(writeFnf(song).bytes)]) {
      expect([row(chart.notes), chart.notes.map(({ kind }) => kind)]).toEqual([
        "20/0 120/1",
        ["tap", "mine"],
      ]);
      expect(fnfEvents(chart)).toEqual([{ time: 0.5, name: "punch", values: ["1", "2"] }]);
    }
  });
});

test("nmv2 has fixed sides", () => {
  const notes = [
    section(
      [
        [0, 0, 0],
        [9, 5, 0],
      ],
      { mustHitSection: false },
    ),
  ];
  const { song, warnings } = readFnf(chartText(notes, { format: "nmv2" }));
  expect([row(song.charts[0].notes), row(song.charts[0].opponent), warnings]).toEqual([
    "0/0",
    "9/1",
    [],
  ]);
});

test("psych_v2 has one list of notes", () => {
  const chart = chartOf(PSYCH_V2);
  expect([row(chart.notes), row(chart.opponent)]).toEqual(["500/0 1000/2 2000/3", "1500/1"]);
  expect(chart.timing.tempos).toEqual([
    { beat: 0, bpm: 120 },
    { beat: 4, bpm: 90 },
  ]);
  expect(fnfEvents(chart)).toEqual([{ time: 0.75, name: "Hey!", values: ["BF", "0.6"] }]);
  expect(chart.extra.fnf.header).toEqual({ player1: "lamp", player2: "moth" });
});

test("Kade's tempo event at beat 0 sets the tempo", () => {
  const eventObjects = [{ type: "BPM Change", position: 0, value: 160 }];
  const { song } = readFnf(chartText(upTo(3), { eventObjects }));
  expect([song.bpm, song.charts[0].timing.tempos]).toEqual([160, [{ beat: 0, bpm: 160 }]]);
});

describe("Codename Engine", () => {
  const metadata = JSON.stringify({ displayName: "The Kettle", bpm: 120, difficulties: ["Hard"] });
  const { song, warnings } = readFnf(CODENAME, {
    metadata,
    fileName: "songs/kettle/charts/hard.json",
  });
  const [chart] = song.charts;

  test("strumlines go by their type", () => {
    expect(song).toMatchObject({ id: "kettle", title: "The Kettle", bpm: 120 });
    expect(chart).toMatchObject({ name: "Hard", lanes: 5, opponentLanes: 4 });
    expect([row(chart.notes), row(chart.opponent)]).toEqual(["1000/4 1500/3 2500/0", "0/2"]);
    expect(chart.notes.map(({ kind }) => kind)).toEqual(["tap", "hold", "mine"]);
    expect([chart.notes[0].extra.fnf.type, codes(warnings)]).toEqual(["Steam", ["extra-players"]]);
  });

  test("a ramp of tempo takes as long as in the engine", () => {
    expect(chart.timing.meters).toEqual([{ beat: 8, numerator: 3, denominator: 4 }]);
    const { timeAt, bpmAt } = createTimeline(chart.timing);
    expect(timeAt(15)).toBeCloseTo(9 + 4 * Math.LN2, 9);
    expect(bpmAt(15.5)).toBe(120);
  });

  test("the chart's own meta wins, unless it is null", () => {
    const own = JSON.stringify({ ...JSON.parse(CODENAME), meta: { bpm: 90, displayName: null } });
    expect(readFnf(own, { metadata }).song).toMatchObject({ title: "The Kettle", bpm: 90 });
    expect(codes(readFnf(CODENAME).warnings)).toContain("missing-metadata");
  });

  test("its files are told apart", () => {
    const events = JSON.stringify({ events: JSON.parse(CODENAME).events });
    expect([CODENAME, metadata, events].map((file) => fnfFileKind(file))).toEqual([
      "chart",
      "metadata",
      "events",
    ]);
  });
});

test.each([CODENAME, PSYCH_V2])(
  "a document is written as it was parsed, from an ArrayBuffer too",
  (text) => {
    const { buffer } = new TextEncoder().encode(text);
    expect(jsonOf(serializeFnf(parseFnf(buffer)))).toEqual(JSON.parse(text));
  },
);

test("a vocal offset is a warning", () => {
  const metadata = JSON.stringify({
    ...JSON.parse(METADATA),
    offsets: { vocals: { bf: 12, dad: 0 } },
  });
  const { warnings } = readFnf(V_SLICE, { metadata });
  expect(warnings.find(({ code }) => code === "offset-ignored").count).toBe(1);
});

test("events, the camera and Kade's events follow an edit", () => {
  const notes = [section([[0, 0, 0]]), section([[2000, 4, 0]], { mustHitSection: false })];
  const eventObjects = [{ type: "Scroll Speed Change", position: 4, value: 2 }];
  const { song } = readFnf(
    chartText(notes, { eventObjects, events: [[1000, [["Hey!", "", ""]]]] }),
  );
  const edited = applyEdit(song, { shift: 2, rate: 2 });
  const written = jsonOf(writeFnf(edited).bytes).song;
  expect(fnfEvents(edited.charts[0])[0].time).toBe(1.5);
  expect(written.events).toEqual([[1500, [["Hey!", "", ""]]]]);
  expect(written.notes.map(({ mustHitSection }) => mustHitSection)).toEqual([true, true, false]);
  expect(written.eventObjects.at(-1).position).toBe(8);
});

test.each([
  ["text", "extra.fnf"],
  [{ events: 3 }, "extra.fnf.events"],
  [{ events: [{ time: "1", name: "a", values: [] }] }, "extra.fnf.events[0].time"],
  [{ sections: [null] }, "extra.fnf.sections[0]"],
  [{ header: [] }, "extra.fnf.header"],
])("the malformed extra %j is named", (fnf, where) => {
  const { song } = readFnf(SECTIONS);
  song.charts[0].extra = { fnf };
  expect(errorOf(() => writeFnf(song)).where).toBe(where);
});

test("a song that went through JSON is written alike", () => {
  const { song } = readFnf(V_SLICE, { metadata: METADATA });
  expect(writeFnf(JSON.parse(JSON.stringify(song)))).toEqual(writeFnf(song));
});
