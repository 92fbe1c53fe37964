import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSspm } from "@rhythmkit/sspm";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import {
  downloadWith,
  expectText,
  importSong,
  mapJson,
  pickWith,
  press,
  readResults,
  reloadStored,
  silentWav,
  startSong,
  useGame,
} from "./support.ts";

const open = useGame();

const BUNDLED = ["First Light", "Night Transit", "Paper Lanterns", "Whistle Stop"];
const map = (title, fields) => mapJson(title, [{ t: 0.5, cell: 4 }], fields);
const titles = (page) => page.locator(".songs strong").allTextContents();

test("a pack's good songs are added, and its broken one is reported", async () => {
  const page = await open();
  const pack = zipSync({
    "pack/b/map.json": strToU8(map("Beta")),
    "pack/a/map.json": strToU8(map("Alpha", { audio: "gone.ogg" })),
    "pack/c/map.json": strToU8('{"difficulties": ['),
  });
  await pickWith(page, "Add files", { "pack.zip": pack });
  await page.getByRole("heading", { name: "Added 2 songs" }).waitFor();
  await expectText(page.locator(".report.failed"), /^pack\.zip\/pack\/c\/map\.json.*JSON/);
  await expectText(page.locator(".warnings"), /pack\/a\/map\.json.*gone\.ogg/);
  await press(page, "Done");
  expect(await titles(page)).toEqual([...BUNDLED, "Alpha", "Beta"]);

  await page.getByRole("searchbox").fill("BÉT");
  expect(await titles(page)).toEqual(["Beta"]);
});

test("a bad file shows its error on the page", async () => {
  const page = await open();
  await pickWith(page, "Add files", { "cut.sspm": "SS+m\x02\x00" });
  await page.getByRole("heading", { name: "No songs added" }).waitFor();
  await expectText(page.locator(".report.failed"), /^cut\.sspmThe file is damaged.*byte/);
  expect(await titles(page)).toEqual(BUNDLED);
});

test("a picked folder brings its audio", async () => {
  const folder = mkdtempSync(join(tmpdir(), "rhythmkit-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "song"));
  writeFileSync(join(folder, "song", "map.json"), map("Folded", { audio: "a.wav" }));
  writeFileSync(join(folder, "song", "a.wav"), silentWav());

  const page = await open();
  await pickWith(page, "Add folder", folder);
  await page.getByRole("heading", { name: "Folded" }).waitFor();
  expect(await page.getByRole("button", { name: "Attach audio" }).count()).toBe(0);
});

test("a dropped file is added, and stays deleted", async () => {
  const page = await open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1,0|0|500,2|2|900"], "Dropped.txt"));
    return transfer;
  });
  await page.locator(".menu").dispatchEvent("drop", { dataTransfer });
  await page.getByRole("heading", { name: "Dropped" }).waitFor();

  await reloadStored(page);
  await page.getByRole("button", { name: "Dropped" }).click();
  await press(page, "Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByRole("heading", { name: BUNDLED.at(-1) }).waitFor();
  await reloadStored(page);
  await page.locator(".songs").waitFor();
  expect(await titles(page)).toEqual(BUNDLED);
});

test("launched files open chosen, and opening again keeps one copy with its attached audio", async () => {
  const files = [{ path: "song/map.json", url: "files/0" }];
  async function prepare(page) {
    await page.route("**/launch.json", (route) => route.fulfill({ json: { files, feed: null } }));
    await page.context().route("**/files/0", (route) => route.fulfill({ body: map("Launched") }));
  }
  const page = await open({ prepare });
  const attach = page.getByRole("button", { name: "Attach audio" });
  await pickWith(page, "Attach audio", { "noise.ogg": "not audio" });
  await expectText(page.getByRole("alert"), /cannot play "noise.ogg"/);
  await pickWith(page, "Attach audio", { "a.wav": silentWav() });
  await attach.waitFor({ state: "detached" });

  await reloadStored(page);
  await page.getByRole("heading", { name: "Launched" }).waitFor();
  expect(await titles(page)).toEqual([...BUNDLED, "Launched"]);
  expect(await attach.count()).toBe(0);
});

test("an export lists its losses and downloads", async () => {
  const page = await open();
  await importSong(page, { "map.json": mapJson("Held", [{ t: 1, cell: 2, h: 1 }]) }, "Held");
  await press(page, "Export");
  await page.getByRole("combobox", { name: "Format" }).selectOption("sspm");
  await expectText(page.getByRole("status"), /Plays differently.*hold/i);
  const { bytes } = await downloadWith(page, /^Download .*\.sspm$/);
  expect(readSspm(bytes).song.charts[0].notes).toMatchObject([{ time: 1, x: 2, y: 0 }]);
});

test("a title full of HTML stays text on every screen", async () => {
  const html = `<img src=x onerror="document.title='broken'"><b id=injected>&amp;</b>`;
  const notes = [{ t: 4, cell: 4 }];
  const fields = {
    artist: html,
    difficulties: [{ name: html, notes }],
    hints: [{ t: 0, text: html }],
  };
  const page = await open();
  const expectNoMarkup = async () =>
    expect(await page.locator("#injected, [src=x]").count()).toBe(0);

  await importSong(page, { "map.json": map(html, fields) }, html);
  expect(await titles(page)).toContain(html);
  await expectNoMarkup();
  await startSong(page);
  await expectText(page.locator(".hint"), html);
  await expectNoMarkup();
  await expectText(page.locator(".results h1"), html);
  await expectNoMarkup();
  expect(await page.title()).toBe("rhythmkit");
});

test.each([
  ["unavailable", "IDBFactory", "open", "SecurityError"],
  ["full", "IDBObjectStore", "put", "QuotaExceededError"],
])("when storage is %s the game says so and still plays", async (state, ...fault) => {
  const prepare = (page) =>
    page.addInitScript(([owner, method, name]) => {
      globalThis[owner].prototype[method] = () => {
        throw new DOMException("Refused", name);
      };
    }, fault);
  const page = await open({ prepare });
  await pickWith(page, "Add files", { "map.json": map("Fleeting") });
  await page.getByRole("heading", { name: "Saved 0 of 1 song" }).waitFor();
  await press(page, "Done");
  await expectText(page.getByRole("alert"), new RegExp(`storage is ${state}`));
  await startSong(page);
  expect((await readResults(page)).score).toBe(300);
  await press(page, "Songs");
  await page.getByRole("button", { name: "Best: 300" }).waitFor();
});
