import { readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codes } from "../../../../test/support/songs.ts";
import { map, ogg, png, sm, ssc, zipOf } from "../../../convert/test/files.ts";
import { create, list, report, rhythmkit, useScratchFolder } from "../../test/command.ts";

useScratchFolder();

const mapAt = (folder) => JSON.parse(readFileSync(`${folder}/map.json`, "utf8"));
const PACK = {
  "pack/a/a.sm": sm("Ebb", "#MUSIC:a.ogg;"),
  "pack/a/A.ogg": ogg(),
  "pack/b/b.ssc": ssc("Flow"),
};

test("converts a pack, and totals the losses", async () => {
  create(PACK);
  const { out, err, code } = await rhythmkit("convert pack --to map-json --out songs");
  expect([err, code]).toEqual(["", 0]);
  expect(out).toContain("2 songs  Notes were moved from lanes onto the grid (8×)");
  expect(out).toMatch(/Wrote 2 songs to songs\.\n$/);
  expect(list("songs")).toEqual(["Ebb", "Ebb/a.ogg", "Ebb/map.json", "Flow", "Flow/map.json"]);
});

test("a named file brings its audio, and a file that is a whole song gets no folder", async () => {
  create(PACK);
  await rhythmkit("convert pack/a/a.sm --to sspm --out maps");
  expect(list("maps")).toEqual(["Ebb.sspm"]);
  expect(readFileSync("maps/Ebb.sspm", "latin1")).toContain("OggS");
});

test("says when a song would be silent", async () => {
  create(PACK);
  const { songs } = await report("convert pack --to sm --out songs");
  expect(songs.map(({ warnings }) => codes(warnings))).toEqual([[], ["no-audio"]]);
});

test("one broken song does not stop the others", async () => {
  create({ ...PACK, "pack/0/map.json": "{" });
  const { songs, failures } = await report("convert pack --to ssc --out songs");
  expect([songs.length, failures[0].path]).toEqual([2, "pack/0/map.json"]);
});

test("keeps apart songs with one title and one id", async () => {
  create({ "a/map.json": map({ id: "steps" }), "b/map.json": map({ id: "steps", title: "TIDE" }) });
  const { songs } = await report("convert a b --to map-json --out songs");
  expect(songs.flatMap(({ output }) => output)).toEqual(["songs/Tide", "songs/TIDE (2)"]);
  expect([mapAt("songs/Tide").id, mapAt("songs/TIDE (2)").id]).toEqual(["steps", "steps-2"]);
  expect(codes(songs[1].losses)).toContain("id-changed");
});

test.each(["sspm", "sm"])("numbers songs whose long titles start alike, in %s", async (to) => {
  const long = "x".repeat(100);
  create({ "a/a.sm": sm(`${long}a`), "b/b.sm": sm(`${long}b`), "c/c.sm": sm(`${long}c`) });
  const { songs } = await report(`convert a b c --to ${to} --out songs`);
  expect(songs.map(({ output }) => /\(\d\)/.exec(output[0])?.[0])).toEqual([
    undefined,
    "(2)",
    "(3)",
  ]);
});

test("keeps a song apart from another's chart of the same name", async () => {
  const difficulties = ["Easy", "Hard"].map((name) => ({ name, notes: [] }));
  create({ "a/map.json": map({ difficulties }), "b/map.json": map({ title: "Tide [Hard]" }) });
  await rhythmkit("convert a b --to sspm --out maps --force");
  expect(list("maps")).toEqual(["Tide [Easy].sspm", "Tide [Hard] (2).sspm", "Tide [Hard].sspm"]);
});

describe("files that are already there", () => {
  const existing = { "a.sm": sm(), "songs/Tide/map.json": "mine", "songs/Tide/notes.txt": "mine" };

  test("are left alone", async () => {
    create(existing);
    const { err, code } = await rhythmkit("convert a.sm --to map-json --out songs");
    expect([err, code]).toEqual([
      "error: a.sm: songs/Tide already exists; add --force to replace it\n",
      1,
    ]);
    expect(readFileSync("songs/Tide/map.json", "utf8")).toBe("mine");
  });

  test("are replaced by --force, which deletes nothing", async () => {
    create(existing);
    await rhythmkit("convert a.sm --to map-json --out songs --force");
    expect(mapAt("songs/Tide").title).toBe("Tide");
    expect(list("songs")).toEqual(["Tide", "Tide/map.json", "Tide/notes.txt"]);
  });

  test("are warned of when they are charts that the game will load too", async () => {
    create({ ...existing, "songs/Tide/Tide.ssc": ssc(), "maps/Tide.ssc": ssc() });
    const warnings = async (line) => (await report(`convert ${line} --force`)).songs[0].warnings;
    const stale = (where) => expect.objectContaining({ code: "stale-chart", where, count: 1 });
    expect(await warnings("a.sm --to sm --out songs")).toContainEqual(stale('"Tide/Tide.ssc"'));
    expect(codes(await warnings("a.sm --to twx --out songs"))).not.toContain("stale-chart");

    create({
      "b/map.json": map({ difficulties: ["A", "B"].map((name) => ({ name, notes: [] })) }),
    });
    expect(codes(await warnings("a.sm --to sspm --out maps"))).not.toContain("stale-chart");
    expect(await warnings("b --to sspm --out maps")).toContainEqual(stale('"Tide.sspm"'));
  });

  test.each(["map-json", "sspm"])("are passed over by --skip-existing, in %s", async (to) => {
    create({ "a/steps.sm": sm(), "b/steps.sm": sm() });
    const whole = await report(`convert a b --to ${to} --out whole`);
    await rhythmkit(`convert a --to ${to} --out songs`);
    const resumed = await report(`convert a b --to ${to} --out songs --skip-existing`);
    expect([resumed.skipped.length, resumed.failures]).toEqual([1, []]);
    expect([resumed.songs[0].losses, list("songs")]).toEqual([
      whole.songs[1].losses,
      list("whole"),
    ]);
  });

  test("do not lead out of --out when they are links", async () => {
    create({ "a.sm": sm(), "songs/x": "", "elsewhere/x": "" });
    symlinkSync("../elsewhere", "songs/Tide");
    expect((await rhythmkit("convert a.sm --to map-json --out songs --force")).code).toBe(1);
    expect(list("elsewhere")).toEqual(["x"]);
  });
});

test("a link out of a song's folder is not copied", async () => {
  create({ "a/a.sm": sm("Tide", "#MUSIC:a.ogg;"), "private.ogg": ogg() });
  symlinkSync("../private.ogg", "a/a.ogg");
  const { songs } = await report("convert a --to sm --out songs");
  expect([codes(songs[0].warnings), list("songs/Tide")]).toEqual([
    ["unreadable-file"],
    ["Tide.sm"],
  ]);
});

test("--strict writes only what loses nothing", async () => {
  create({ "a.sm": sm("Lossy"), "b/map.json": map({ title: "Whole" }) });
  const { err, code } = await rhythmkit("convert a.sm b --to map-zip --out songs --strict");
  expect([code, list("songs")]).toEqual([1, ["Whole.zip"]]);
  expect(err).toMatch(/^error: a\.sm: .*--strict.*moved from lanes/);
});

test("--lanes, --origin and --encoding reach the conversion", async () => {
  create({ "a.sm": Buffer.from(sm("\x94\x4c"), "latin1"), "b.txt": "1,0|0|500" });
  await rhythmkit("convert a.sm --to twx --lanes 6 --encoding shift_jis --out twx");
  expect(list("twx")).toEqual(["猫", "猫/猫_easy.tw6"]);
  await rhythmkit("convert b.txt --to map-json --origin bottom-right --out songs");
  expect(mapAt("songs/b").difficulties).toEqual([{ name: "Normal", notes: [{ t: 0.5, cell: 8 }] }]);
});

test("an interruption leaves whole songs only", async () => {
  create(PACK);
  const running = rhythmkit("convert pack --to map-json --out songs");
  process.emit("SIGHUP", "SIGHUP");
  const { out, code } = await running;
  expect([code, list("songs")]).toEqual([129, ["Ebb", "Ebb/a.ogg", "Ebb/map.json"]]);
  expect(out).toContain("stopped before the end");
});

/** A zip whose one entry declares `size` bytes, whatever it holds. */
function claiming(size, name) {
  const zip = Buffer.from(zipOf({ [name]: new Uint8Array(5_000_000) }));
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

test.each([
  ["up.zip", zipOf({ "../../a.sm": sm() }), /"..\/..\/a.sm" reaches outside/],
  ["bomb.zip", claiming(100, "a.sm"), /inflates past its declared size/],
  ["large.zip", claiming(1e9, "map.json"), /at most \d+ bytes of chart text/],
  ["huge.zip", claiming(4e9, "a.sm"), /at most \d+ bytes in an unpacked zip/],
  ["photos.zip", zipOf({ "a.png": png() }), /holds no chart/],
  ["empty.sspm", "", /got an empty file/],
  ["empty.txt", "", /got an empty file/],
  ["picture.sspm", png(), /got a PNG picture/],
])("%s gets one line that names the cause, and nothing is written", async (name, bytes, cause) => {
  create({ [`in/${name}`]: bytes });
  const { out, err, code } = await rhythmkit(`convert in/${name} --to map-json --out in/songs`);
  expect([out, code, list(".")]).toEqual(["", 1, ["in", `in/${name}`]]);
  expect(err).toMatch(/^error: in\/.*\n$/);
  expect(err).toMatch(cause);
});

test.each([
  "convert a.sm --out x",
  "convert a.sm --to sm",
  "convert a.sm --to dwi --out x",
  "convert a.sm --to fnf --lanes 5 --out x",
  "convert a.sm --to sspm --lanes 4 --out x",
  "convert a.sm --to sm --lanes four --out x",
  "convert a.sm --to sm --encoding klingon --out x",
  "convert a.sm --to sm --origin middle --out x",
  "convert a.sm --to sm --name-encoding klingon --out x",
  "convert a.sm --to sm --keys 0 --out x",
  "convert a.sm --to sm --force --skip-existing --out x",
  "convert a.sm --to sm --out a.sm",
  "explode",
  "",
])("%j is bad usage", async (line) => {
  create({ "a.sm": sm() });
  expect([(await rhythmkit(line)).code, list(".")]).toEqual([2, ["a.sm"]]);
});

test("rechart writes three difficulties", async () => {
  create({ "a.sm": sm() });
  expect((await rhythmkit("rechart a.sm --out songs")).code).toBe(0);
  expect(mapAt("songs/Tide").difficulties.map(({ name }) => name)).toEqual([
    "Easy",
    "Normal",
    "Hyper",
  ]);
});
