import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const BUILT_GAME = fileURLToPath(
  new URL("../../packages/reference-game/dist", import.meta.url),
);
const SUB_PATH = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
/** Nothing waits this long unless it has failed, or the machine is very busy. */
const PATIENCE_MS = 45_000;

/** Starts the Chromium that CHROMIUM_PATH names, or else the one on PATH. */
export function launchChromium(flags = []) {
  const executablePath =
    process.env.CHROMIUM_PATH ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .flatMap((folder) => BROWSERS.map((name) => join(folder, name)))
      .find(existsSync);
  if (!executablePath) throw new Error("Put Chromium on PATH, or name it in CHROMIUM_PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

/** Serves the built game on loopback, from a sub-path, as any static host would. */
export async function serveGame(folder = BUILT_GAME) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body =
      pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => {}));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * Gives a test file a browser and the served game. `open` makes a page with empty storage, which
 * fails its test on an uncaught error or an outside request. `prepare` runs before the page loads.
 */
export function useGame(flags = []) {
  let browser: Browser;
  let server: { url: string; close(): void };
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(flags), serveGame()]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return async function open({ url = server.url, prepare, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 900, height: 600 },
      // It would fetch the whole site for each test.
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const address = request.url();
      if (!address.startsWith(url) && !address.startsWith("blob:")) faults.push(address);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await prepare?.(page, url);
    await page.goto(url);
    await page.locator(".menu").waitFor();
    return page;
  };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Presses a button that opens the file picker, and picks `{ name: contents }` or a folder's path. */
export async function pickWith(page, button, files) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  const payload = ([name, contents]) => ({ name, mimeType: "", buffer: Buffer.from(contents) });
  await picker.setFiles(typeof files === "string" ? files : Object.entries(files).map(payload));
}

/** Adds files that import without warnings, and waits until the song with this title is chosen. */
export async function importSong(page, files, title) {
  await pickWith(page, "Add files", files);
  await page.getByRole("heading", { level: 2, name: title, exact: true }).waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Plays the chosen song, and returns when its field is on screen. */
export async function startSong(page) {
  await press(page, "Play");
  await page.locator(".play .field").waitFor();
}

/** Reloads once the game's writes are stored, which a new transaction has to wait for. */
export async function reloadStored(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open("rhythmkit");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const database = opening.result;
    const transaction = database.transaction([...database.objectStoreNames], "readwrite");
    transaction.objectStore("settings").count();
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    database.close();
  });
  await page.reload();
}

/** Waits for an element's text, which is a string to equal or a pattern to match. */
export async function expectText(locator, expected) {
  const text = expect.poll(() => locator.textContent(), { timeout: PATIENCE_MS, interval: 25 });
  await (expected instanceof RegExp ? text.toMatch(expected) : text.toBe(expected));
}

/** The pixel at the centre of a grid cell. */
export async function pixelOf(page, x, y) {
  const box = await page.locator(".field").boundingBox();
  return [box.x + ((x + 0.5) * box.width) / 3, box.y + ((y + 0.5) * box.height) / 3];
}

/** Waits for the results, and reads them. */
export async function readResults(page) {
  const results = page.locator(".results");
  await results.waitFor();
  const texts = (selector) => results.locator(selector).allTextContents();
  const number = (text) => Number(text.replaceAll(",", ""));
  const [grades, counts] = [await texts(".counts dt"), await texts(".counts dd")];
  return {
    score: number((await texts(".score b"))[0]),
    rank: (await texts(".medal"))[0],
    counts: Object.fromEntries(grades.map((name, at) => [name.toLowerCase(), number(counts[at])])),
  };
}

/** Presses a button that starts a download, and returns the file. */
export async function downloadWith(page, name) {
  const click = page.getByRole("button", { name }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), click]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** The text of a `map.json` with one difficulty. */
export const mapJson = (title, notes, fields = {}) =>
  JSON.stringify({ id: "test", title, difficulties: [{ name: "Normal", notes }], ...fields });

/** A tenth of a second of silence, as 8-bit mono PCM. */
export function silentWav() {
  const wav = Buffer.alloc(844, 128);
  wav.write("RIFF....WAVEfmt ....................data");
  const fields = { 4: 836, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: 800 };
  for (const [offset, value] of Object.entries(fields)) wav.writeUInt32LE(value, Number(offset));
  return wav;
}
