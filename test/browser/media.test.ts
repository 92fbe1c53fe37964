import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { codecOf } from "@rhythmkit/chart";
import { reencodeAudio } from "@rhythmkit/media";
import type { Browser, Page } from "playwright-core";
import { build, type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, it } from "vitest";
import { AUDIO_KINDS, clicksIn, clickTrack, findClicks, nearTimes } from "../support/audio.ts";
import { pngOf } from "../support/pictures.ts";
import { launchChromium } from "./support.ts";

const SOURCES = {
  "index.html": `<script type="module" src="./page.js"></script>`,
  "page.js": `
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    window.call = (name, bytes, option) => new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage([name, bytes, option]);
    });`,
  "worker.js": `
    import * as media from "@rhythmkit/media";
    onmessage = ({ data: [name, bytes, option] }) =>
      media[name](bytes, option).catch(String).then(postMessage);`,
};

const root = mkdtempSync(join(tmpdir(), "rhythmkit-media-"));
const requested = [];
let server: PreviewServer;
let browser: Browser;
let page: Page;

beforeAll(async () => {
  for (const [name, text] of Object.entries(SOURCES)) writeFileSync(join(root, name), text);
  const alias = { "@rhythmkit/media": resolve("packages/media/dist/index.js") };
  const config = { root, configFile: false, logLevel: "error" };
  await build({ ...config, resolve: { alias }, worker: { format: "es" } });
  server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  server.httpServer.prependListener("request", ({ url }) => requested.push(url));
  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0], { timeout: 0 });
}, 240_000);

afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(root, { recursive: true });
});

const inWorker = (...args) => page.evaluate((all) => window.call(...all), args);

it("fetches only the codec that a file needs", async () => {
  await inWorker("decodeAudio", await clickTrack("mp3-info", [0]));
  expect(requested.join().match(/mpg123|vorbis|opus|flac|jpeg/g)).toEqual(["mpg123"]);
});

it.each(AUDIO_KINDS)(
  "re-encodes %s in a worker, in time with Chromium's own decoder",
  async (kind) => {
    const bytes = await clickTrack(kind);
    const samples = await page.evaluate(async (file) => {
      const decoded = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(file.buffer);
      return decoded.getChannelData(0);
    }, bytes);
    const heard = clicksIn({ sampleRate: 44_100, channels: [samples] });
    const encoded = await inWorker("reencodeAudio", bytes);
    expect(heard).toHaveLength(4);
    expect(await findClicks(encoded)).toEqual(nearTimes(heard));
    expect(encoded).toEqual(await reencodeAudio(bytes));
  },
);

it("converts covers both ways in a worker", async () => {
  const jpeg = await inWorker("convertCover", pngOf(), ["jpg"]);
  expect([jpeg, await inWorker("convertCover", jpeg, ["png"])].map(codecOf)).toEqual([
    "jpg",
    "png",
  ]);
});
