import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { clickTrack, findClicks, nearTimes } from "../../../../test/support/audio.ts";
import { map, ogg, sm, ssc, twx, zipOf } from "../../../convert/test/files.ts";
import { create, list, report, rhythmkit, useScratchFolder } from "../../test/command.ts";

useScratchFolder();

const text = (path) => readFileSync(path, "utf8");
const withOffset = (file, offset) =>
  `\ufeff// mine\n${file("Tide", `#OFFSET:${offset};`)}`.replaceAll("\n", "\r\n");

describe("in place", () => {
  test("a shift changes only the offsets, in the twin too, and leaves no litter", async () => {
    create({
      "pack/Tide/tide.ssc": withOffset(ssc, "-0.100"),
      "pack/Tide/tide.sm": withOffset(sm, "-0.100"),
    });
    chmodSync("pack/Tide/tide.sm", 0o640);
    const { out, code } = await rhythmkit("edit pack --shift 9 --in-place");
    expect([code, out]).toEqual([0, expect.stringContaining("Edited 1 song (2 files).")]);
    expect(text("pack/Tide/tide.ssc")).toBe(withOffset(ssc, "-0.109"));
    expect(text("pack/Tide/tide.sm")).toBe(withOffset(sm, "-0.109"));
    expect(statSync("pack/Tide/tide.sm").mode & 0o777).toBe(0o640);
    expect(list("pack")).toEqual(["Tide", "Tide/tide.sm", "Tide/tide.ssc"]);
  });

  test("a file is replaced and not written into, and a link stays a link", async () => {
    create({ "real/map.json": map() });
    symlinkSync("real/map.json", "link.map.json");
    const { ino } = statSync("real/map.json");
    await rhythmkit("edit link.map.json --shift -250 --in-place");
    expect(text("real/map.json")).toBe(map().replace('"t":1', '"t":0.75'));
    expect(statSync("real/map.json").ino).not.toBe(ino);
    expect(lstatSync("link.map.json").isSymbolicLink()).toBe(true);
  });

  test("a song zip is edited, and a zipped pack refused", async () => {
    create({
      "a.zip": zipOf({ "map.json": map(), "notes.md": "x" }),
      "b.zip": zipOf({ "s/s.sm": sm() }),
    });
    const { failures } = await report("edit a.zip b.zip --set title=New --in-place");
    expect(failures).toMatchObject([
      { path: "b.zip", error: { message: expect.stringMatching(/unzip/) } },
    ]);
    expect((await report("info a.zip")).songs).toMatchObject([{ title: "New", format: "map-zip" }]);
  });

  test.each([
    ["a.dwi", "#TITLE:A;\n#BPM:120;\n#SINGLE:BASIC:1:2468;", "--shift 9", /read only/],
    ["a.txt", "1,0|0|100", "--set artist=Moon", /artist would be "", not "Moon"/],
  ])("%s is refused with the reason, and stays", async (name, content, edit, reason) => {
    create({ [name]: content });
    const { err, code } = await rhythmkit(`edit ${name} ${edit} --in-place`);
    expect([code, err, text(name)]).toEqual([1, expect.stringMatching(reason), content]);
  });

  test("a dry run shows the lines and saves nothing", async () => {
    create({ "tide.sm": withOffset(sm, "-0.100") });
    const { out } = await rhythmkit("edit tide.sm --shift 9 --in-place --dry-run");
    expect(out).toContain("tide.sm: 1 line\n    - #OFFSET:-0.100;\n    + #OFFSET:-0.109;");
    expect(text("tide.sm")).toBe(withOffset(sm, "-0.100"));
  });
});

describe("--out", () => {
  test("copies a pack whole, without the songs that failed, and replaces nothing unasked", async () => {
    const files = {
      "pack/bn.png": "",
      "pack/A/map.json": map({ audio: "a.ogg" }),
      "pack/A/a.ogg": ogg(),
    };
    create({ ...files, "pack/B/b.txt": "1,0|0|100", "pack/B/b.ogg": ogg() });
    const line = "edit pack --set artist=Moon --out out";
    expect((await rhythmkit(line)).code).toBe(1);
    expect(list("out/pack")).toEqual(["A", "A/a.ogg", "A/map.json", "bn.png"]);
    expect(text("out/pack/A/map.json")).toContain('"artist":"Moon"');
    expect(text("pack/A/map.json")).toBe(files["pack/A/map.json"]);
    expect((await report(line)).failures[0].error.code).toBe("already-exists");
    expect((await report(`${line} --force`)).songs).toHaveLength(1);
  });

  test("a lone file goes straight in, but never over itself", async () => {
    create({ "a.txt": "1,0|0|100" });
    await rhythmkit("edit a.txt --mirror --out out");
    expect(text("out/a.txt")).toBe("1,2|0|100");
    expect((await report("edit a.txt --mirror --out . --force")).failures[0].error.code).toBe(
      "replaces-input",
    );
  });
});

describe("--rate", () => {
  test("keeps the old audio where the chart can name the new, and allows for an MP3's start", async () => {
    create({
      "s/s.sm": sm("Tide", "#MUSIC:s.mp3;"),
      "s/s.mp3": await clickTrack("mp3-info", [0.5, 1]),
    });
    await rhythmkit("edit s --rate 2 --in-place");
    expect(list("s")).toEqual(["s-2x.ogg", "s.mp3", "s.sm"]);
    expect(text("s/s.sm")).toContain("#MUSIC:s-2x.ogg;");
    expect(await findClicks(readFileSync("s/s-2x.ogg"))).toEqual(
      nearTimes([0.55118 / 2, 1.05118 / 2]),
    );
  });

  test("replaces audio that the game finds by itself", async () => {
    create({ "s/s_easy.tw5": twx(), "s/s.wav": await clickTrack("wav", [1]) });
    await rhythmkit("edit s --rate 2 --in-place");
    expect(list("s")).toEqual(["s.ogg", "s_easy.tw5"]);
    expect(await findClicks(readFileSync("s/s.ogg"))).toEqual(nearTimes([0.5]));
  });

  test("does not replace audio that another song plays", async () => {
    const maps = { "s/a [1].txt": "1,0|0|100", "s/a [2].txt": "1,0|0|200" };
    create({ ...maps, "s/a.wav": await clickTrack("wav", [1]) });
    expect((await rhythmkit("edit s --rate 2 --in-place")).err).toContain(
      "Another song or difficulty plays",
    );
    expect((await rhythmkit("edit s --rate 2 --out out")).code).toBe(0);
    expect(list("out/s")).toEqual(["a [1].txt", "a [2].txt", "a.ogg"]);
  });
});

test.each([
  "edit a --in-place",
  "edit a --mirror",
  "edit a --mirror --in-place --out b",
  "edit a --shift soon --in-place",
  "edit a --rate 0 --in-place",
  "edit a --set notes=1 --in-place",
  "edit a --set hue=red --in-place",
])("%s is bad usage", async (line) => {
  expect((await rhythmkit(line)).code).toBe(2);
});

test("a file that a link also leads to is shifted once", async () => {
  create({ "p/a/a.sm": withOffset(sm, "0.000"), "p/b/readme": "" });
  symlinkSync("../a/a.sm", "p/b/a.sm");
  const { err } = await rhythmkit("edit p --shift 9 --in-place");
  expect(err).toMatch(/p.b.a.sm: It is the same file as p.a.a.sm/);
  expect(text("p/a/a.sm")).toBe(withOffset(sm, "-0.009"));
});

test("a new rate for one difficulty spares the audio of the others", async () => {
  const audio = await clickTrack("vorbis");
  create({ "t/tide_easy.tw5": twx(), "t/tide_hard.tw5": twx(), "t/tide.ogg": audio });
  const { err } = await rhythmkit("edit t/tide_easy.tw5 --rate 2 --in-place");
  expect(err).toContain('Another song or difficulty plays "tide.ogg" too');
  expect(readFileSync("t/tide.ogg").equals(audio)).toBe(true);
  expect((await rhythmkit("edit t --rate 2 --in-place")).code).toBe(0);
});

test("a new rate says that lyrics keep their speed", async () => {
  create({ "s/a.sm": sm("Tide", "#LYRICSPATH:a.lrc;"), "s/a.lrc": "[00:01.00]la" });
  const [{ warnings }] = (await report("edit s --rate 2 --dry-run")).songs;
  expect(warnings.map(({ code }) => code)).toContain("lyrics-unchanged");
});
