import { readFileSync } from "node:fs";
import { ChartError } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import { expect, test } from "vitest";
import { clickTrack, findClicks, nearTimes } from "../../../../test/support/audio.ts";
import { rewritten } from "../../../../test/support/rewriting.ts";
import { codes } from "../../../../test/support/songs.ts";
import {
  cell,
  customData,
  f64,
  join,
  NOTE_DEFINITION,
  quantum,
  str,
  u32,
  v2File,
} from "../../test/files.ts";
import { parseSspm, readSspm, writeSspm } from "../index.ts";
import { readers, sspmReader } from "./index.ts";

const edited = async (bytes, edit, name = "a.sspm") =>
  (await rewritten(readers, { [name]: bytes }, edit))[name];

const marked = v2File({
  definitions: [NOTE_DEFINITION, join(str("glow"), [1, 7, 0])],
  markers: [cell(900, 0, 1), cell(600, 0, 0, 1), quantum(500, 0.1, 1.25)],
  counts: [1, 1],
  custom: customData(join(str("bpm"), [6], f64(120)), join(str("offset"), [3], u32(100))),
  audio: [],
  trailer: "mine",
});

test("markers and tempo fields follow, in place and on writing", async () => {
  const edit = { shift: 0.1, rate: 2, mirror: "reverse" };
  const inPlace = await edited(marked, edit);
  const { bytes } = writeSspm(applyEdit(readSspm(marked).song, edit), { keepExtensions: true });
  for (const file of [inPlace, bytes]) {
    expect(parseSspm(file).markerLists[0].markers).toMatchObject([{ ms: 350, values: [{ x: 2 }] }]);
    expect(readSspm(file).song.charts[0].timing).toMatchObject({
      start: 0.1,
      tempos: [{ bpm: 240 }],
    });
  }
  expect(readSspm(inPlace).warnings).toEqual(readSspm(marked).warnings);
});

test.each([
  ["version 1", readFileSync(new URL("../../fixtures/drift-v1.sspm", import.meta.url))],
  ["version 2", marked],
])("an edit of %s and its inverse give the same bytes", async (_, file) => {
  const { title } = readSspm(file).song;
  const there = await edited(file, {
    shift: 0.009,
    mirror: "both",
    set: { title: "Längerer Titel" },
  });
  expect(await edited(there, { shift: -0.009, mirror: "both", set: { title } })).toEqual(
    Buffer.from(file),
  );
});

test("a position that leaves the bytes' range becomes floats", async () => {
  const { song, warnings } = readSspm(
    await edited(v2File({ markers: [cell(1, 3, 0), cell(2, 1, 1)] }), { mirror: "reverse" }),
  );
  expect([song.charts[0].notes.map(({ x }) => x), warnings]).toEqual([[-1, 1], []]);
});

test("a rate resamples the audio inside the file", async () => {
  const { song } = readSspm(
    await edited(v2File({ audio: await clickTrack("wav", [1]) }), { rate: 2 }),
  );
  expect(await findClicks(song.assets.get("audio.ogg"))).toEqual(nearTimes([0.5]));
});

test("a note is not shifted out of the file", async () => {
  await expect(edited(marked, { shift: -0.501 })).rejects.toThrow("500 ms would become -1 ms");
});

test("a .txt keeps its spacing, spelling and broken entries", async () => {
  const after = await edited(
    "7, 0|.5|100,,x,|1|200.5,\r\n",
    { shift: 0.009, mirror: "reverse", set: { id: "8" } },
    "a.txt",
  );
  expect(String(after)).toBe("8, 2|.5|109,,x,2|1|209.5,\r\n");
});

test("a caller's slips are named, and an ArrayBuffer is bytes", () => {
  const { song } = readSspm(v2File({}).slice().buffer);
  expect(() => writeSspm(JSON.parse(JSON.stringify(song)))).toThrow("structuredClone");
  for (const sspm of [
    1,
    { customData: {} },
    { customData: [null] },
    { markerLists: [{}] },
    { names: "" },
  ]) {
    expect(() => writeSspm({ ...song, charts: [{ ...song.charts[0], extra: { sspm } }] })).toThrow(
      ChartError,
    );
  }
});

test("lint knows what the games refuse", () => {
  const lint = (file) => codes(sspmReader.format.lint(readSspm(file).song));
  expect(lint(v2File({ markers: [quantum(1, -0.875, 2.875)] }))).toEqual([]);
  expect(lint(v2File({ markers: [cell(1, 3, 0)], mods: 1 }))).toEqual([
    "note-out-of-reach",
    "needs-mods",
  ]);
  expect(lint(marked)).toEqual(["foreign-markers"]);
});
