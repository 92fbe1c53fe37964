import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./support.ts";

/** Bundles code against the built packages, as a user's bundler would. */
export async function bundle(contents) {
  const resolveDir = fileURLToPath(new URL("../../packages/reference-game", import.meta.url));
  const stdin = { contents, resolveDir, loader: "ts" };
  const built = await build({
    stdin,
    bundle: true,
    format: "esm",
    write: false,
    tsconfigRaw: "{}",
  });
  return built.outputFiles[0].text;
}

/** Gives a test file a function that opens a page of its own making, without the reference game. */
export function usePages() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async function open(html, script) {
    const page = await browser.newPage({ viewport: { width: 600, height: 400 } });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    // A blank page is no secure context, just like plain `http:` on a home network.
    await page.setContent(html.replace(/<script.*<\/script>/, ""));
    await page.addScriptTag({ content: `${script};globalThis.isLoaded = true`, type: "module" });
    await page.waitForFunction(() => globalThis.isLoaded);
    return page;
  };
}

/** Puts the packages, a canvas and some helpers in the page's globals. */
export const WORKBENCH = `
import * as chart from "@rhythmkit/chart";
import * as judge from "@rhythmkit/judge-core";
import * as player from "@rhythmkit/player";

const canvas = document.querySelector("canvas");
Object.assign(globalThis, chart, judge, player, {
  canvas,
  lanes: (notes, fields) => ({ name: "", authors: [], field: "lanes", lanes: 4, notes, ...fields }),
  grid: (notes) => ({ name: "", authors: [], field: "grid", notes }),
  pixel: ({ x, y }) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data],
  async until(isSo) {
    while (!isSo()) await new Promise(requestAnimationFrame);
  },
  /** A picture of 10-pixel squares side by side. */
  squares(...colours) {
    const picture = new OffscreenCanvas(10 * colours.length, 10);
    const pen = picture.getContext("2d");
    colours.forEach((colour, index) => {
      pen.fillStyle = colour;
      pen.fillRect(10 * index, 0, 10, 10);
    });
    return picture.transferToImageBitmap();
  },
});`;

export const WORKBENCH_PAGE = `<!doctype html><body style="margin: 0">
<canvas style="display: block; width: 100vw; height: 100vh"></canvas>`;
