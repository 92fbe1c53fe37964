import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toGrid } from "@rhythmkit/convert";
import { autoplay, encodeReplay } from "@rhythmkit/judge-core";
import { readSsc } from "@rhythmkit/ssc";
import { afterAll, beforeAll, expect, test } from "vitest";
import { published, root, scratchFolder } from "./support/workspace.ts";

const SIMFILE = "#TITLE:Tide;#BPMS:0=120;#NOTES:dance-single::Easy:2::\n1000\n0100\n0011\n0001\n;";
const { song } = readSsc(SIMFILE, { fileName: "tide.sm" });
const [chart] = song.charts;
const project = scratchFolder();
let server: ChildProcess;
let url: string;

beforeAll(async () => {
  mkdirSync(join(project, "node_modules/@rhythmkit"), { recursive: true });
  for (const { name, folder } of published) {
    symlinkSync(folder, join(project, "node_modules", name), "junction");
  }
  mkdirSync(join(project, "songs/tide"), { recursive: true });
  writeFileSync(join(project, "songs/tide/tide.sm"), SIMFILE);
  copyFileSync(join(root, "examples/leaderboard.mjs"), join(project, "leaderboard.mjs"));
  const stdio = ["ignore", "pipe", "inherit"];
  server = spawn(process.execPath, ["leaderboard.mjs", "songs", "0"], { cwd: project, stdio });
  [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
}, 60_000);
afterAll(() => server.kill());

async function post(player, body) {
  const response = await fetch(`${url}/replays?player=${player}`, { method: "POST", body });
  return { status: response.status, ...(await response.json()) };
}

const flawless = (played, options) =>
  encodeReplay(song, played, autoplay(song, played, options), options);

test("the example server ranks each player's best", async () => {
  const idle = encodeReplay(song, chart, [], { ruleset: "fnf" });
  await post("one", idle);
  await post("two", flawless(chart, { ruleset: "fnf" }));
  const { board } = await post("two", idle);
  expect(await (await fetch(url + board)).json()).toMatchObject([
    { player: "two", score: 1750 },
    { player: "one", score: -50 },
  ]);
});

test("it keeps a board for each chart, ruleset, revision and rate", async () => {
  const terms = [{}, { ruleset: "itg" }, { revision: 1 }, { rate: 1.5 }, { modifiers: ["mirror"] }];
  const onGrid = ["open-rhythm", "sound-space"].map((style) =>
    flawless(toGrid(chart, { style }).chart, { ruleset: style }),
  );
  const replays = [...terms.map((each) => flawless(chart, each)), ...onGrid];
  const answers = await Promise.all(replays.map((replay) => post("one", replay)));
  expect(answers.map(({ board }) => board.split("/").slice(3).join(" "))).toEqual([
    "stepmania 2 1",
    "itg 2 1",
    "stepmania 1 1",
    "stepmania 2 1.5",
    "stepmania 2 1",
    "open-rhythm 1 1",
    "sound-space 1 1",
  ]);
});

test("it refuses what it cannot verify", async () => {
  const other = flawless({ ...chart, notes: chart.notes.slice(1) });
  expect(await post("one", other)).toMatchObject({ status: 422, code: "other-chart" });
  expect(await post("one", other.subarray(0, -1))).toMatchObject({ status: 422, code: "damaged" });
  expect(await post("one", new Uint8Array(2_000_001))).toMatchObject({ status: 413 });
  expect(await post("", other)).toMatchObject({ status: 400 });
});
