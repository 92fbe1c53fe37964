import { ChartError } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import { expect, test } from "vitest";
import { rewritten } from "../../../../test/support/rewriting.ts";
import { codes, gridChart, gridNote, songOf } from "../../../../test/support/songs.ts";
import { parseMapJson, readMapJson, writeMapJson, writeMapZip } from "../index.ts";
import { mapReader } from "./index.ts";

const mapOf = (notes, rest = "") => `{ ${rest}"difficulties": [ { "notes": [ ${notes}, ] } ] }`;
const edited = async (files, edit) =>
  String((await rewritten([mapReader], files, edit))["map.json"]);

test("only values change, in the file's own style", async () => {
  const file = (t, cell, a) =>
    mapOf(`{"t": ${t}, "cell": ${cell}, "s": 1.50}, {"a": ${a}, "t": ${t}}`, '"bpm": 96.0, ');
  expect(await edited({ "map.json": file("0.5", 0, 45) }, { shift: 0.5, mirror: "reverse" })).toBe(
    file("1.0", 2, "315.0"),
  );
});

test("events.json follows, with the defaults that a rate changes", async () => {
  const files = {
    "map.json": mapOf('{"t":2,"h":1,"cell":4}'),
    "events.json": '[{"t":4,"do":"bg_image"},"note"]',
  };
  const after = await rewritten([mapReader], files, { rate: 2 });
  expect(String(after["events.json"])).toBe('[{"t":2,"do":"bg_image","fade":0.25},"note"]');
  expect(JSON.parse(String(after["map.json"]).replace(", ]", "]"))).toMatchObject({
    bpm: 240,
    difficulties: [{ notes: [{ t: 1, h: 0.5 }] }],
  });
});

test("times that only the file knows follow, in place and on writing", async () => {
  const text = mapOf(
    '{"t":1,"cell":4}',
    '"hints_saber":[{"t":1,"text":""}],"events":[{"t":2,"do":"spin"}],',
  );
  const wanted = { hints_saber: [{ t: 2 }], events: [{ t: 3, do: "spin" }] };
  expect(parseMapJson(await edited({ "map.json": text }, { shift: 1 }))).toMatchObject(wanted);
  const { bytes } = writeMapJson(applyEdit(readMapJson(text).song, { shift: 1 }));
  expect(parseMapJson(bytes)).toMatchObject(wanted);
});

test("a key that may be a direction is a loss on writing, and a refusal in place", async () => {
  const text = mapOf('{"t":1,"cell":0,"d":3}');
  const edit = { mirror: "reverse" };
  expect(codes(writeMapJson(applyEdit(readMapJson(text).song, edit)).losses)).toEqual([
    "extra-stale",
  ]);
  await expect(edited({ "map.json": text }, edit)).rejects.toThrow('key "d"');
});

test("a caller's slips are named, and an ArrayBuffer is bytes", () => {
  const song = songOf(gridChart([gridNote(1)]));
  expect(readMapJson(writeMapJson(song).bytes.slice().buffer).song.title).toBe("Test");
  expect(() => writeMapZip(JSON.parse(JSON.stringify(song)))).toThrow("structuredClone");
  for (const extra of ["x", { "map-json": 1 }, { "map-json": { events: {} } }]) {
    expect(() => writeMapJson({ ...song, extra })).toThrow(ChartError);
  }
});

test("lint knows what the game skips and refuses", () => {
  const picture = Buffer.from("89504e470d0a1a0a0000000d494844520000100100000001", "hex");
  const song = songOf(gridChart([gridNote(0.19), gridNote(0.2)]), {
    events: [{ time: 0, type: "note_skin", file: "a.png" }],
    assets: new Map([["a.png", picture]]),
  });
  expect(mapReader.format.lint(song)).toMatchObject([
    { code: "note-too-early", count: 1 },
    { code: "picture-too-large" },
  ]);
});
