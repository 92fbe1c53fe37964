// What a frame of the editor costs the page's thread, on a short chart and on a long one.
import { createServer } from "node:http";
import { build } from "esbuild";
import { chromium } from "playwright-core";

const SIZES = [500, 50_000];
const FRAMES = 40;
/** For each case, the keys that prepare it, and those that are pressed in turn, one to a frame. */
const CASES = {
  scrolling: [[], ["ArrowRight"]],
  "placing and removing a note": [[], ["Digit1"]],
  "moving a note": [["Digit1"], ["Ctrl+ArrowRight"]],
  "undo and redo": [[], ["Ctrl+z", "Ctrl+y"]],
};

const { outputFiles } = await build({
  entryPoints: ["packages/editor/src/index.ts"],
  bundle: true,
  globalName: "rhythmkit",
  external: ["@rhythmkit/media"],
  write: false,
});
const server = createServer((_, response) => response.end("<!doctype html><body>"));
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium",
  args: ["--disable-gpu"],
});

/** Runs in the page. Eight notes a second in three of four lanes, so the first is free. */
function mount(length) {
  const notes = Array.from({ length }, (_, index) => {
    return { time: index / 8, duration: 0, lane: 1 + (index % 3), kind: "tap" };
  });
  const charts = [{ name: "Long", authors: [], field: "lanes", lanes: 4, notes }];
  const song = { id: "a", title: "", artist: "", bpm: 120, assets: new Map(), charts };
  document.body.style.height = "700px";
  rhythmkit.mountEditor(document.body, { song: { ...song, events: [], hints: [] } });
}

/** Runs in the page. */
async function press({ keys, times }) {
  for (let index = 0; index < times; index++) {
    const [key, ctrlKey] = keys[index % keys.length].split("+").reverse();
    const init = { key, code: key, ctrlKey: Boolean(ctrlKey), bubbles: true };
    document.body.dispatchEvent(new KeyboardEvent("keydown", init));
    await new Promise(requestAnimationFrame);
  }
}

const rows = {};
for (const size of SIZES) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`http://127.0.0.1:${server.address().port}`);
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate(mount, size);
  await page.getByLabel("Place in the song").fill(String(Math.floor(size / 16)));
  await page.getByLabel("Place in the song").blur();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  };
  const measure = async (name, count, action) => {
    const before = await busyMs();
    await action();
    const each = ((await busyMs()) - before) / count;
    rows[name] = { ...rows[name], [`${size} notes, ms`]: Number(each.toFixed(1)) };
  };
  const settle = () => page.locator(".saving:not(:text('Saving'))").waitFor();

  for (const [name, [first, keys]] of Object.entries(CASES)) {
    await page.evaluate(press, { keys: first, times: first.length });
    await page.evaluate(press, { keys, times: 10 });
    await measure(name, FRAMES, () => page.evaluate(press, { keys, times: FRAMES }));
    await settle();
  }
  await measure("two edits, then lint, rating and save", 1, async () => {
    await page.evaluate(press, { keys: ["Digit1"], times: 2 });
    await settle();
  });
  await page.close();
}
console.table(rows);
await browser.close();
server.close();
