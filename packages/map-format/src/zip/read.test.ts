import { expect, it } from "vitest";
import { errorOf, expectSurvivesDamage } from "../../../../test/support/bad-input.ts";
import { codes } from "../../../../test/support/songs.ts";
import { mapOf, sample, textOf, zipOf } from "../../test/support.ts";
import { readMapZip } from "../index.ts";

const files = { "map.json": sample, "audio.ogg": "sound", "sky.png": "sky" };
const inFolder = (folder) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));

it("loads the folder's files, and finds its cover and video", () => {
  const more = { "Cover.PNG": "cover", "intro.ogv": "film", "notes.txt": "hello" };
  const { song, warnings } = readMapZip(zipOf({ ...files, ...more }));
  expect(warnings).toEqual([]);
  expect(song).toMatchObject({
    cover: "Cover.PNG",
    video: "intro.ogv",
    attachments: ["notes.txt"],
  });
  expect(song.source).toEqual({ format: "map-zip" });
  expect([...song.assets.values()].map(textOf)).toEqual(["sound", "cover", "film", "sky", "hello"]);
});

it("prefers the video that the map names, if it is there", () => {
  const map = JSON.stringify({ ...JSON.parse(sample), video: "clip.webm" });
  const both = { ...files, "map.json": map, "intro.ogv": "film" };
  expect(readMapZip(zipOf(both)).song.video).toBe("intro.ogv");
  expect(readMapZip(zipOf({ ...both, "Clip.webm": "film" })).song).toMatchObject({
    video: "clip.webm",
    attachments: ["intro.ogv"],
  });
});

it.each([
  ["a zipped folder", inFolder("songs/lantern/")],
  ["backslashes", { ...inFolder("lantern\\"), "lantern\\Thumbs.db": "" }],
  [
    "macOS's additions",
    { "__MACOSX/map.json": "", ...inFolder("a/"), "a/.DS_Store": "", "a/._map.json": "" },
  ],
  ["other letter case", { "MAP.JSON": sample, "Audio.OGG": "sound", "SKY.png": "sky" }],
])("reads the same with %s", (_, saved) => {
  expect(readMapZip(zipOf(saved))).toEqual(readMapZip(zipOf(files)));
});

it("finds a name that macOS decomposed", () => {
  const zip = zipOf({ "map.json": mapOf([], { audio: "\u00e9.ogg" }), "e\u0301.ogg": "sound" });
  expect(textOf(readMapZip(zip).song.assets.get("\u00e9.ogg"))).toBe("sound");
});

it("reads events.json", () => {
  const zip = zipOf({ "a/map.json": mapOf([]), "a/events.json": '[{"do":"shake"}]' });
  expect(readMapZip(zip).song).toMatchObject({ events: [{ type: "shake" }], assets: new Map() });
});

it.each([
  ["map.json", "pack"],
  ["a/drift/map.json", "drift"],
])("gives %s the id %s", (path, id) => {
  expect(readMapZip(zipOf({ [path]: mapOf([]) }), { fileName: "x/pack.zip" }).song.id).toBe(id);
});

it("warns of what it lacks and what it leaves", () => {
  const { warnings } = readMapZip(zipOf({ "b/map.json": "", "map.json": sample }));
  expect(codes(warnings)).toEqual(["songs-skipped", "missing-file", "files-skipped"]);
});

it("needs a map.json", () => {
  expect(errorOf(() => readMapZip(zipOf({ "a.json": sample }))).code).toBe("missing-file");
});

it("holds map.json to the text limit before inflating it", () => {
  const readWith = (textBytes) => readMapZip(zipOf(files), { limits: { textBytes } });
  expect(readWith(Buffer.byteLength(sample)).song.id).toBe("lantern");
  expect(errorOf(() => readWith(Buffer.byteLength(sample) - 1))).toMatchObject({
    code: "limit-exceeded",
    where: '"map.json"',
  });
});

it("gives a song or a ChartError for damaged bytes", () => {
  expectSurvivesDamage(readMapZip, zipOf(files));
});
