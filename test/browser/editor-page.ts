import { readSongs } from "@rhythmkit/convert";
import { expect } from "vitest";
import { downloadWith, expectText, pickWith, press } from "./support.ts";

export const DESKTOP = { viewport: { width: 1100, height: 700 } };
/** The timeline as it first opens. */
const TIMELINE = { header: 94, playheadAt: 0.3, pixelsPerSecond: 220 };

export const openTab = (page, name) => page.getByRole("tab", { name }).click();

export const expectNotes = (page, count) =>
  expectText(page.locator(".summary"), new RegExp(`^${count} notes?\\b`));

export const expectTime = (page, time) =>
  expectText(page.locator(".clock"), new RegExp(`^${time}`));

export async function fill(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
}

export async function choose(page, label, option) {
  const menu = page.getByLabel(label, { exact: true });
  await menu.selectOption({ label: option });
  await menu.blur();
}

export async function pressKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Opens `{ name: contents }` from New song. */
export async function openFiles(page, files) {
  await press(page, "New song");
  await pickWith(page, "Choose files", files);
  await page.locator(".timeline").waitFor();
}

/** Gives a function from seconds after the playhead, and a row, to a pixel. */
export async function timelineOf(page, rows) {
  await page.locator(".clock").getByText("beat").waitFor();
  const { x, y, width, height } = await page.locator(".timeline").boundingBox();
  const { header, playheadAt, pixelsPerSecond } = TIMELINE;
  return (seconds, row) => [
    x + width * playheadAt + seconds * pixelsPerSecond,
    y + header + ((row + 0.5) * (height - header)) / rows,
  ];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** Downloads from the open export dialog, and reads the file back. */
export async function downloadSong(page) {
  const { name, bytes } = await downloadWith(page, /^Download .*\./);
  const { songs, failures } = readSongs(new Map([[name, bytes]]));
  expect(failures).toEqual([]);
  return { name, bytes, song: songs[0].song };
}
