import { describe, expect, test } from "vitest";
import { editMapping } from "../format/index.ts";
import { ChartError, createGridNote, createLaneNote, createSong, createTiming } from "../index.ts";
import {
  addNotes,
  applyEdit,
  mirrorChart,
  moveNotes,
  removeNotes,
  retime,
  scaleSong,
  shiftSong,
  snapNotes,
} from "./index.ts";

const tap = createLaneNote;
const lanes = (notes, fields = {}) => ({
  field: "lanes",
  lanes: 4,
  name: "",
  authors: [],
  notes,
  ...fields,
});
const places = ({ notes }) => notes.map(({ time, lane }) => `${time}:${lane}`).join(" ");
const slide = {
  ...tap(1, 0, "hold"),
  duration: 1,
  flick: "left",
  path: [
    { time: 1.5, lane: 0.3 },
    { time: 2, lane: 1 },
  ],
};

describe("notes", () => {
  const chart = lanes([tap(1, 2), tap(1, 0), tap(2, 1)], { opponent: [tap(3, 3)] });

  test("an added note follows those at its time, and the rest is shared", () => {
    const added = addNotes(chart, [tap(1, 1), tap(0, 3)]);
    expect(places(added)).toBe("0:3 1:2 1:0 1:1 2:1");
    expect(added.notes[1]).toBe(chart.notes[0]);
    expect(added.opponent).toBe(chart.opponent);
    expect(chart.notes).toHaveLength(3);
  });

  test.each([
    ["notes", [chart.notes[1]]],
    ["indices", new Set([1])],
    ["one index", 1],
    ["a test", (note) => note.lane === 0],
  ])("a selection may be %s", (_, selection) => {
    expect(places(removeNotes(chart, selection))).toBe("1:2 2:1");
  });

  test("a note of the opponent is selected by itself", () => {
    const removed = removeNotes(chart, chart.opponent);
    expect(removed.opponent).toEqual([]);
    expect(removed.notes).toBe(chart.notes);
  });

  test("a moved note takes its slide and beats along", () => {
    const timed = lanes([{ ...slide, beat: 2, endBeat: 4 }, tap(1.2, 3)], {
      timing: createTiming(120),
    });
    expect(moveNotes(timed, [0], { time: 0.5, lane: 2 }).notes[1]).toMatchObject({
      time: 1.5,
      lane: 2,
      beat: 3,
      endBeat: 5,
      path: [
        { time: 2, lane: 2.3 },
        { time: 2.5, lane: 3 },
      ],
    });
  });

  test("a note that comes back takes its old place in the chord", () => {
    expect(addNotes(removeNotes(chart, 0), chart.notes[0])).toEqual(chart);
    const later = moveNotes(chart, 0, 1 / 3);
    expect(moveNotes(later, 1, -1 / 3)).toEqual(chart);
  });

  test("snapping keeps a short hold, and shares notes that are on the beat", () => {
    const rough = lanes(
      [tap(0.5, 0), { ...tap(0.98, 1, "hold"), duration: 0.03, beat: 1.96, endBeat: 2.02 }],
      {
        timing: createTiming(120),
      },
    );
    const { notes } = snapNotes(rough, 4);
    expect(notes[0]).toBe(rough.notes[0]);
    expect(notes[1]).toMatchObject({ time: 1, duration: 0.125, beat: 2, endBeat: 2.25 });
  });

  test.each([
    [() => addNotes(chart, tap(0, 4)), /a lane from 0 to 3/],
    [() => addNotes(chart, createGridNote(0, 1, 1)), /a note with its lane/],
    [() => moveNotes(chart, 0, { lane: 2 }), /a lane from 0 to 3/],
    [() => moveNotes(chart, 0, { time: "1" }), /a finite number/],
    [() => removeNotes(chart, [3]), /an index below 3/],
    [() => removeNotes(chart, [tap(1, 2)]), /not a copy/],
    [() => snapNotes(chart), /no beats/],
    [() => retime(chart, createTiming(90), "keep-beats"), /no beats/],
    [() => retime(chart, { bpm: 90 }, "keep-times"), /createTiming/],
    [() => mirrorChart(chart, "x"), /one of reverse/],
    [() => shiftSong(chart, 1), /got a chart/],
    [() => scaleSong(createSong(), 0), /above 0/],
    [() => applyEdit(createSong(), { set: { charts: [] } }), /one of id, title/],
    [() => editMapping({ edits: { moves: [null] } }), /a record/],
  ])("a slip is named: %s", (call, message) => {
    expect(call).toThrow(ChartError);
    expect(call).toThrow(message);
  });
});

describe("mirrorChart", () => {
  test.each([
    [undefined, [3, 2, 1, 0], [1.9, 0]],
    ["left-right", [3, 1, 2, 0], [1.9, 0]],
    ["up-down", [0, 2, 1, 3], [0.1, 2]],
    ["both", [3, 2, 1, 0], [1.9, 2]],
  ])("%s, on a pad and on the grid", (axis, order, [x, y]) => {
    const pad = mirrorChart(lanes([0, 1, 2, 3].map((lane) => tap(0, lane))), axis);
    expect(pad.notes.map(({ lane }) => lane)).toEqual(order);
    expect([0, 1, 2, 3].map((lane) => editMapping(pad).lane(lane))).toEqual(order);
    const grid = { field: "grid", name: "", authors: [], notes: [createGridNote(0, 0.1, 0)] };
    expect(mirrorChart(grid, axis).notes[0]).toMatchObject({ x, y });
  });

  test("flicks, slides and an opponent of another width turn too", () => {
    const mirrored = mirrorChart(
      lanes([slide], { opponent: [tap(0, 1)], opponentLanes: 7 }),
      "left-right",
    );
    expect(mirrored.notes[0]).toMatchObject({
      lane: 3,
      flick: "right",
      path: [{ lane: 2.7 }, { lane: 2 }],
    });
    expect(mirrored.opponent[0].lane).toBe(5);
  });
});

describe("times", () => {
  const timing = createTiming(120, { start: 0.5, stops: [{ beat: 4, seconds: 1 }] });
  const chart = lanes([slide], {
    timing,
    opponent: [tap(2, 1)],
    samples: [{ time: 3, file: "a.wav" }],
  });
  const events = [{ type: "zoom", time: 4, value: 1, fade: 1 }];
  const song = createSong({
    charts: [chart],
    events,
    hints: [{ time: 6, text: "" }],
    previewStart: 8,
  });

  test("a shift moves all but the preview", () => {
    expect(shiftSong(song, 0.009)).toMatchObject({
      previewStart: 8,
      events: [{ time: 4.009, fade: 1 }],
      hints: [{ time: 6.009 }],
      charts: [
        {
          notes: [{ time: 1.009, duration: 1, path: [{ time: 1.509 }, { time: 2.009 }] }],
          opponent: [{ time: 2.009 }],
          samples: [{ time: 3.009 }],
          timing: { start: 0.509 },
        },
      ],
    });
  });

  test("a rate scales every length and tempo", () => {
    expect(scaleSong(song, 2)).toMatchObject({
      bpm: 240,
      previewStart: 4,
      events: [{ time: 2, fade: 0.5 }],
      charts: [
        {
          notes: [{ time: 0.5, duration: 0.5 }],
          timing: { start: 0.25, tempos: [{ bpm: 240 }], stops: [{ beat: 4, seconds: 0.5 }] },
        },
      ],
    });
  });

  test("the record maps the file's times through every edit, also after JSON", () => {
    const [edited] = applyEdit(song, { shift: 1, rate: 2 }).charts;
    const slower = retime(edited, createTiming(60), "keep-beats");
    const mapping = editMapping(JSON.parse(JSON.stringify(slower)));
    expect(slower.notes[0]).toMatchObject({ time: 1, duration: 2 });
    expect([mapping.time(1), mapping.duration(1, 1), mapping.beat(3), mapping.rate]).toEqual([
      1, 2, 3, 2,
    ]);
  });

  test("keeping times renumbers beats", () => {
    const stated = lanes([{ ...tap(1, 0), beat: 1 }], { timing });
    const retimed = retime(stated, createTiming(240), "keep-times");
    expect(retimed.notes[0]).toMatchObject({ time: 1, beat: 4 });
    expect(editMapping(retimed).beat(1)).toBe(4);
  });

  test("keeping beats tells the notes of a warp apart", () => {
    const warped = createTiming(60, { warps: [{ beat: 1, beats: 2 }] });
    const notes = [1.5, 2.5].map((beat) => ({ ...tap(1, 0), beat }));
    expect(places(retime(lanes(notes, { timing: warped }), createTiming(60), "keep-beats"))).toBe(
      "1.5:0 2.5:0",
    );
  });

  test("inverses restore the last bit, and leave no record", () => {
    const thirds = createSong({ charts: [lanes([tap(1 / 3, 0), tap(200 / 7, 1)])] });
    const there = scaleSong(shiftSong(thirds, 0.009), 1.1);
    expect(shiftSong(scaleSong(there, 1 / 1.1), -0.009)).toStrictEqual(thirds);
  });

  test("an inverse keeps what was changed by hand in between", () => {
    const shifted = shiftSong(song, 1);
    shifted.title = "New";
    shifted.charts[0].notes[0].lane = 2;
    expect(shiftSong(shifted, -1)).toMatchObject({
      title: "New",
      charts: [{ notes: [{ lane: 2 }] }],
    });
  });
});
