import { readFileSync } from "node:fs";
import { codecOf } from "@rhythmkit/chart";
import { describe, expect, test } from "vitest";
import { clickTrack } from "../../../../test/support/audio.ts";
import { fnf, ogg, sm } from "../../../convert/test/files.ts";
import { create, list, report, rhythmkit, useScratchFolder } from "../../test/command.ts";

useScratchFolder();

const mp3 = await clickTrack("mp3-info");
const songAt = (folder, title) => ({
  [`pack/${folder}/a.sm`]: sm(title, "#MUSIC:a.ogg;#SUBTITLE:Mix;"),
  [`pack/${folder}/a.ogg`]: ogg(folder),
});
const PACK = { ...songAt("a", "Ebb"), ...songAt("b", "Flow"), ...songAt("c", "Ebb!") };
const filesIn = (folder) => list(folder).filter((path) => /\.\w+$/.test(path));

test("audio is encoded for the game, unless --no-encode", async () => {
  create({ "a.sm": sm("Tide", "#MUSIC:a.mp3;"), "a.mp3": mp3 });
  const { out } = await rhythmkit("convert a.sm --to fnf --out mods");
  expect(codecOf(readFileSync("mods/Tide/songs/tide/Inst.ogg"))).toBe("vorbis");
  expect(out).toMatch(/^Mended\n.*Vorbis/m);
  const copied = await rhythmkit("convert a.sm --to fnf --out copied --no-encode");
  expect(new Uint8Array(readFileSync("copied/Tide/songs/tide/Inst.mp3"))).toEqual(mp3);
  expect(copied.out).toMatch(/^Will not work\n.*re-encoding/);
});

test("the report goes from worst to least, folds details, and says where the songs go", async () => {
  create({ ...PACK, "pack/d/d.sm": sm("Silent") });
  const { out } = await rhythmkit("convert pack --to map-json --out songs");
  expect(out).toMatch(
    /^Will not work\n.*No audio.*"Silent"\)\n\nPlays differently\n.*onto the grid.*\n\n\d+ kinds of detail.*\n\n.*Open Rhythm.*\nWrote 4 songs to songs\.\n$/,
  );
  const verbose = await rhythmkit("convert pack --to map-json --out all --verbose");
  expect(verbose.out).toMatch(/detail: .*subtitle/);
});

test("--chart and --side choose what is written", async () => {
  const duet = JSON.parse(fnf("Tide", 3));
  duet.song.notes[0].sectionNotes.push([900, 5, 0]);
  create({ "tide/tide-hard.json": JSON.stringify(duet), "tide/tide-easy.json": fnf() });
  await rhythmkit("convert tide --to map-json --chart hard --side both --out songs");
  const { difficulties } = JSON.parse(readFileSync("songs/Tide/map.json", "utf8"));
  expect(difficulties.map(({ notes }) => notes.length)).toEqual([4]);
});

test("--pack makes one StepMania pack", async () => {
  create(PACK);
  await rhythmkit("convert pack --to sm --pack Tides --out Songs");
  expect(filesIn("Songs").filter((path) => path.endsWith(".sm"))).toEqual([
    "Tides/Ebb!/Ebb!.sm",
    "Tides/Ebb/Ebb.sm",
    "Tides/Flow/Flow.sm",
  ]);
});

describe.each(["fnf", "fnf-v-slice"])("--pack makes one %s mod", (to) => {
  const convert = (paths, flags = "") =>
    report(`convert ${paths} --to ${to} --pack Tides --out mods ${flags}`);

  test("in which every song has its own audio", async () => {
    create(PACK);
    const { songs } = await convert("pack");
    expect(songs.map(({ output }) => output)).toEqual(Array(3).fill(["mods/Tides"]));
    const audio = filesIn("mods").filter((path) => path.endsWith("Inst.ogg"));
    expect(audio.map((path) => readFileSync(`mods/${path}`, "utf8")).sort()).toEqual([
      "OggSa",
      "OggSb",
      "OggSc",
    ]);
    expect((await report("info mods")).songs).toHaveLength(3);
    expect(list("mods").filter((path) => path.includes(".rhythmkit"))).toEqual([]);
  });

  test.each(["--force", "--skip-existing"])(
    "that goes on listing its songs when %s adds one",
    async (flag) => {
      create(PACK);
      await convert("pack/a");
      await convert("pack/b", flag);
      const [path, ...others] = filesIn("mods").filter((each) => /\/(weeks|levels)\//.test(each));
      const { songs } = JSON.parse(readFileSync(`mods/${path}`, "utf8"));
      expect([songs.map((song) => [song].flat()[0].toLowerCase()), others]).toEqual([
        ["ebb", "flow"],
        [],
      ]);
    },
  );

  test("that a second run leaves alone, or completes with --skip-existing", async () => {
    create(PACK);
    await convert("pack/a");
    expect((await convert("pack")).failures).toMatchObject([{ error: { code: "already-exists" } }]);
    const resumed = await convert("pack", "--skip-existing");
    expect([resumed.skipped.length, resumed.songs.length]).toEqual([1, 2]);
    await rhythmkit(`convert pack --to ${to} --pack Tides --out whole`);
    const contents = (folder) =>
      filesIn(folder).map((path) => [path, readFileSync(`${folder}/${path}`, "utf8")]);
    expect(contents("mods")).toEqual(contents("whole"));
  });
});

const LIGHTS = "#NOTES:lights-cabinet::Easy:1::\n100000\n;";
const twoCharts = `#TITLE:Tide;#BPMS:0=120;${LIGHTS}${["Easy", "Hard"].map((name) => `#NOTES:dance-single::${name}:1::\n1000\n;`).join("")}`;

test("--chart numbers charts as info lists them, and --force warns of those that it leaves", async () => {
  create({ "a.sm": twoCharts });
  await rhythmkit("convert a.sm --to sspm --out maps");
  const { songs } = await report("convert a.sm --to sspm --out maps --force --chart 2");
  expect(songs[0].warnings).toContainEqual(
    expect.objectContaining({ code: "stale-chart", count: 2 }),
  );
  expect((await report("info maps/Tide.sspm")).songs[0].charts[0].name).toBe("Hard");
  expect((await rhythmkit("convert a.sm --to sspm --out none --chart 6k")).code).toBe(1);
});

test("a song whose audio is an empty file will not work", async () => {
  create({ "a.sm": sm("Tide", "#MUSIC:a.ogg;"), "a.ogg": "" });
  expect((await rhythmkit("convert a.sm --to fnf --out mods")).out).toMatch(
    /^Will not work\n.*No audio/,
  );
});
