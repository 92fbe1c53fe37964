import { applyEdit } from "@rhythmkit/chart/edit";
import { createConverter } from "@rhythmkit/convert/core";
import { fnfEvents } from "@rhythmkit/fnf";
import { fnfReader } from "@rhythmkit/fnf/format";
import { describe, expect, test } from "vitest";
import {
  chart,
  chartText,
  METADATA,
  mod,
  PSYCH_V2,
  row,
  SECTIONS,
  scan,
  section,
  textOf,
  V_SLICE,
} from "./support/fnf-mods.ts";

/** The files after every song's rewrite, or the first refusal. */
function rewrite(files, edit, options) {
  const after = new Map(files);
  const read = (group, folder, readerOptions) => {
    for (const [path, bytes] of fnfReader.rewrite(group, folder, edit, readerOptions))
      after.set(path, bytes);
  };
  const converter = createConverter({ readers: [{ ...fnfReader, read }], writers: [] });
  const [failure] = converter.readSongs(after, options).failures;
  return failure?.error.message ?? after;
}

const events = { song: { events: [[700, [["Hey!", "", ""]]]] } };
const uneven = [
  section([
    [0, 4, 50],
    [100, 5, 0],
  ]),
  section([[2000, 3, 0]], { mustHitSection: false }),
];
const DIALECTS = {
  legacy: { "a/a.json": `${SECTIONS}\0\0`, "a/events.json": events },
  psych_v1: { "a/a.json": chart("A", { format: "psych_v1", offset: 20 }), "a/events.json": events },
  kade: {
    "a/a.json": chart("A", { eventObjects: [{ type: "BPM Change", position: 0, value: "160" }] }),
  },
  leather: {
    "a/a.json": chartText(uneven, {
      keyCount: 3,
      playerKeyCount: 5,
      chartOffset: 7,
      events: [["a", 80]],
    }),
  },
  psych_v2: { "a/a.json": PSYCH_V2 },
  "v-slice": { "a/a-chart.json": V_SLICE, "a/a-metadata.json": METADATA },
};

const outline = ({ title, artist, bpm, charts }) => ({
  title,
  artist,
  bpm,
  charts: charts.map((each) => [
    row(each.notes),
    row(each.opponent),
    each.notes.map(({ duration }) => duration.toFixed(4)),
    fnfEvents(each).map(({ time }) => time.toFixed(4)),
  ]),
});
const withoutValues = (bytes) => textOf(bytes).replace(/-?[\d.]+/g, "0");

describe.each(Object.entries(DIALECTS))("%s", (_, contents) => {
  const files = mod(contents);
  test.each([
    { shift: 0.009 },
    { shift: -1, rate: 2 },
    { mirror: "reverse" },
    { mirror: "up-down" },
    { set: { title: 'B "x"', artist: "C" } },
  ])("%j", (edit) => {
    const after = rewrite(files, edit);
    expect(outline(scan(after)[0].song)).toEqual(outline(applyEdit(scan(files)[0].song, edit)));
    if (edit.set) return;
    for (const [path, bytes] of files)
      expect(withoutValues(after.get(path))).toBe(withoutValues(bytes));
  });
});

test("tracks that two songs share move once", () => {
  const charts = {
    "data/a/a.json": chart("A"),
    "data/a/a-b.json": chart("B"),
    "data/a/picospeaker.json": chart("A"),
  };
  const after = rewrite(
    mod({ ...charts, "data/a/events.json": events }, ["songs/a/Inst", "songs/b/Inst"]),
    { shift: 1 },
  );
  expect(scan(after).map(({ song }) => fnfEvents(song.charts[0])[0].time)).toEqual([1.7, 1.7]);
  expect(textOf(after.get("data/a/picospeaker.json"))).toContain("[1500,0,0]");
});

test.each([
  [{ "a/a.json": chart("A", { mania: 3 }) }, { mirror: "reverse" }, "--keys"],
  [{ "a/a.json": chartText([section([[0, 9, 0]])]) }, { mirror: "reverse" }, "column 9"],
  [{ "a/a.json": chart("A") }, { set: { subtitle: "B" } }, "no place for a song's subtitle"],
  [{ "data/a/a.json": chart("A") }, { set: { title: "B" } }, "audio by its title"],
  [{ "a/a-chart.json": V_SLICE }, { set: { title: "B" } }, "-metadata.json"],
  [
    { "a/a.json": chart("A"), "a/a-hard.json": chart("A"), "a/events.json": events },
    { shift: 1 },
    "move together",
  ],
])("refusal %#", (files, edit, reason) => {
  const only = Object.keys(files).slice(0, 1);
  expect(rewrite(mod(files, ["songs/a/Inst"]), edit, { only })).toContain(reason);
});

test("a shift takes Kade's events along, which go by beats", () => {
  const eventObjects = [
    { position: 0, value: 60, type: "BPM Change" },
    { position: 8, value: 240, type: "BPM Change" },
    { position: 4, value: 2, type: "Scroll Speed Change" },
  ];
  const text = JSON.stringify({
    song: { bpm: 120, eventObjects, notes: [section([[4000, 1, 0]])] },
  });
  const after = rewrite(new Map([["a.json", new TextEncoder().encode(text)]]), { shift: 0.5 });
  const { song } = JSON.parse(new TextDecoder().decode(after.get("a.json")));
  expect(song.eventObjects.map(({ position }) => position)).toEqual([0, 8.5, 4.5]);
});
