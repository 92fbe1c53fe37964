import { verifyReplay } from "@rhythmkit/judge-core";
import { readMapJson } from "@rhythmkit/map-format";
import { expect, test } from "vitest";
import {
  downloadWith,
  expectText,
  importSong,
  mapJson,
  pixelOf,
  press,
  readResults,
  reloadStored,
  startSong,
  useGame,
} from "./support.ts";

const open = useGame();

// The cursor is put on each note seconds ahead and rests there, so no step is a race.
const CORNERS = mapJson("Corners", [
  { t: 3, cell: 0 },
  { t: 7, cell: 8, h: 0.5 },
  { t: 8, cell: 2 },
]);

test("the mouse catches a cube and a hold, and Node scores the downloaded replay the same", async () => {
  const page = await open();
  await importSong(page, { "map.json": CORNERS }, "Corners");
  await startSong(page);
  await page.mouse.move(...(await pixelOf(page, 0, 0)), { steps: 5 });
  await expectText(page.locator(".hud .score b"), "300");
  await page.mouse.move(...(await pixelOf(page, 2, 2)), { steps: 5 });

  // 300 for a dead-centre cube, and a quarter more for half a second of hold.
  const shown = await readResults(page);
  expect(shown).toMatchObject({ score: 675, rank: "C", counts: { perfect: 2, miss: 1 } });

  const { name, bytes } = await downloadWith(page, "Download replay");
  const { song } = readMapJson(CORNERS);
  const { valid, result } = verifyReplay(song, song.charts[0], bytes);
  expect(name).toBe("Corners - Normal.rkr");
  expect(valid).toBe(true);
  expect(result).toMatchObject(shown);
});

test("a record outlasts a reload, and can be watched", async () => {
  const page = await open();
  await importSong(page, { "map.json": mapJson("Centre", [{ t: 0.5, cell: 4 }]) }, "Centre");
  await startSong(page);
  await page.getByText("New record").waitFor();

  await reloadStored(page);
  await page.getByRole("button", { name: "Centre" }).click();
  await press(page, "Best: 300 · 100.00% · SS");
  await press(page, "Watch");
  await expectText(page.locator(".hud header small"), "Normal · Replay");
  await page.mouse.move(...(await pixelOf(page, 0, 2)));
  expect((await readResults(page)).score).toBe(300);
  expect(await page.locator(".record").textContent()).toBe("");
});

test("pausing stops the song, and so does losing the focus", async () => {
  const page = await open();
  const notes = Array.from({ length: 600 }, (_, index) => ({ t: index / 10, cell: 4 }));
  await importSong(page, { "map.json": mapJson("Stream", notes) }, "Stream");
  await startSong(page);
  const combo = page.locator(".hud .combo b");
  const paused = page.getByRole("dialog", { name: "Paused" });
  await expectText(combo, /^[1-9]/);

  await page.keyboard.press("Escape");
  await paused.waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const held = await combo.textContent();
  await page.waitForTimeout(1000);
  expect(await combo.textContent()).toBe(held);

  await press(page, "Resume");
  await expectText(combo, new RegExp(`^(?!${held}$)`));
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await paused.waitFor();

  const first = await page.locator(".play").elementHandle();
  await page.keyboard.press("Backquote");
  await paused.waitFor({ state: "detached" });
  expect(await first.evaluate((screen) => screen.isConnected)).toBe(false);
  await expectText(combo, /^[1-9]/);
});

test("CLICKS is offered only with click notes, which then need a click", async () => {
  const page = await open();
  const clicks = page.getByRole("checkbox", { name: /^clicks/i });
  await importSong(page, { "map.json": CORNERS }, "Corners");
  expect(await page.getByRole("checkbox").count()).toBe(8);
  expect(await clicks.count()).toBe(0);

  // Whenever the click comes, it is in the window of exactly one or two of these.
  const notes = Array.from({ length: 30 }, (_, index) => ({ t: index / 4, cell: 4, c: true }));
  await importSong(page, { "map.json": mapJson("Embers", notes) }, "Embers");
  await clicks.check();
  await startSong(page);
  await expectText(page.locator(".hud .accuracy b"), "0.00%");
  await page.mouse.click(...(await pixelOf(page, 1, 1)));
  const { counts } = await readResults(page);
  expect([1, 2]).toContain(counts.perfect);
  expect(counts.miss).toBe(30 - counts.perfect);
});

test("a map whose hints teach clicks starts with them on, and without them does not teach them", async () => {
  const page = await open();
  const hints = ["Welcome", "Click the ring"].map((text) => ({ t: 0, text }));
  const map = mapJson("Lesson", [{ t: 30, cell: 4, c: true }], { hints });
  await importSong(page, { "map.json": map }, "Lesson");
  const clicks = page.getByRole("checkbox", { name: /^clicks/i });
  expect(await clicks.isChecked()).toBe(true);
  await clicks.uncheck();
  await startSong(page);
  await expectText(page.locator(".hint"), "Welcome");
});

test("a finger aims on a phone, under the kinder rules for touch", async () => {
  const page = await open({
    viewport: { width: 360, height: 700 },
    hasTouch: true,
    deviceScaleFactor: 2,
  });
  const map = mapJson("Touch", [{ t: 3, cell: 6 }]);
  await importSong(page, { "map.json": map }, "Touch");
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  await page.touchscreen.tap(...(await pixelOf(page, 0, 2)));
  expect(await page.locator("canvas").getAttribute("width")).toBe("720");
  expect((await readResults(page)).counts.perfect).toBe(1);

  const { song } = readMapJson(map);
  const { bytes } = await downloadWith(page, "Download replay");
  expect(verifyReplay(song, song.charts[0], bytes).options.touch).toBe(true);
});

test("a gamepad's stick aims", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      // At rest when first seen, and then pushed up and to the right.
      let polls = 0;
      navigator.getGamepads = () => [
        {
          index: 0,
          timestamp: performance.now(),
          buttons: [],
          axes: polls++ ? [0.71, -0.71] : [0, 0],
        },
      ];
    });
  const page = await open({ prepare });
  await importSong(page, { "map.json": mapJson("Stick", [{ t: 1, cell: 2 }]) }, "Stick");
  await startSong(page);
  expect((await readResults(page)).score).toBe(300);
});

test("the tutorial is synthesised, starts, and gives its first hint", async () => {
  const page = await open();
  await startSong(page);
  await expectText(page.locator(".hint"), /^Move onto each cube/);
  expect(await page.getByRole("alert").textContent()).toBe("");
});
