import { unzipSync } from "fflate";
import { expect, it, onTestFinished, vi } from "vitest";
import { errorOf } from "../../../../test/support/bad-input.ts";
import { codes, gridChart, songOf } from "../../../../test/support/songs.ts";
import { bytesOf, textOf } from "../../test/support.ts";
import { readMapZip, writeMapFolder, writeMapJson, writeMapZip } from "../index.ts";

/** A song with these files, each holding its own name. */
const songWith = (names, fields = {}) =>
  songOf(gridChart([]), { assets: new Map(names.map((name) => [name, bytesOf(name)])), ...fields });

it("gives the same bytes at any time, in any time zone and for any order of assets", () => {
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });
  const { bytes } = writeMapZip(songWith(["a", "b"]));
  vi.setSystemTime("2041-06-01");
  vi.stubEnv("TZ", "Pacific/Auckland");
  expect(writeMapZip(songWith(["b", "a"])).bytes).toEqual(bytes);
});

it("gives every file a safe name of its own at the root", () => {
  const names = ["../a.ogg", "A.ogg", "__proto__", "con.txt", "events.json", "map.json"];
  const { bytes } = writeMapZip(songWith(names, { audio: "../a.ogg" }));
  expect(Object.keys(unzipSync(bytes)).join(" ")).toBe(
    "map.json a.ogg A-2.ogg __proto__-2 _con.txt events-2.json map-2.json",
  );
  const { song } = readMapZip(bytes);
  expect(textOf(song.assets.get(song.audio))).toBe("../a.ogg");
});

it("names the cover so that it is found again", () => {
  const { song } = readMapZip(writeMapZip(songWith(["art.JPG"], { cover: "art.JPG" })).bytes);
  expect([song.cover, textOf(song.assets.get(song.cover))]).toEqual(["cover.jpg", "art.JPG"]);
});

it("holds what writeMapFolder gives", () => {
  const song = songWith(["a.png", "b.txt"], { cover: "a.png", attachments: ["b.txt"] });
  const { files, losses } = writeMapFolder(song);
  expect([[...files.keys()], losses]).toEqual([["map.json", "cover.png", "b.txt"], []]);
  expect(unzipSync(writeMapZip(song).bytes)).toEqual(Object.fromEntries(files));
});

it("reports a file that is named but not loaded", () => {
  expect(codes(writeMapZip(songWith([], { audio: "a.ogg" })).losses)).toEqual(["missing-file"]);
});

const mapSize = writeMapJson(songWith([])).bytes.length;

it.each([
  ["zipEntries", 2],
  ["zipBytes", mapSize + 4],
  ["textBytes", mapSize],
  ["binaryBytes", 4],
])("accepts %s at %i and no further", (name, most) => {
  const writeWith = (limit) => writeMapZip(songWith(["four"]), { limits: { [name]: limit } });
  expect(writeWith(most).losses).toEqual([]);
  expect(errorOf(() => writeWith(most - 1)).code).toBe("limit-exceeded");
});
