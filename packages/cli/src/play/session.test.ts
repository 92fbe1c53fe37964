import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { createTracker, menuMessage } from "@rhythmkit/http-status";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { gridChart, gridNote, songOf } from "../../../../test/support/songs.ts";
import { sm } from "../../../convert/test/files.ts";
import { eventually, listen, names } from "../../../http-status/test/protocol.ts";
import { MAX_MESSAGE_BYTES } from "./relay.ts";
import { startSession } from "./session.ts";

const root = mkdtempSync(join(tmpdir(), "rhythmkit-play-"));
afterAll(() => rmSync(root, { recursive: true }));
for (const path of [
  "game/index.html",
  "game/assets/main.js",
  "game/launch.json",
  "private.txt",
  "a/Songs/夜 #1/map.json",
  "a/Songs/夜 #1/page.html",
  "b/Songs/one.sspm",
  "b/Songs/two.ssc",
  "linked/song.ssc",
]) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), path);
}

async function start(paths = [], options = {}) {
  const inRoot = paths.map((path) => join(root, path));
  const session = await startSession(join(root, "game"), inRoot, { port: 0, ...options });
  onTestFinished(() => session.close());
  const { hostname, port } = new URL(session.gameUrl);
  // Unlike fetch, this sends the path and the headers just as they are written.
  const get = async (path, extra = {}) => {
    const [response] = await once(request({ hostname, port, path, ...extra }).end(), "response");
    return {
      status: response.statusCode,
      type: response.headers["content-type"],
      body: await text(response),
    };
  };
  const launch = JSON.parse((await get("/launch.json")).body);
  return { ...session, port: Number(port), get, launch };
}

const withFeed = { status: true, statusPort: 0 };

describe("the game's server", () => {
  it("serves the game on loopback, with no songs and no feed unless asked", async () => {
    const { gameUrl, feedUrl, get, launch } = await start();
    expect(gameUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await get("/?from=here")).toMatchObject({
      body: "game/index.html",
      type: "text/html; charset=utf-8",
    });
    expect((await get("/assets/main.js")).type).toContain("text/javascript");
    expect([launch, feedUrl]).toEqual([{ files: [], feed: null }, undefined]);
  });

  it("serves parts of a file, and passes on how to read it", async () => {
    const { get, launch } = await start(["b/Songs/one.sspm"], { nameEncoding: "shift_jis" });
    const part = (range) => get(`/${launch.files[0].url}`, { headers: { range } });
    expect(await part("bytes=2-6")).toMatchObject({ status: 206, body: "Songs" });
    expect(await part("bytes=12-999")).toMatchObject({ status: 206, body: "sspm" });
    expect(await part("bytes=999-1000")).toMatchObject({ status: 200, body: "b/Songs/one.sspm" });
    expect(launch.options).toEqual({ nameEncoding: "shift_jis" });
  });

  it("serves all that a folder holds, and never as a page", async () => {
    const { get, launch, notes } = await start(["a/Songs"]);
    expect(launch.files.map(({ path }) => path)).toEqual([
      "Songs/夜 #1/map.json",
      "Songs/夜 #1/page.html",
    ]);
    expect(await get(`/${launch.files[1].url}`)).toEqual({
      status: 200,
      type: "application/octet-stream",
      body: "a/Songs/夜 #1/page.html",
    });
    expect(notes).toEqual([]);
  });

  it("serves a named file with what its song uses, and nothing else beside it", async () => {
    mkdirSync(join(root, "c"));
    const files = { "a.sm": sm("A", "#MUSIC:a.ogg;"), "A.ogg": "", "b.ogg": "", "b.sm": sm() };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(root, "c", name), text);
    const { launch } = await start(["c/a.sm"]);
    expect(launch.files.map(({ path }) => path)).toEqual(["c/a.sm", "c/A.ogg"]);
  });

  it("keeps two folders of one name apart", async () => {
    const { launch } = await start(["a/Songs", "b/Songs"]);
    expect(launch.files.slice(2).map(({ path }) => path)).toEqual([
      "(2)/Songs/one.sspm",
      "(2)/Songs/two.ssc",
    ]);
  });

  it.each([
    "/../private.txt",
    "/%2e%2e/private.txt",
    "/files/../../private.txt",
    "/files/2",
    "/%",
    "/assets",
  ])("has nothing at %s", async (path) => {
    expect((await (await start(["a/Songs"])).get(path)).status).toBe(404);
  });

  it("refuses a link out of the folder and a file that has gone, and carries on", async () => {
    symlinkSync(join(root, "private.txt"), join(root, "linked/audio.ogg"));
    const { get } = await start(["linked"]);
    rmSync(join(root, "linked/song.ssc"));
    expect(await get("/files/0")).toMatchObject({
      status: 404,
      body: expect.stringContaining("link"),
    });
    expect(await get("/files/1")).toMatchObject({
      status: 404,
      body: expect.stringContaining("No such file"),
    });
    expect((await get("/")).status).toBe(200);
  });

  it("answers only to its own names, and only to reads", async () => {
    const { get, port } = await start();
    const statusAs = async (host) => (await get("/launch.json", { headers: { host } })).status;
    expect(await statusAs(`localhost:${port}`)).toBe(200);
    expect(await statusAs(`other.example:${port}`)).toBe(403);
    expect(await statusAs("localhost")).toBe(403);
    expect((await get("/", { method: "POST" })).status).toBe(405);
  });

  it("names what stops it from starting, in one line", async () => {
    const { port, feedUrl } = await start([], withFeed);
    const statusPort = Number(new URL(feedUrl).port);
    await expect(start([], { port })).rejects.toThrow(
      new RegExp(`^.*${port}: it is already in use.* --port\\.$`),
    );
    await expect(start([], { status: true, statusPort })).rejects.toThrow(
      /^.*already in use.* --status-port\.$/,
    );
    await expect(start(["nowhere"])).rejects.toThrow("nowhere: No such file or directory");
    await expect(startSession(root, [], { port: 0 })).rejects.toThrow("Expected the built game");
  });
});

describe("the relay", () => {
  const chart = gridChart([gridNote(1)]);
  const songStart = (title) =>
    JSON.stringify(createTracker(songOf(chart, { title }), chart).update([], 0)[0]);

  async function openTab({ gameUrl }, options = { origin: new URL(gameUrl).origin }) {
    const socket = new WebSocket(`${gameUrl}publish`, options);
    await once(socket, "open");
    return socket;
  }

  async function startPlaying() {
    const session = await start([], withFeed);
    const [overlay, tab] = [await listen(session.feedUrl), await openTab(session)];
    tab.send(songStart("First"));
    await overlay.heard("songStart");
    return { session, overlay, tab };
  }

  it("lets nothing but the game's own page publish", async () => {
    const session = await start([], withFeed);
    expect(session.launch.feed).toBe("publish");
    const rebound = `other.example:${session.port}`;
    for (const options of [
      {},
      { origin: "null" },
      { origin: "https://other.example" },
      { origin: session.feedUrl },
      { origin: `http://${rebound}`, headers: { host: rebound } },
    ]) {
      await expect(openTab(session, options)).rejects.toThrow("403");
    }
  });

  it("is not there without --status", async () => {
    await expect(openTab(await start())).rejects.toThrow("404");
  });

  it.each([
    ["the tab closes", ({ tab }) => tab.close()],
    ["the tab dies", ({ tab }) => tab.terminate()],
    ["the command stops", ({ session }) => session.close()],
    ["the tab sends what is not a message", ({ tab }) => tab.send("{}")],
    [
      "the tab says hello",
      ({ tab }) => tab.send(JSON.stringify({ ...menuMessage(), event: "hello" })),
    ],
  ])("sends menu when %s mid-song", async (_, act) => {
    const playing = await startPlaying();
    await act(playing);
    await playing.overlay.heard("menu");
    expect(names(playing.overlay.messages)).toEqual(["hello", "songStart", "menu"]);
  });

  it("takes a message of the largest size, and hangs up on a larger one", async () => {
    const { overlay, tab } = await startPlaying();
    tab.send(songStart("At the limit").padEnd(MAX_MESSAGE_BYTES));
    tab.send(songStart("Past the limit").padEnd(MAX_MESSAGE_BYTES + 1));
    expect((await once(tab, "close"))[0]).toBe(1009);
    await overlay.heard("menu");
    expect(names(overlay.messages)).toEqual(["hello", "songStart", "songStart", "menu"]);
  });

  it("goes back to the first tab's song when the second has closed", async () => {
    const { session, overlay } = await startPlaying();
    const second = await openTab(session);
    second.send(songStart("Second"));
    second.close();
    await eventually(() => expect(overlay.messages).toHaveLength(5));
    const shown = overlay.messages.map(({ status }) => status.beatmap?.songName);
    expect(shown).toEqual([undefined, "First", "Second", undefined, "First"]);
  });

  it("follows the tab that started a song last", async () => {
    const { session, overlay, tab } = await startPlaying();
    const second = await openTab(session);
    second.send(songStart("Second"));
    await eventually(() => expect(overlay.messages).toHaveLength(3));
    tab.send(JSON.stringify(menuMessage()));
    tab.close();
    await once(tab, "close");
    expect((await listen(session.feedUrl)).messages[0].status.beatmap.songName).toBe("Second");
  });
});
