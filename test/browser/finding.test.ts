import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { pngOf } from "../support/pictures.ts";
import { addQuietly, SIZES, showList, simfile } from "./library-support.ts";
import { expectText, mapJson, press, silentWav, startSong, useGame } from "./support.ts";

const open = useGame();

const titles = (page) => page.locator(".songs strong").allTextContents();
const single = (name, notes) => strToU8(mapJson("Twin", [], { difficulties: [{ name, notes }] }));
const stream = Array.from({ length: 400 }, (_, at) => ({ t: 1 + at / 16, cell: (at % 2) * 8 }));
const LIGHTS = "#NOTES:lights-cabinet::Hard:1::\n100000\n000000\n000000\n000000\n;";
const EMPTY = "#NOTES:dance-single::Beginner:1::\n0000\n0000\n0000\n0000\n;";

const pack = zipSync({
  "a/a.sm": strToU8(
    simfile({ TITLE: "桜", TITLETRANSLIT: "Sakura", BANNER: "art.png" }) + LIGHTS + EMPTY,
  ),
  "a/art.png": pngOf(),
  "b/b.sm": strToU8(simfile({ TITLE: "Don’t Stop" })),
  "c/map.json": single("Gentle", [{ t: 1, cell: 4 }]),
  "d/map.json": single("Brutal", stream),
});

/** Runs in the page: copies the stored entries until there are 2,000. */
async function multiplyEntries() {
  const done = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
  const opening = indexedDB.open("rhythmkit");
  await done(opening);
  const store = opening.result.transaction("entries", "readwrite").objectStore("entries");
  const all = store.getAll();
  await done(all);
  const entry = all.result.find(({ cover }) => !cover);
  for (let n = 1; n <= 2000; n++) store.put({ ...entry, key: `${n}`, title: `Zz ${n}` }, `${n}`);
  await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
}

describe.each(SIZES)("on a %s", (_, size) => {
  test("songs are found, told apart, sorted and walked through", async () => {
    const page = await open(size);
    await addQuietly(page, { "pack.zip": pack });
    expect(await page.locator(".charts .chip strong").allTextContents()).toEqual([
      "Easy",
      "Beginner",
    ]);
    expect(await page.getByRole("radio", { name: /^Easy/ }).isChecked()).toBe(true);
    expect(await page.locator(".panel .cover img").count()).toBe(1);

    await showList(page);
    const search = page.getByRole("searchbox");
    for (const [query, title] of Object.entries({ sakura: "桜", "don't": "Don’t Stop" })) {
      await search.fill(query);
      expect(await titles(page)).toEqual([title]);
    }
    await search.fill("twin");
    const details = () => page.locator(".songs .names small").allTextContents();
    expect(await details()).toEqual(["Gentle", "Brutal"]);
    await page.getByLabel("Sort by").selectOption("hardest");
    expect(await details()).toEqual(["Brutal", "Gentle"]);

    await search.press("ArrowDown");
    await expectText(page.locator(".songs :focus small"), "Brutal");
    await page.keyboard.press("ArrowDown");
    await expectText(page.locator(".songs :focus small"), "Gentle");
    await page.keyboard.press("Enter");
    await startSong(page);
    await press(page, "Songs");
    await showList(page);
    expect(await search.inputValue()).toBe("twin");

    await page.getByLabel("Sort by").selectOption("title");
    await page.evaluate(multiplyEntries);
    await page.reload();
    await search.fill("zz");
    await search.press("ArrowDown");
    await page.keyboard.press("End");
    await expectText(page.locator(".songs :focus strong"), "Zz 2000");
    expect((await titles(page)).length).toBeLessThan(50);
  }, 120_000);
});

describe("under the browser's rule for autoplay", () => {
  const openSilent = useGame(["--autoplay-policy=document-user-activation-required"]);

  test("the first song pointed at and then clicked is previewed, from inside its audio", async () => {
    const page = await openSilent({ viewport: { width: 900, height: 800 } });
    const map = mapJson("Teaser", [{ t: 1, cell: 4 }], { audio: "a.wav", preview_start: 90 });
    await addQuietly(page, { "map.json": map, "a.wav": silentWav() });
    const { x, y } = await page.getByRole("button", { name: /^Teaser/ }).boundingBox();

    // Playwright's own scripts count as a gesture, so the new page gets none until the click.
    const fresh = await page.context().newPage();
    await fresh.addInitScript(() => {
      const { resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function () {
        console.log(`resume ${this.state}`);
        return resume.call(this);
      };
      AudioBufferSourceNode.prototype.start = (_at, from) => console.log(`start ${from}`);
    });
    const heard = [];
    fresh.on("console", (message) => heard.push(message.text()));
    await fresh.goto(page.url());
    let nudge = 0;
    const point = () => fresh.mouse.move(x + 20 + (nudge++ % 2), y + 10).then(() => heard);
    await expect.poll(point, { timeout: 45_000 }).toContain("resume suspended");
    await fresh.mouse.click(x + 20, y + 10);
    await expect
      .poll(() => heard, { timeout: 45_000 })
      .toContainEqual(expect.stringMatching(/^start 0\.03/));
  }, 120_000);
});
