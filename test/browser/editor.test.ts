import { readFileSync } from "node:fs";
import { audioDelay } from "@rhythmkit/chart/format";
import { readSongs, writeSong } from "@rhythmkit/convert";
import { expect, test } from "vitest";
import { clickTrack, encodeAs } from "../support/audio.ts";
import { drums } from "../support/music.ts";
import { pngOf } from "../support/pictures.ts";
import {
  choose,
  DESKTOP,
  downloadSong,
  drag,
  expectNotes,
  expectTime,
  fill,
  openFiles,
  openTab,
  pressKeys,
  timelineOf,
} from "./editor-page.ts";
import { simfile } from "./library-support.ts";
import { expectText, importSong, mapJson, pickWith, press, useGame } from "./support.ts";

const open = useGame();
const SLOW = 180_000;

const read = (files) => readSongs(new Map(Object.entries(files))).songs[0].song;

test("a song is made from an MP3, and lies on its beats in StepMania", {
  timeout: SLOW,
}, async () => {
  const mp3 = await encodeAs("mp3-info", drums(132, 0.3, 16, 44_100));
  const page = await open(DESKTOP);
  await openFiles(page, { "Owls - Night Shift.mp3": mp3 });
  await expectText(page.locator(".news"), /^Found 132/);
  const tempo = () => page.getByLabel("Beats a minute").inputValue();
  await press(page, "Double");
  await expect.poll(tempo, { timeout: SLOW }).toBe("264");
  await press(page, "Halve");

  await pressKeys(page, "1 PageDown 2 h PageDown 3 4");
  await expectNotes(page, 4);
  await openTab(page, "Charts");
  await choose(page, "From the music", "Hard");
  await press(page, "Generate");
  await expectText(page.getByRole("status"), /^Made 1 chart/);
  await openTab(page, "Song");
  await pickWith(page, /^Cover/, { "art.png": pngOf(8, 8, [200, 30, 90]) });
  await page.getByAltText("The cover").waitFor();

  await press(page, "Export");
  await choose(page, "Format", "StepMania .ssc");
  await expectText(page.locator(".report"), /starts an MP3 later/);
  const { name, song } = await downloadSong(page);
  expect(name).toBe("Night Shift.zip");
  expect(song).toMatchObject({ title: "Night Shift", artist: "Owls", cover: "art.png" });
  const [byHand, generated] = song.charts;
  const firstBeat = 0.3 + audioDelay(mp3, "ssc");
  expect(byHand.notes).toMatchObject([
    { lane: 0, time: expect.closeTo(firstBeat, 1.7) },
    { lane: 1, beat: 4, endBeat: 5, kind: "hold" },
    { lane: 2, beat: 8 },
    { lane: 3, beat: 8 },
  ]);
  expect(generated.notes.length).toBeGreaterThan(20);
});

test("a simfile edited with the mouse has those edits and no others", {
  timeout: SLOW,
}, async () => {
  const text = readFileSync(new URL("fixtures/night-owl.sm", import.meta.url), "utf8");
  const files = {
    "night-owl.sm": Buffer.from(text),
    "night-owl.mp3": await clickTrack("mp3-info"),
  };
  const page = await open(DESKTOP);
  await importSong(page, files, "夜のふくろう");
  await press(page, "Edit");
  const at = await timelineOf(page, 4);
  await page.mouse.click(...at(0.5, 1), { button: "right" });
  await drag(page, at(1, 2), at(0.52, 3));
  await drag(page, at(1, 1), at(1.5, 1));
  await drag(page, at(3, 0), at(2.5, 0));

  // A note inside a hold is a problem, which leads back to it.
  await drag(page, at(1.5, 3), at(2.25, 0));
  await openTab(page, "Problems");
  await page.getByRole("button", { name: /during a hold/ }).click();
  await expectTime(page, "0:02.500");
  await press(page, "Test");
  await press(page, "Back to the editor (Esc)");
  await expectTime(page, "0:02.500");
  await press(page, "Undo");

  await press(page, "Export");
  await expectText(page.locator(".report"), "Nothing is lost.");
  const { song } = await downloadSong(page);
  const byHand = text
    .replace("1000\n0100\n0010\n0001", "1000\n0001\n0200\n0301")
    // The radar was worked out from the old notes, and StepMania works it out again.
    .replace("0.210,0.180,0.000,0.120,0.000", "0,0,0,0,0")
    .replace("2000\n0000\n3000", "2000\n3000\n0000");
  const expected = read({ ...files, "night-owl.sm": Buffer.from(byHand) });
  expect(writeSong(song, "sm").files).toEqual(writeSong(expected, "sm").files);
});

test("a grid map is edited by touch on a tablet", { timeout: SLOW }, async () => {
  const notes = [1, 1.5, 2, 2.5, 3].map((t, cell) => ({ t, cell, s: 1 }));
  const json = Buffer.from(mapJson("Squares", notes, { bpm: 120, mine: { kept: true } }));
  const page = await open({ viewport: { width: 768, height: 1024 }, hasTouch: true });
  await openFiles(page, { "map.json": json });
  const at = await timelineOf(page, 9);
  const touch = await page.context().newCDPSession(page);
  const [x, y] = at(0.5, 1);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await expectNotes(page, 4);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await page.getByRole("button", { name: "Step on" }).tap();
  await choose(page, "Size to place", "Large");
  await page.getByRole("button", { name: "Click", exact: true }).tap();
  await page.getByRole("img", { name: "Field" }).tap();
  await fill(page, "Across", 2);
  await fill(page, "Length in beats", 0.5);
  await openTab(page, "Story");
  await choose(page, "Add an event at the playhead", "Flash");
  await press(page, "Add a hint at the playhead");
  await fill(page, "Words", "<b>Click</b> it");

  await press(page, "Export");
  const { song } = await downloadSong(page);
  const before = read({ "map.json": json });
  const [first, , ...rest] = before.charts[0].notes;
  const added = { time: 1.125, duration: 0.25, x: 2, y: 1, size: 1.25, click: true };
  expect(song.charts[0].notes).toEqual([first, added, ...rest]);
  expect(song).toMatchObject({
    id: before.id,
    bpm: 120,
    extra: before.extra,
    events: [{ time: 1.125, type: "flash" }],
    hints: [{ time: 1.125, text: "<b>Click</b> it" }],
  });
});

test("the library gets one edited copy of a song, just as it was edited", {
  timeout: SLOW,
}, async () => {
  const difficulties = ["Easy", "Hard"].map((name) => ({ name, notes: [{ t: 1, cell: 4 }] }));
  const page = await open(DESKTOP);
  await importSong(page, { "map.json": mapJson("Twice", [], { difficulties }) }, "Twice");
  await page.getByRole("radio", { name: /^Hard/ }).check();
  for (const [key, notes] of [
    ["KeyQ", 2],
    ["KeyC", 3],
  ]) {
    await press(page, "Edit");
    await expectNotes(page, notes - 1);
    await expectText(page.locator(".top option:checked"), /^Hard/);
    await pressKeys(page, `End ArrowRight ${key}`);
    await expectNotes(page, notes);
    await press(page, "Export");
    await press(page, "Add to the library");
    await page.getByRole("radio", { name: /^Hard/ }).check();
    await expectText(page.locator(".charts p"), new RegExp(`${notes} notes`));
  }
  await page.getByRole("searchbox").fill("twice");
  const rows = await page.locator(".songs .names small").allTextContents();
  expect(rows.sort()).toEqual(["2 charts", "Edited · 2 charts"]);
});

test("a value that is still being typed goes to its own note", { timeout: SLOW }, async () => {
  const page = await open(DESKTOP);
  await openFiles(page, { "a.sm": simfile({ TITLE: "Typed" }) });
  const at = await timelineOf(page, 4);
  await page.mouse.click(...at(0, 0));
  await page.getByLabel("Length in beats", { exact: true }).fill("2");
  await page.mouse.click(...at(1, 2));
  await press(page, "Export");
  const { song } = await downloadSong(page);
  expect(song.charts[0].notes.map(({ duration }) => duration)).toEqual([1, 0, 0, 0]);
});
