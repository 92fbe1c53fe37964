import { readFileSync } from "node:fs";
import { readSongs, toGrid } from "@rhythmkit/convert";
import { autoplay, chartHash, encodeReplay, playHash } from "@rhythmkit/judge-core";
import { describe, expect, test } from "vitest";
import { codes } from "../../../../test/support/songs.ts";
import { filesOf, map, sm, ssc } from "../../../convert/test/files.ts";
import { create, report, rhythmkit, useScratchFolder } from "../../test/command.ts";

useScratchFolder();

const [{ song }] = readSongs(filesOf({ "a.sm": sm() })).songs;
const [chart] = song.charts;

test.each(["", "info", "convert", "check", "hash", "rechart", "verify", "preview"])(
  "%j has help with examples",
  async (command) => {
    const { out, code } = await rhythmkit(`${command} --help`);
    expect([out, code]).toEqual([expect.stringContaining(`Examples:\n  rhythmkit ${command}`), 0]);
  },
);

describe("info", () => {
  test("prints a table", async () => {
    create({ "a.sm": sm() });
    expect((await rhythmkit("info a.sm")).out.split("\n")).toEqual([
      "Tide",
      "a.sm · sm · 120 BPM",
      "  Chart  Field    Level  Rating  Notes  Holds  Mines  Length  NPS  Peak  Hash",
      `  Easy   4 lanes      2     1.2      4      0      0    0:02  2.7     2  ${chartHash(song, chart).slice(0, 8)}`,
      "",
    ]);
  });

  test("reports songs and failures as JSON", async () => {
    create({ "a.sm": sm(), "empty/readme.txt": "Hello" });
    expect(await report("info a.sm missing.sm empty")).toMatchObject({
      songs: [{ path: "a.sm", charts: [{ notes: 4, lanes: 4, hash: chartHash(song, chart) }] }],
      failures: [{ path: "missing.sm", error: { code: "missing-file" } }, { path: "empty" }],
    });
  });
});

test.each([
  "info",
  "info --json",
  "hash",
  "check",
  "convert --to sm --out o",
  "preview --out o.svg",
])("%s lets no stranger's text control the terminal", async (command) => {
  const text = "a\x1b[2J\x9b\u202eb";
  const difficulties = [{ name: text, notes: [{ t: -1, cell: 0 }] }];
  create({ "a/map.json": map({ title: text, artist: text, audio: text, difficulties }) });
  const { out, err } = await rhythmkit(`${command} a`);
  expect(out).toContain("[2J");
  for (const control of "\x1b\x9b\u202e") expect(out + err).not.toContain(control);
});

test("hash prints either hash", async () => {
  create({ "a.sm": sm() });
  expect((await rhythmkit("hash a.sm")).out).toBe(`${chartHash(song, chart)}\ta.sm\tEasy\n`);
  expect((await rhythmkit("hash a.sm --play")).out).toBe(`${playHash(song, chart)}\ta.sm\tEasy\n`);
});

describe("check", () => {
  test("passes a clean song", async () => {
    create({ "a.sm": sm() });
    expect(await rhythmkit("check a.sm")).toEqual({
      out: "Checked 1 song: no problems.\n",
      err: "",
      code: 0,
    });
  });

  test("fails on a problem, which it names once", async () => {
    create({ "a.sm": sm("Tide", "#MUSIC:gone.ogg;") });
    expect((await rhythmkit("check a.sm")).code).toBe(1);
    const [{ problems, warnings }] = (await report("check a.sm")).songs;
    expect([codes(problems), warnings]).toEqual([["missing-file"], []]);
  });

  test("fails on a warning only with --strict", async () => {
    create({ "a.txt": "1,1|1|500,oops" });
    expect((await rhythmkit("check a.txt")).code).toBe(0);
    expect((await rhythmkit("check a.txt --strict")).code).toBe(1);
  });
});

describe("verify", () => {
  const replayOf = (played) => encodeReplay(song, played, autoplay(song, played));

  test.each([
    ["lanes", chart],
    ["grid", toGrid(chart).chart],
  ])("finds in a pack the chart that was played in %s", async (field, played) => {
    create({ "run.rkr": replayOf(played), "pack/0/map.json": map(), "pack/a.sm": sm() });
    const verdict = await report("verify run.rkr pack");
    expect(verdict).toMatchObject({
      valid: true,
      path: "pack/a.sm",
      field,
      result: { accuracy: 1 },
    });
    expect((await rhythmkit("verify run.rkr pack")).out).toMatch(
      /is valid[^$]*Accuracy {2}100\.00%/,
    );
  });

  test("names the revision, the mirror, the rate and the EX score", async () => {
    const options = { ruleset: "itg", modifiers: ["mirror"], rate: 1.5 };
    const replay = encodeReplay(song, chart, autoplay(song, chart, options), options);
    create({ "run.rkr": replay, "a.sm": sm() });
    const { out } = await rhythmkit("verify run.rkr a.sm");
    expect(out).toContain("Rules     itg revision 2, mirror, 1.5× rate\n");
    expect(out).toContain("EX score  100.00%\n");
  });

  test("refuses another chart's replay, and a damaged one", async () => {
    create({
      "run.rkr": replayOf(chart),
      "cut.rkr": replayOf(chart).slice(0, -4),
      "a.sm": sm(),
      "b/map.json": map(),
    });
    expect(await report("verify run.rkr b")).toMatchObject({ valid: false, code: "other-chart" });
    expect(await rhythmkit("verify cut.rkr a.sm")).toMatchObject({
      err: expect.stringMatching(/^error: cut\.rkr: .*\n$/),
      code: 1,
    });
  });
});

describe("preview", () => {
  const draw = async (options = "") => {
    expect((await rhythmkit(`preview a --out a.svg --force ${options}`)).code).toBe(0);
    return readFileSync("a.svg", "utf8");
  };

  test("draws each note, in its lane or on the cursor's two tracks", async () => {
    create({ "a/a.sm": sm() });
    const legend = 1;
    expect((await draw()).match(/<circle/g)).toHaveLength(4 + legend);
    expect((await draw("--grid")).match(/<circle/g)).toHaveLength(2 * 4 + legend);
  });

  test("keeps a stranger's text as text", async () => {
    create({ "a/map.json": map({ title: "<script>&\ud800" }) });
    expect(await draw()).toContain("<title>&#60;script&#62;&#38;\ufffd</title>");
  });

  test("stays small and finite for an empty chart and for a day-long one", async () => {
    const notes = [
      { t: -86_000, cell: 0, h: 170_000 },
      { t: 86_000, cell: 8 },
    ];
    create({
      "a/map.json": map({
        difficulties: [
          { name: "Long", notes },
          { name: "None", notes: [] },
        ],
      }),
    });
    for (const svg of [await draw("--chart long"), await draw("--chart 2")]) {
      expect(svg).not.toMatch(/NaN|Infinity/);
      expect(svg.length).toBeLessThan(200_000);
    }
  });

  test("lists the charts when it is asked for another, and never overwrites unasked", async () => {
    create({ "a.ssc": ssc(), "a.svg": "mine" });
    expect(await rhythmkit("preview a.ssc --chart Easy --out b.svg")).toMatchObject({
      err: 'error: No chart is "Easy"; there are 1 "Hard"\n',
      code: 2,
    });
    expect((await rhythmkit("preview a.ssc --out a.svg")).code).toBe(1);
    expect(readFileSync("a.svg", "utf8")).toBe("mine");
  });
});
