import { grooveStatsHash, parseSsc } from "@rhythmkit/ssc";
import { expect, test } from "vitest";
import { map, sm, ssc, zipOf } from "../../../convert/test/files.ts";
import { create, report, rhythmkit, useScratchFolder } from "../../test/command.ts";

useScratchFolder();

test("info --sort lists the charts of all songs together, with those that lack the value last", async () => {
  create({ "p/a/a.ssc": ssc("A"), "p/b/map.json": map({ title: "B" }), "p/c/c.sm": sm("C") });
  const titles = async (flags) =>
    (await report(`info p ${flags}`)).charts.map(({ title }) => title).join("");
  expect(await titles("--sort Level")).toBe("CAB");
  expect(await titles("--sort level --reverse")).toBe("ACB");
  expect((await rhythmkit("info p --sort notes")).out).toMatch(/^Chart .*\nB \[Easy\] /);
  expect((await rhythmkit("info p --sort colour")).code).toBe(2);
});

test("info --csv keeps a formula as text", async () => {
  create({ "map.json": map({ title: '=HYPERLINK("x")', artist: "\t@me,\nyou" }) });
  const [titles, row, end] = (await rhythmkit("info map.json --csv")).out.split("\n");
  expect(titles).toMatch(/^path,format,title,artist,bpm,chart,/);
  expect(row).toContain(`map.json,map-json,"'=HYPERLINK(""x"")","' @me, you",120,Easy,`);
  expect(end).toBe("");
});

test("info leaves a lights chart out", async () => {
  create({ "a.sm": `${sm()}#NOTES:lights-cabinet::Easy:1::\n100000\n;` });
  expect((await report("info a.sm")).songs[0].charts).toMatchObject([
    { lanes: 4, rating: expect.any(Number) },
  ]);
});

test("info --duplicates knows a chart under any name, format, sync or corner", async () => {
  create({
    "p/a/a.sm": sm("A"),
    "p/b/b.ssc": ssc("B", "#OFFSET:0.009;"),
    "p/c/c.sm": sm("C").replace("0001", "0010"),
    "p/d/d.sm": sm("D").replace("0=120", "0=121"),
    "p/e/map.json": map(),
    "p/f/f.txt": "1,2|2|1000",
  });
  await rhythmkit("convert p/a --to fnf --out p/g");
  const { duplicates } = await report("info p --duplicates");
  expect(duplicates.map((group) => group.map(({ format }) => format))).toEqual([
    ["sm", "ssc", "fnf"],
    ["map-json", "sound-space-txt"],
  ]);
});

test("hash --groovestats follows the charts that were read, also in a zip", async () => {
  const text = ssc().replace("#NOTEDATA", "#NOTEDATA:;\n#METER:1;\n#NOTEDATA");
  create({ "p/a.zip": zipOf({ "a/a.ssc": text }), "p/b/map.json": map() });
  const hash = grooveStatsHash(parseSsc(ssc()), 0);
  expect((await rhythmkit("hash p --groovestats")).out).toBe(
    `${hash}\tp/a.zip/a/a.ssc\tHard\n-\tp/b/map.json\tEasy\n`,
  );
});

test("a huge title or id is not multiplied by the charts", async () => {
  const difficulties = Array.from({ length: 3000 }, () => ({ notes: [] }));
  const long = "x".repeat(200_000);
  create({
    "a/map.json": map({ title: long, difficulties }),
    "b/map.json": map({ id: long, difficulties }),
  });
  const { charts, failures } = await report("hash a b");
  expect([charts.length, charts[0].title.length]).toEqual([3000, 1001]);
  expect(failures).toMatchObject([{ error: { code: "limit-exceeded" } }]);
});

test("check holds a song to its own game's rules, or to those of --for", async () => {
  create({ "a.txt": "1,0|0|100,2|2|150", "b.sm": sm().replace("0001", "000M") });
  const problems = async (line) =>
    (await report(`check ${line}`)).songs[0].problems.map(({ code }) => code);
  expect(await problems("a.txt")).toEqual([]);
  expect(await problems("a.txt --for map-json")).toEqual(["unreachable-jump", "note-too-early"]);
  expect(await problems("b.sm --for ssc")).toEqual([]);
  expect(await problems("b.sm --for sspm")).toContain("mines-dropped");
});

test("check tells what converting would change from what is wrong now", async () => {
  create({ "a.sm": "#BPMS:0=120;#NOTES:dance-single::Easy:2::\n4000\n3000\n0100\n0010;" });
  const { out } = await rhythmkit("check a.sm --for fnf");
  expect(out).toMatch(/problem: .* has no rolls.*\n {2}if converted: Rolls were written/);

  // The roll is no hold in the end, so that step is not worth a line.
  const [{ problems }] = (await report("check a.sm --for sspm")).songs;
  expect(problems.map(({ code }) => code)).toEqual(["moved-to-grid", "grid-holds-dropped"]);
});
