import { once } from "node:events";
import { connect, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startSession } from "../../packages/cli/src/play/session.ts";
import { importSong, launchChromium, press } from "./support.ts";

const BUILT_GAME = fileURLToPath(new URL("../../packages/reference-game/dist", import.meta.url));

/** Chromium takes this name for 127.0.0.1, and so gives its pages no secure context. */
const HOME_NAME = "den.test";

/** Starts `rhythmkit play --versus`. Its `link` is as it would be on a home network. */
export async function serveMatch() {
  const session = await startSession(BUILT_GAME, [], { port: 0, versus: true, host: "127.0.0.1" });
  onTestFinished(() => session.close());
  return { link: session.matchUrls[0].replace("127.0.0.1", HOME_NAME), stop: session.close };
}

/** Another way to the same link, which can be cut and mended. */
export async function unreliable(link) {
  const url = new URL(link);
  const target = Number(url.port);
  const sockets = new Set();
  let isCut = false;
  const proxy = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(target, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  const mend = () => {
    isCut = false;
  };
  onTestFinished(() => {
    cut();
    proxy.close();
  });
  url.port = String(proxy.address().port);
  return { link: url.href, cut, mend };
}

/** A song waits for no test, so the page keeps every line that its ranking has shown. */
function noteStandings() {
  globalThis.standings = new Set();
  const note = () => {
    for (const line of document.querySelectorAll(".ranking li, .standings .link")) {
      standings.add(line.textContent);
    }
  };
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
}

/** Waits until the live ranking has had such a line, since the page was loaded or last asked. */
export async function sawStanding(page, pattern) {
  const lines = () => page.evaluate(() => [...standings]);
  await expect.poll(lines, { timeout: 45_000 }).toContainEqual(expect.stringMatching(pattern));
  await page.evaluate(() => standings.clear());
}

/** Keeps the cursor on the top left cell, and drums on the down arrow, in every play from now on. */
export const keepPlaying = (page) =>
  page.evaluate(() => {
    setInterval(() => {
      const field = document.querySelector(".play .field")?.getBoundingClientRect();
      if (!field) return;
      const at = { clientX: field.x + field.width / 6, clientY: field.y + field.height / 6 };
      const canvas = document.querySelector("canvas");
      canvas.dispatchEvent(new PointerEvent("pointermove", { ...at, bubbles: true }));
      for (const type of ["keydown", "keyup"]) {
        canvas.dispatchEvent(new KeyboardEvent(type, { code: "ArrowDown", bubbles: true }));
      }
      // In step with the notes, every press could fall between two and score nothing.
    }, 210);
  });

/** Gives a test file a browser. `visit` opens a link as someone whose library is empty. */
export function useVisitors() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium([`--host-resolver-rules=MAP ${HOME_NAME} 127.0.0.1`]);
  });
  afterAll(() => browser?.close());

  return async function visit(link, { name, prepare, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 520 }, ...options });
    context.setDefaultTimeout(45_000);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.addInitScript(noteStandings);
    await prepare?.(page);
    await page.goto(link);
    if (name) await page.getByLabel("Your name").fill(name);
    return page;
  };
}

export const see = (page, text) => page.getByText(text).first().waitFor();

/** The host adds a song and picks it. */
export async function pickSong(host, files, title) {
  await press(host, "Choose a song");
  await importSong(host, files, title);
  await press(host, "Pick for the match");
}

/** Returns when both fields are on screen. */
export async function startRound(host, guest, [ready, start] = ["Ready", "Start"]) {
  await press(guest, ready);
  await press(host, start);
  await Promise.all([host, guest].map((page) => page.locator(".play .field").waitFor()));
}

/** Waits for the table, and reads each row's place, name, marks and score. */
export async function readTable(page) {
  await page.locator(".table").waitFor();
  return page.locator(".table li").evaluateAll((rows) =>
    rows.map((row) => {
      const text = (selector) => row.querySelector(selector)?.textContent ?? "";
      const points = Number(text(".points").replaceAll(",", ""));
      return { place: text(".place"), name: text("bdi"), marks: text(".marks"), points };
    }),
  );
}
