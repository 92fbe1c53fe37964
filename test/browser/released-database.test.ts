import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectText, press, readResults, startSong, useGame } from "./support.ts";

const open = useGame();

/** Every row that the first release stored for four imports, two plays and changed settings. */
const DUMP = readFileSync(new URL("fixtures/database-v1.json", import.meta.url), "utf8");

/** Runs in the page. The dump tags what JSON cannot hold, as `{ $bytes: base64 }` and the like. */
async function restore(dump) {
  const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const { version, stores } = JSON.parse(dump, (_, value) => {
    if (value?.$undefined) return undefined;
    if (value?.$bytes) return bytes(value.$bytes);
    if (value?.$blob) return new Blob([bytes(value.$blob)]);
    return value?.$map ? new Map(value.$map) : value;
  });
  const request = indexedDB.open("rhythmkit", version);
  request.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of rows) store.put(value, key);
    }
  };
  await new Promise((resolve) => request.addEventListener("success", resolve));
  request.result.close();
}

const openReleased = () =>
  open({
    async prepare(page, url) {
      await page.goto(`${url}icon.svg`);
      await page.evaluate(restore, DUMP);
    },
  });

const choose = (page, title) => page.locator(".songs").getByText(title).click();

test("the first release's songs, records and settings all open", async () => {
  const page = await openReleased();
  expect(await page.locator(".songs strong").allTextContents()).toEqual(
    expect.arrayContaining(["Kept Duet", "Kept Grid", "Kept Steps", "Kept Text"]),
  );

  // Stored songs are rated in the background.
  await page.locator(".songs li", { hasText: "Kept Steps" }).getByTitle("Rating").waitFor();

  await press(page, "Settings");
  const slider = (name) => page.getByRole("slider", { name }).inputValue();
  expect(await Promise.all(["Music", "Offset", "Scroll speed"].map(slider))).toEqual([
    "0.45",
    "37",
    "1.6",
  ]);
  expect(await page.getByRole("checkbox", { name: "Reduce flashes" }).isChecked()).toBe(true);
  await page.getByRole("button", { name: "Lane 2: Q" }).waitFor();
  await press(page, "Close");

  await choose(page, "Kept Steps");
  await page.getByRole("button", { name: /^Under earlier rules: 5 · 10\.41% · D/ }).click();
  expect(await readResults(page)).toMatchObject({ score: 5, rank: "D", counts: { miss: 10 } });
  await press(page, "Songs");

  await choose(page, "Kept Grid");
  await page.waitForFunction(() => document.querySelector(".panel .cover img")?.naturalWidth === 1);
  await press(page, "Best: 645 · 66.67% · C");
  await press(page, "Watch");
  await expectText(page.locator(".hint"), "Stay in the middle");
  expect((await readResults(page)).score).toBe(645);
  await press(page, "Songs");

  for (const title of ["Kept Duet", "Kept Text"]) {
    await choose(page, title);
    await startSong(page);
    await readResults(page);
    await press(page, "Songs");
  }
  expect(await page.getByRole("alert").textContent()).toBe("");
}, 120_000);
