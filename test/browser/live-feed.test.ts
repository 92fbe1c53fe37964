import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import {
  eventually,
  expectProtocol,
  listen,
  names,
  percent,
} from "../../packages/http-status/test/protocol.ts";
import { expectText, mapJson, press, readResults, startSong, useGame } from "./support.ts";

const COMMAND = fileURLToPath(new URL("../../packages/cli/dist/rhythmkit.js", import.meta.url));
const TITLE = "<b>Live</b> & loud";
/** One red pixel, in a format that the protocol does not take. */
const GIF = Buffer.from(
  "47494638396101000100800000ff00000000002c00000000010001000002024401003b",
  "hex",
);

const open = useGame();

/** A note every tenth of a second, for longer than any test takes. */
const ENDLESS = Array.from({ length: 3000 }, (_, index) => ({ t: 0.5 + index / 10, cell: 4 }));

/** Runs the built `rhythmkit play` on a folder with one song. */
async function runCommand(notes, fields = {}, ports = ["0", "0"]) {
  const folder = mkdtempSync(join(tmpdir(), "rhythmkit-feed-"));
  writeFileSync(join(folder, "map.json"), mapJson(TITLE, notes, { cover: "cover.gif", ...fields }));
  writeFileSync(join(folder, "cover.gif"), GIF);
  const args = [COMMAND, "play", folder, "--port", ports[0], "--status-port", ports[1]];
  const command = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => {
    command.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  });
  let printed = "";
  command.stdout.on("data", (chunk) => {
    printed += chunk;
  });
  await eventually(() => expect(printed).toContain("Ctrl+C"));
  const [gameUrl, overlayUrl] = printed.match(/http:\S+/g);
  return { command, gameUrl, overlayUrl, feedUrl: new URL(overlayUrl).origin };
}

async function openSong(url) {
  const page = await open({ url });
  await page.getByRole("heading", { level: 2, name: TITLE, exact: true }).waitFor();
  return page;
}

async function openOverlay(game, url) {
  const viewport = { width: 600, height: 240 };
  const overlay = await game.context().browser().newPage({ viewport });
  onTestFinished(() => overlay.close());
  await overlay.goto(url);
  return overlay;
}

test("an overlay hears a whole play, in order and in the protocol's shape", async () => {
  // The cursor rests in the centre. The gap leaves a busy machine time to pause in.
  const notes = [
    { t: 0.5, cell: 4 },
    { t: 9, cell: 0 },
    { t: 11, cell: 4 },
  ];
  const { gameUrl, feedUrl } = await runCommand(notes, { events: [{ t: 9.5, do: "flash" }] });
  const { messages, heard } = await listen(feedUrl);
  const page = await openSong(gameUrl);
  await startSong(page);
  await heard("noteFullyCut");
  await page.keyboard.press("Escape");
  await heard("pause");
  await page.keyboard.press("Escape");
  const shown = await readResults(page);
  await press(page, "Songs");
  await heard("menu");

  for (const message of messages) expectProtocol(message);
  const hit = ["noteSpawned", "noteCut", "scoreChanged", "noteFullyCut"];
  const miss = ["noteSpawned", "noteMissed", "scoreChanged"];
  // On a busy machine a frame can be so late that a lone `resume` sets the clock right.
  const story = messages.filter(({ event }, at) =>
    event === "resume" ? messages[at - 1].event === "pause" : event !== "energyChanged",
  );
  expect(names(story)).toEqual(
    [
      "hello",
      "songStart",
      hit,
      "pause",
      "resume",
      miss,
      "beatmapEvent",
      hit,
      "finished",
      "menu",
    ].flat(),
  );

  const statusOf = (name) => story.find(({ event }) => event === name).status;
  const [started, paused, resumed] = ["songStart", "pause", "resume"].map(
    (name) => statusOf(name).beatmap,
  );
  expect(started).toMatchObject({ songName: TITLE, notesCount: 3, paused: null });
  expect(paused.paused).toBeGreaterThan(started.start);
  expect(resumed.paused).toBeNull();
  expect(resumed.start).toBeGreaterThan(started.start);
  const { performance } = statusOf("finished");
  expect(performance).toMatchObject({
    rawScore: shown.score,
    rank: shown.rank,
    hitNotes: 2,
    missedNotes: 1,
  });
  expect(percent(performance)).toBe("66.67");

  const cover = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return [picture.width, ...pen.getImageData(0, 0, 1, 1).data];
  }, started.songCover);
  expect(cover).toEqual([256, 255, 0, 0, 255]);
}, 120_000);

test("our overlay joins mid-song, keeps a title as text, and hides when the tab closes", async () => {
  const { gameUrl, overlayUrl, feedUrl } = await runCommand(ENDLESS);
  const { messages, heard } = await listen(feedUrl);
  const game = await openSong(gameUrl);
  await startSong(game);
  await heard("noteFullyCut");
  await game.keyboard.press("Escape");
  await heard("pause");

  const overlay = await openOverlay(game, overlayUrl);
  await overlay.locator("#card").waitFor({ state: "visible" });
  const { combo } = messages.findLast(({ status }) => status.performance).status.performance;
  expect((await overlay.locator("#title").textContent()).trim()).toBe(TITLE);
  await expectText(overlay.locator("#accuracy"), "100.00%");
  await expectText(overlay.locator("#combo"), String(combo));
  await expectText(overlay.locator("#state"), "Paused");

  await game.close();
  await heard("menu");
  await overlay.locator("#card").waitFor({ state: "hidden" });
});

test("our overlay shows the game's own figures, also after a skipped intro and a reload", async () => {
  // The resting cursor takes nine notes and misses five, which is all of Sound Space's health.
  const notes = Array.from({ length: 14 }, (_, at) => ({ t: 60 + at / 10, cell: at < 9 ? 4 : 0 }));
  const { gameUrl, overlayUrl, feedUrl } = await runCommand(notes);
  const { messages, heard } = await listen(feedUrl);
  const game = await openSong(gameUrl);
  const overlay = await openOverlay(game, overlayUrl);
  await game.getByRole("combobox", { name: "Rules" }).selectOption("sound-space");
  await startSong(game);
  await heard("songStart");
  await game.getByRole("button", { name: /Skip intro/ }).waitFor();
  await game.keyboard.press("Enter");
  const shown = await readResults(game);
  expect(shown.rank).toBe("F");
  expect(names(messages)).not.toContain("pause");

  const figure = (name) => game.locator(`.results .${name} b`).textContent();
  const expected = {
    state: "Finished",
    health: "Health ran out",
    score: await figure("score"),
    rank: shown.rank,
    accuracy: await figure("accuracy"),
    combo: "9",
    time: "1:01 / 1:01",
  };
  const expectFigures = async () => {
    for (const [id, text] of Object.entries(expected)) {
      await expectText(overlay.locator(`#${id}`), text);
    }
  };
  await expectFigures();
  await overlay.reload();
  await expectFigures();
}, 120_000);

test("a page from another origin can listen but cannot publish", async () => {
  const { gameUrl, feedUrl } = await runCommand(ENDLESS);
  const connects = (page, url) =>
    page.evaluate(
      (address) =>
        new Promise((resolve) => {
          const socket = new WebSocket(address);
          socket.onopen = () => resolve(true);
          socket.onerror = () => resolve(false);
        }),
      url.replace("http", "ws"),
    );
  // The same game, but served from another port.
  const stranger = await open();
  expect(await connects(stranger, `${gameUrl}publish`)).toBe(false);
  expect(await connects(stranger, `${feedUrl}/socket`)).toBe(true);
  expect(await connects(await openSong(gameUrl), `${gameUrl}publish`)).toBe(true);
});

test("the game plays on when the command stops, and takes the feed up again mid-song", async () => {
  const { command, gameUrl, feedUrl } = await runCommand(ENDLESS);
  const before = await listen(feedUrl);
  const page = await openSong(gameUrl);
  await startSong(page);
  await before.heard("noteFullyCut");

  await expectText(page.locator(".feed-badge"), "Live feed on");
  command.kill("SIGINT");
  expect((await once(command, "exit"))[0]).toBe(0);
  await before.heard("menu");
  await expectText(page.locator(".feed-badge"), "Live feed off");
  const combo = page.locator(".hud .combo b");
  await expectText(combo, new RegExp(`^(?!${await combo.textContent()}$)\\d`));

  await runCommand(
    ENDLESS,
    {},
    [gameUrl, feedUrl].map((url) => new URL(url).port),
  );
  const after = await listen(feedUrl);
  await after.heard("noteFullyCut");
  const { status } = after.messages.findLast((message) => message.status.beatmap);
  expect(status.beatmap.songName).toBe(TITLE);
  expect(status.performance.hitNotes).toBeGreaterThan(0);
  await expectText(page.locator(".feed-badge"), "Live feed on");
}, 120_000);
