import { describe, expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, gridNote, songOf } from "../../../test/support/songs.ts";
import { mapOf, sample } from "../test/support.ts";
import { readMapJson } from "./index.ts";

const cellOf = ({ x, y }) => y * 3 + x;

function readNotes(...stored) {
  const { song, warnings } = readMapJson(mapOf(stored));
  return { notes: song.charts[0].notes, codes: codes(warnings) };
}

describe("a map", () => {
  it("gives every field", () => {
    const notes = [
      gridNote(1.25, 0, 0),
      gridNote(2.5, 2, 1, { size: 1.5, duration: 0.625, click: true, texture: "sky.png" }),
      gridNote(3.75, 1, 2, { extra: { "map-json": { d: 2 } } }),
    ];
    const song = songOf(gridChart(notes, { name: "Easy" }), {
      id: "lantern",
      title: "Lantern",
      artist: "Café 夜",
      bpm: 96,
      previewStart: 2,
      length: 8,
      audio: "audio.ogg",
      hue: 0.6,
      hints: [{ time: 0.5, text: "Follow the light." }],
      events: [
        { time: 1, type: "bg_image", file: "sky.png", fade: 1, dim: 0.7 },
        { time: 4, type: "text", value: "GLOW", hold: 1, x: 0, y: -80, color: "#fc0", size: 64 },
      ],
      source: { format: "map-json" },
      extra: { "map-json": { forked_from: "candle" } },
    });
    expect(readMapJson(sample)).toStrictEqual({ song, warnings: [] });
  });

  it.each([
    ["songs/drift/map.json", "drift"],
    ["C:\\songs\\drift\\MAP.JSON", "drift"],
    ["drift.map.json", "drift"],
    ["map.json", ""],
  ])("at %s has the default id %j", (fileName, id) => {
    expect(readMapJson(mapOf([]), { fileName }).song).toMatchObject({ id, title: id, bpm: 120 });
  });

  it("replaces a tempo that is not above 0", () => {
    const { song, warnings } = readMapJson(mapOf([], { bpm: 0 }));
    expect([song.bpm, codes(warnings)]).toEqual([120, ["invalid-bpm"]]);
  });

  it("has paths stripped from every file name", () => {
    const { song, warnings } = readMapJson(
      mapOf([{ t: 1, cell: 0, tex: "..\\a.png" }], {
        audio: "/etc/b.ogg",
        video: "..",
        events: [{ do: "note_skin", file: "../c.png" }],
      }),
    );
    const names = [song.charts[0].notes[0].texture, song.audio, song.video, song.events[0].file];
    expect(names).toEqual(["a.png", "b.ogg", undefined, "c.png"]);
    expect(warnings).toMatchObject([{ code: "path-stripped", count: 4 }]);
  });
});

describe("notes", () => {
  it.each([
    [0, 1],
    [15, 1],
    [25, 2],
    [45, 2],
    [90, 5],
    [180, 7],
    [270, 3],
    [-45, 0],
    [495, 8],
  ])("at the legacy angle %i are in cell %i", (a, cell) => {
    expect(readNotes({ t: 1, a }).notes).toEqual([gridNote(1, cell % 3, Math.floor(cell / 3))]);
  });

  it.each([
    [4.9, 4],
    [9, 0],
    [-1, 8],
    [-0.5, 0],
  ])("in cell %s are in cell %i", (cell, wrapped) => {
    const { notes, codes } = readNotes({ t: 1, cell });
    expect([cellOf(notes[0]), codes]).toEqual([wrapped, ["cell-wrapped"]]);
  });

  it("take cell over a", () => {
    expect(cellOf(readNotes({ t: 1, cell: 8, a: 0 }).notes[0])).toBe(8);
  });

  it("keep a small size, and lose a negative hold", () => {
    expect(readNotes({ t: 1, cell: 4, s: 0.1, h: -1 })).toEqual({
      notes: [gridNote(1, 1, 1, { size: 0.1 })],
      codes: ["negative-hold"],
    });
  });

  it("are sorted, with ties in file order", () => {
    const { notes } = readNotes({ t: 2, cell: 0 }, { t: 1, cell: 5 }, { t: 1, cell: 3 });
    expect(notes.map(cellOf)).toEqual([5, 3, 0]);
  });
});

describe("events", () => {
  it.each([
    ["bg_color", { hue: 0.985, fade: 0 }],
    ["bg_image", { file: "", fade: 0.5, dim: 0.6 }],
    ["note_skin", { file: "" }],
    ["note_scale", { value: 1 }],
    ["flash", { value: 0.5 }],
    ["shake", { value: 0.5 }],
    ["zoom", { value: 1, fade: 0 }],
    ["text", { value: "", hold: 0.45 }],
  ])("give %s its defaults", (type, defaults) => {
    const { song } = readMapJson(mapOf([], { events: [{ do: type }] }));
    expect(song.events).toStrictEqual([{ time: 0, type, ...defaults }]);
  });

  const list = [
    { t: 2, do: "flash" },
    { t: 1, do: "shake" },
  ];

  it.each([[list], [{ events: list }]])("come sorted from an events.json of %j", (file) => {
    const { song, warnings } = readMapJson(mapOf([]), { events: JSON.stringify(file) });
    expect([song.events.map(({ type }) => type), warnings]).toEqual([["shake", "flash"], []]);
  });

  it("ignore events.json, even a broken one, when the map has its own", () => {
    const { song, warnings } = readMapJson(sample, { events: "{" });
    expect([song.events.length, codes(warnings)]).toEqual([2, ["events-file-ignored"]]);
  });

  it("report what is odd in events.json", () => {
    expect(errorOf(() => readMapJson(mapOf([]), { events: "{" })).message).toMatch(
      /^In events\.json/,
    );
    const { warnings } = readMapJson(mapOf([]), { events: '{"event":[]}' });
    expect(codes(warnings)).toEqual(["events-file-keys"]);
  });

  it("skip an unknown command", () => {
    const { song, warnings } = readMapJson(mapOf([], { events: [{ do: "constructor" }] }));
    expect([song.events, codes(warnings)]).toEqual([[], ["unknown-event"]]);
  });

  it.each([
    [4000, []],
    [4001, ["too-many-events"]],
  ])("stop at 4000 of %i", (count, expected) => {
    const { song, warnings } = readMapJson(
      mapOf([], { events: Array(count).fill({ do: "flash" }) }),
    );
    expect([song.events.length, codes(warnings)]).toEqual([4000, expected]);
  });
});

describe("a key typed with capitals", () => {
  it.each([
    ["Title", { Title: "Lantern", difficulties: [] }],
    ["Notes", { difficulties: [{ Notes: [{ t: 1, cell: 0 }] }] }],
    ["H", { difficulties: [{ notes: [{ t: 1, cell: 0, H: 2 }] }] }],
    ["Value", { difficulties: [], events: [{ t: 1, do: "zoom", Value: 2 }] }],
  ])("%s is named in a warning", (key, map) => {
    const message = `The key "${key}" has no effect, as in the game; write "${key.toLowerCase()}"`;
    expect(readMapJson(JSON.stringify(map)).warnings).toMatchObject([
      { code: "key-case", message },
    ]);
  });
});
