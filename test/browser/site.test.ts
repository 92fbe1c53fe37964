import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSspm } from "@rhythmkit/sspm";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../support/workspace.ts";
import {
  BUILT_GAME,
  downloadWith,
  importSong,
  mapJson,
  press,
  serveGame,
  useGame,
} from "./support.ts";

const open = useGame();
const scratch = scratchFolder();
const songNamed = (title) => mapJson(title, [{ t: 1, cell: 4 }]);

/** Serves a copy of the site, and opens it until the browser has kept all of it. */
async function openKept(name) {
  const folder = join(scratch, name);
  cpSync(BUILT_GAME, folder, { recursive: true });
  const server = await serveGame(folder);
  onTestFinished(server.close);
  const page = await open({ url: server.url, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const write = (path, text) => writeFileSync(join(folder, path), text);
  const change = (path, from, to) =>
    write(path, readFileSync(join(folder, path), "utf8").replace(from, to));
  return { page, server, write, change };
}

it("imports, converts and edits without its server, once it has loaded", async () => {
  const { page, server } = await openKept("offline");
  server.close();
  await page.goto(`${server.url}index.html?from=bookmark`);
  await importSong(page, { "map.json": songNamed("Offline") }, "Offline");

  await press(page, "Export");
  await page.getByRole("combobox", { name: "Format" }).selectOption("sspm");
  const { bytes } = await downloadWith(page, /^Download .*\.sspm$/);
  expect(readSspm(bytes).song.title).toBe("Offline");
  await page.keyboard.press("Escape");

  await press(page, "Edit");
  await page.getByRole("slider", { name: "Place in the song" }).waitFor();
});

it("shows a new release at the next load, and then keeps that one", async () => {
  const { page, server, change } = await openKept("release");
  await page.evaluate(() => caches.open("another site"));
  for (const id of ["second", "third"]) {
    change("index.html", /<html[^>]*>/, `<html data-release="${id}">`);
    change("service-worker.js", /"id":"\w+"/, `"id":"${id}"`);
    await page.reload();
    expect(await page.locator("html").getAttribute("data-release")).toBe(id);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect.poll(() => keptBy(page), { timeout: 45_000 }).toContain(id);
  }
  await expect.poll(() => keptBy(page), { timeout: 45_000 }).toEqual(["site", "second", "third"]);

  server.close();
  await page.reload();
  expect(await page.locator("html").getAttribute("data-release")).toBe("third");
});

/** The last word of each cache's name, once no service worker is on its way in. */
const keptBy = (page) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    if (installing || waiting || active.state !== "activated") return [];
    return (await caches.keys()).map((name) => name.split(" ").at(-1));
  });

it("always takes launch.json and its songs from the server", async () => {
  const { page, write } = await openKept("launch");
  write("launch.json", JSON.stringify({ files: [{ path: "map.json", url: "0" }], feed: null }));
  for (const title of ["First launch", "Second launch"]) {
    write("0", songNamed(title));
    await page.reload();
    await page.getByRole("heading", { level: 2, name: title, exact: true }).waitFor();
  }
});
