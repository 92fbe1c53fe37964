import { verifyReplay } from "@rhythmkit/judge-core";
import { readSsc } from "@rhythmkit/ssc";
import { expect, test } from "vitest";
import {
  downloadWith,
  expectText,
  pickWith,
  press,
  readResults,
  reloadStored,
  startSong,
  useGame,
} from "./support.ts";

const open = useGame();

// A note every quarter of a second for 8 s, so a press at any moment takes exactly one of them.
const MEASURE = Array(8).fill("0100").join("\n");
const SIMFILE = `#TITLE:Drill;#OFFSET:0;#BPMS:0=120;
#NOTES:dance-single::Easy:3::\n${Array(4).fill(MEASURE).join("\n,\n")}\n;`;
const { song } = readSsc(SIMFILE, { fileName: "drill.sm" });

async function addDrill(page) {
  await pickWith(page, "Add files", { "drill.sm": SIMFILE });
  await page.getByRole("heading", { level: 2, name: "Drill" }).waitFor();
}

/** Waits until the notes are passing, which the first miss shows. */
const firstMiss = (page) => expectText(page.locator(".hud .accuracy b"), "0.00%");

async function verifiedReplay(page) {
  const shown = await readResults(page);
  const { bytes } = await downloadWith(page, "Download replay");
  const replay = verifyReplay(song, song.charts[0], bytes);
  expect(replay.result).toMatchObject({ score: shown.score, rank: shown.rank });
  return { ...replay, hits: 32 - shown.counts.miss };
}

const moves = ({ inputs }) => inputs.map(({ type, lane }) => `${type} ${lane}`);

test("keys play lanes under StepMania's rules", async () => {
  const page = await open();
  await addDrill(page);
  await startSong(page);
  await firstMiss(page);
  await page.keyboard.press("KeyF");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("KeyQ");

  const replay = await verifiedReplay(page);
  expect(replay.options.ruleset).toBe("stepmania");
  expect(moves(replay)).toEqual(["press 1", "release 1", "press 3", "release 3"]);
  expect(replay.hits).toBe(1);
});

test("a changed key is kept and used", async () => {
  const page = await open();
  await addDrill(page);
  await press(page, "Settings");
  await page.getByRole("button", { name: "Lane 2: F" }).press("KeyQ");
  await page.getByRole("button", { name: "Lane 2: Q" }).waitFor();
  await press(page, "Close");
  await startSong(page);
  await firstMiss(page);
  await page.keyboard.press("KeyQ");
  await page.keyboard.press("KeyF");
  expect(moves(await verifiedReplay(page))).toEqual(["press 1", "release 1"]);

  await reloadStored(page);
  await press(page, "Settings");
  await page.getByRole("button", { name: "Lane 2: Q" }).waitFor();
});

test("a finger plays the lane under it", async () => {
  const page = await open({ viewport: { width: 360, height: 700 }, hasTouch: true });
  await addDrill(page);
  await startSong(page);
  await firstMiss(page);
  await page.touchscreen.tap(135, 600);
  const replay = await verifiedReplay(page);
  expect(moves(replay)).toEqual(["press 1", "release 1"]);
  expect(replay.hits).toBe(1);
});

test("a lane chart can be played on the grid", async () => {
  const page = await open();
  await addDrill(page);
  await page.getByRole("combobox", { name: "Rules" }).selectOption("open-rhythm");
  await startSong(page);
  expect(await page.locator(".play.grid").count()).toBe(1);
  const { counts } = await readResults(page);
  expect(Object.keys(counts)).toEqual(["perfect", "great", "good", "bad", "miss"]);
  expect(Object.values(counts).reduce((sum, count) => sum + count)).toBe(32);
});
