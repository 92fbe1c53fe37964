import { readFileSync, renameSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codes } from "../../../test/support/songs.ts";
import { fnf, map, ogg, sm, vSliceChart } from "../../convert/test/files.ts";
import { create, list, report, rhythmkit, useScratchFolder } from "../test/command.ts";

useScratchFolder();

const paths = (results) => results.map(({ path }) => path);

test.each([
  ["mod/data/tide/tide.json", "mod/songs/tide/Inst.ogg"],
  ["mod/Data/tide/tide.json", "mod/Songs/Tide/inst.ogg"],
  ["assets/shared/data/tide/tide.json", "assets/songs/tide/Inst.ogg"],
  ["assets/data/tide/tide.json", "assets/music/Tide_Inst.ogg"],
  ["mod/data/songs/tide/tide-chart.json", "mod/songs/tide/Inst.ogg"],
])("%s brings %s, named itself or by its folder", async (chart, audio) => {
  create({ [chart]: chart.endsWith("-chart.json") ? vSliceChart : fnf(), [audio]: ogg("inst") });
  for (const path of [chart, chart.slice(0, chart.lastIndexOf("/"))]) {
    const { songs } = await report(`convert ${path} --to sspm --out maps --force`);
    expect(paths(songs)).toEqual([chart]);
    expect(readFileSync(songs[0].output[0], "latin1")).toContain("OggSinst");
  }
});

test("a song that is reached several ways is read once", async () => {
  create({ "pack/a/a.sm": sm(), "pack/.b/b.sm": sm() });
  const { songs } = await report("info pack/a/a.sm pack ./pack/ pack/a pack/.b");
  expect(paths(songs)).toEqual(["pack/.b/b.sm", "pack/a/a.sm"]);
});

test("a folder that starts with a dot is read, unless it is junk", async () => {
  const folders = [".59", ".git", "__MACOSX", "._x", ".rhythmkit-Ab12cd"];
  create(Object.fromEntries(folders.map((folder) => [`pack/${folder}/a.sm`, sm()])));
  expect(paths((await report("info pack")).songs)).toEqual(["pack/.59/a.sm"]);
});

// Other systems refuse such names.
test.runIf(process.platform === "linux")("folders whose names are not UTF-8 are read", async () => {
  for (const [title, name] of Object.entries({ A: "\x96\xe9", B: "\x94\xe9", C: "\x95\\" })) {
    create({ "pack/new/a.sm": sm(title, "#MUSIC:a.ogg;"), "pack/new/a.ogg": ogg(title) });
    renameSync("pack/new", Buffer.from(`pack/${name}`, "latin1"));
  }
  const titles = async (line) => (await report(line)).songs.map(({ title }) => title).sort();
  expect(await titles("convert pack --to sm --out songs")).toEqual(["A", "B", "C"]);
  expect(readFileSync("songs/B/a.ogg", "latin1")).toContain("OggSB");
  // As a shell's `pack/*` reaches the command.
  expect(await titles("info pack/\ufffd\ufffd pack/\ufffd\\/a.sm")).toEqual(["A", "B", "C"]);
  const { songs } = await report("info pack --name-encoding shift_jis");
  expect(paths(songs)).toEqual(["pack/夜/a.sm", "pack/秘/a.sm", "pack/表/a.sm"].sort());
});

test("songs come in the order of the arguments", async () => {
  create({ "z.sm": sm(), "pack/a.sm": sm() });
  expect(paths((await report("info z.sm pack")).songs)).toEqual(["z.sm", "pack/a.sm"]);
});

test("a dead or looping link matters only to a song that needs it", async () => {
  create({ "pack/a.sm": sm("A", "#MUSIC:a.ogg;") });
  symlinkSync("nowhere", "pack/banner-of-none.webp");
  symlinkSync("a.ogg", "pack/a.ogg");
  symlinkSync(".", "pack/again");
  const { songs, failures } = await report("check pack");
  expect([songs.map(({ warnings }) => codes(warnings)), failures]).toEqual([
    [["unreadable-file"]],
    [],
  ]);
});

describe("--out", () => {
  test("inside the input is not read by the next run", async () => {
    create({ "pack/a.sm": sm() });
    await rhythmkit("convert pack --to sm --out pack/out");
    expect((await rhythmkit("convert pack --to sm --out pack/out --force")).code).toBe(0);
    expect(list("pack/out")).toEqual(["Tide", "Tide/Tide.sm"]);
  });

  test.each(["songs", "songs/Tide", "songs/Tide/map.json", "link"])(
    "never replaces the input %s, even with --force",
    async (path) => {
      create({ "songs/Tide/map.json": map() });
      symlinkSync("songs", "link");
      const { failures } = await report(`rechart ${path} --out songs --force`);
      expect(failures.map(({ error }) => error.code)).toEqual(["replaces-input"]);
      expect(readFileSync("songs/Tide/map.json", "utf8")).toBe(map());
    },
  );

  test("may be the input's own folder", async () => {
    create({ "a.sm": sm() });
    await rhythmkit("convert a.sm --to sspm --out .");
    expect((await rhythmkit("convert a.sm --to sspm --out . --force")).code).toBe(0);
  });

  test("under a file is bad usage", async () => {
    create({ "a.sm": sm() });
    const { err, code } = await rhythmkit("convert a.sm --to sm --out a.sm/x");
    expect([err, code]).toEqual(["error: --out: expected a folder, got the file a.sm\n", 2]);
  });

  test("is named when it is what cannot be written", async () => {
    create({ "a.sm": sm() });
    const { failures } = await report(`convert a.sm --to sm --out ${"x".repeat(300)}`);
    expect(failures[0].error.message).toMatch(/^Could not write to x+: Name too long$/);
  });

  test("of preview is never the chart", async () => {
    create({ "a.sm": sm() });
    expect((await rhythmkit("preview a.sm --out a.sm --force")).code).toBe(2);
    expect(readFileSync("a.sm", "utf8")).toBe(sm());
  });
});

test("preview reports a failure as JSON too", async () => {
  create({ "a.sm": sm(), "a.svg": "" });
  const codeOf = async (path) =>
    (await report(`preview ${path} --out a.svg`)).failures[0].error.code;
  expect([await codeOf("b.sm"), await codeOf("a.sm")]).toEqual(["missing-file", "already-exists"]);
});
