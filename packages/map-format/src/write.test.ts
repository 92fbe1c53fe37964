import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../../test/support/bad-input.ts";
import { codes, gridChart, gridNote, laneChart, songOf } from "../../../test/support/songs.ts";
import { mapOf, sample } from "../test/support.ts";
import { parseMapJson, readMapJson, readMapZip, writeMapJson, writeMapZip } from "./index.ts";

const written = (song) => parseMapJson(writeMapJson(song).bytes);

const number = (min, max) => fc.double({ min, max, noNaN: true });
const text = fc.string({ unit: "binary" });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const time = number(0, 600);
const unit = number(0, 1);
const picture = fc.constantFrom("a.png", "夜 b.jpg");
const timeline = (item) => fc.array(item).map((items) => items.sort((a, b) => a.time - b.time));
const event = (type, fields) => fc.record({ time, type: fc.constant(type), ...fields });

const anyNote = fc.record({
  time,
  duration: number(0, 9),
  x: fc.nat(2),
  y: fc.nat(2),
  size: number(0, 4),
  click: fc.boolean(),
  texture: maybe(picture),
});

const anyEvent = fc.oneof(
  event("bg_color", { hue: unit, fade: unit }),
  event("bg_image", { file: picture, fade: unit, dim: unit }),
  event("note_skin", { file: fc.oneof(picture, fc.constant("")) }),
  event("note_scale", { value: number(0, 9) }),
  event("flash", { value: unit }),
  event("shake", { value: unit }),
  event("zoom", { value: unit, fade: unit }),
  event("text", { value: text, hold: unit, x: maybe(unit), color: maybe(text), size: maybe(unit) }),
);

const anyChart = fc
  .tuple(timeline(anyNote), text)
  .map(([notes, name]) => gridChart(notes, { name }));

const anySong = fc
  .record({
    id: text,
    title: text,
    artist: text,
    bpm: number(1, 999),
    previewStart: maybe(time),
    length: maybe(time),
    hue: maybe(unit),
    audio: maybe(fc.constant("song.mp3")),
    video: maybe(fc.constant("clip.ogv")),
    charts: fc.array(anyChart, { maxLength: 3 }),
    events: timeline(anyEvent),
    hints: timeline(fc.record({ time, text })),
  })
  .map((fields) => songOf([], fields));

describe("a round trip", () => {
  it("keeps all that the format holds", () => {
    fc.assert(
      fc.property(anySong, (song) => {
        const { bytes, losses } = writeMapJson(song);
        expect(losses).toEqual([]);
        expect(readMapJson(bytes)).toEqual({
          song: { ...song, source: { format: "map-json" } },
          warnings: [],
        });
      }),
    );
  });

  it("keeps the files too in a zip", () => {
    fc.assert(
      fc.property(anySong, fc.uint8Array(), (fields, content) => {
        const names = [fields.audio, fields.video, "cover.png", "a.png", "夜 b.jpg"].filter(
          Boolean,
        );
        const assets = new Map(names.map((name, i) => [name, Uint8Array.of(i, ...content)]));
        const song = { ...fields, cover: "cover.png", assets };
        const { bytes, losses } = writeMapZip(song);
        const back = readMapZip(bytes);
        expect([losses, back.warnings]).toEqual([[], []]);
        expect({ ...back.song, source: undefined, attachments: undefined }).toEqual(song);
      }),
      { numRuns: 40 },
    );
  });

  it("gives back the sample, and leaves the song alone", () => {
    const { song } = readMapJson(sample);
    expect(written(song)).toEqual(JSON.parse(sample));
    expect(song).toEqual(readMapJson(sample).song);
  });
});

describe("edits win over what was remembered", () => {
  it("moves a legacy note", () => {
    const { song } = readMapJson(mapOf([{ t: 1, a: 0 }]));
    song.charts[0].notes[0].y = 2;
    expect(written(song).difficulties[0].notes).toEqual([{ t: 1, cell: 7 }]);
  });

  it("ignores a known key in extra", () => {
    const extra = { "map-json": { t: 9, h: 9, hue: 9 } };
    const map = written(songOf(gridChart([gridNote(1, 1, 1, { extra })]), { extra }));
    expect([map.hue, map.difficulties[0].notes]).toEqual([undefined, [{ t: 1, cell: 4, hue: 9 }]]);
  });

  it("does not bring skipped events to life", () => {
    const { song } = readMapJson(mapOf([], { events: Array(4001).fill({ do: "flash" }) }));
    expect(written(song).events).toHaveLength(4001);
    expect(written({ ...song, events: [] }).events).toBeUndefined();
  });
});

describe("losses", () => {
  it("count the notes that snap", () => {
    const notes = [gridNote(1, 0.5, 1.49), gridNote(2, -3, 7), gridNote(3, 2, 2)];
    const { bytes, losses } = writeMapJson(songOf(gridChart(notes)));
    expect(parseMapJson(bytes).difficulties[0].notes.map(({ cell }) => cell)).toEqual([4, 6, 8]);
    expect(losses).toMatchObject([{ code: "position-snapped", count: 2 }]);
  });

  it.each([
    ["unplayable-audio", { audio: "a.flac" }],
    ["unplayable-video", { video: "a.mp4" }],
    ["path-stripped", { audio: "../a.ogg" }],
    ["cover-dropped", { cover: "cover.png" }],
    ["subtitle-dropped", { subtitle: "x" }],
    ["extra-dropped", { extra: { sspm: {} } }],
    ["unknown-event", { events: [{ time: 0, type: "toString" }] }],
    ["too-many-events", { events: Array(4001).fill({ time: 0, type: "flash", value: 1 }) }],
  ])("report %s", (code, fields) => {
    expect(codes(writeMapJson(songOf(gridChart([]), fields)).losses)).toEqual([code]);
  });
});

describe("options and errors", () => {
  it("writes only the chosen chart", () => {
    const song = songOf([laneChart([]), gridChart([], { name: "B" })]);
    const map = parseMapJson(writeMapJson(song, { chart: 1 }).bytes);
    expect(map.difficulties).toEqual([{ name: "B", notes: [] }]);
  });

  it.each([
    ["wrong-field", songOf(laneChart([]))],
    ["invalid-value", songOf([], { bpm: Number.NaN })],
    ["limit-exceeded", songOf(gridChart([gridNote(86_400.001)]))],
    ["limit-exceeded", songOf([], { hints: [{ time: 1e300, text: "" }] })],
  ])("throws %s", (code, song) => {
    expect(errorOf(() => writeMapJson(song)).code).toBe(code);
  });
});
