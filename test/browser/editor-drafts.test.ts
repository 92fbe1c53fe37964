import { expect, test } from "vitest";
import { DESKTOP, downloadSong, expectNotes, openFiles, pressKeys } from "./editor-page.ts";
import { expectText, mapJson, press, useGame } from "./support.ts";

const open = useGame();
const SLOW = 180_000;
const FILES = { "map.json": mapJson("Squares", [{ t: 1, cell: 4 }], { bpm: 120 }) };

async function expectSaved(page, notes) {
  await expectNotes(page, notes);
  await expectText(page.locator(".saving"), "Saved");
}

test("a draft survives a reload, a second tab and a tab that dies", { timeout: SLOW }, async () => {
  const page = await open(DESKTOP);
  await openFiles(page, FILES);
  await pressKeys(page, "PageDown q");
  await expectSaved(page, 2);
  await page.reload();
  await expectSaved(page, 2);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "New song");
  await other.getByRole("button", { name: /^Squares/ }).click();
  await expectSaved(other, 2);
  await pressKeys(other, "PageDown w PageDown e");
  await expectSaved(other, 4);
  // It is closed without its unload handlers.
  await other.close();

  await pressKeys(page, "PageDown a");
  await expectText(page.getByRole("status"), /^Another tab/);
  await press(page, "Versions");
  await page.getByRole("button", { name: /^As it was opened/ }).click();
  await expectNotes(page, 2);
  await press(page, "Undo");
  await expectSaved(page, 3);
  await press(page, "‹ Back");
  await press(page, "New song");
  await expectText(page.locator(".list"), /3 notes.*4 notes/);
});

test("when saving fails, the editor says so and offers the download", {
  timeout: SLOW,
}, async () => {
  const page = await open(DESKTOP);
  await openFiles(page, FILES);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await pressKeys(page, "PageDown q");
  await expectText(page.locator(".alert"), /could not be saved.*storage is full/);
  await press(page, "Download the song");
  expect((await downloadSong(page)).song.charts[0].notes).toHaveLength(2);

  // The browser's Back cannot be refused, so the work waits in the page.
  await page.goBack();
  await press(page, "New song");
  await page.getByRole("button", { name: /Lost when this page closes/ }).click();
  await expectNotes(page, 2);
});

test("a draft of version 1 opens", { timeout: SLOW }, async () => {
  const page = await open(DESKTOP);
  await page.evaluate(async () => {
    const request = indexedDB.open("rhythmkit-editor", 1);
    request.onupgradeneeded = () => {
      const put = (store, value, key) => request.result.createObjectStore(store).put(value, key);
      const notes = [{ time: 1, duration: 0, lane: 2, kind: "tap" }];
      const charts = [{ name: "Hard", authors: [], field: "lanes", lanes: 4, notes }];
      const song = { id: "a", title: "Old", artist: "", bpm: 120, charts, events: [], hints: [] };
      const saves = [{ key: "s", savedAt: 0, notes: 1, chartIndex: 0, time: 1 }];
      put("drafts", { version: 1, id: "d", title: "Old", saves }, "d");
      put("songs", { song, files: [["notes.bin", "f"]] }, ["d", "s"]);
      put("files", Uint8Array.of(1), ["d", "f"]);
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  });
  await press(page, "New song");
  await page.getByRole("button", { name: /^Old/ }).click();
  await expectSaved(page, 1);
});

test("a bundled song is forked, and its draft is offered the next time", {
  timeout: SLOW,
}, async () => {
  const page = await open(DESKTOP);
  await press(page, "Edit");
  await expectText(page.locator(".workspace h1"), "First Light (remix)");
  await pressKeys(page, "Control+a Delete");
  await expectSaved(page, 0);
  await press(page, "‹ Back");
  await press(page, "Edit");
  await expectText(page.locator(".list"), /^First Light \(remix\)/);
  await press(page, "Start a new draft");
  await expectText(page.locator(".summary"), /^[1-9]/);
});
