import { createHash } from "node:crypto";
import { once } from "node:events";
import { autoplay, createJudge } from "@rhythmkit/judge-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { gridChart, gridNote, songOf } from "../../../../test/support/songs.ts";
import { eventually, expectProtocol, listen, names } from "../../test/protocol.ts";
import { createTracker, menuMessage } from "../index.ts";
import { startStatusServer } from "./index.ts";

async function serve(options = {}) {
  const server = await startStatusServer({ port: 0, ...options });
  onTestFinished(() => server.close());
  return server;
}

const chart = gridChart([gridNote(1), gridNote(2, 0, 0), gridNote(5)]);
const song = songOf(chart, { title: "夜の列車" });

describe("over HTTP", () => {
  it("listens on loopback unless told otherwise", async () => {
    expect((await serve()).url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  });

  it("gives the bare status to every poll, with no CORS or cache headers", async () => {
    const server = await serve();
    const poll = () => fetch(`${server.url}/status.json`);
    expect(await (await poll()).json()).toEqual(menuMessage().status);

    const [start] = createTracker(song, chart).update([], 0);
    server.publish([start]);
    const response = await poll();
    const body = await response.text();
    expect(JSON.parse(body)).toEqual(start.status);
    expect(response.headers.get("content-type")).toBe("application/json; charset=utf-8");
    expect(Number(response.headers.get("content-length"))).toBe(Buffer.byteLength(body));
    expect([...response.headers.keys()].filter((name) => /access|cache/.test(name))).toEqual([]);
  });

  it.each([
    ["GET", "/", 404],
    ["GET", "/socket", 404],
    ["GET", "/status.json?now=1", 404],
    ["POST", "/status.json", 501],
  ])("answers %s %s with an empty %i", async (method, path, status) => {
    const response = await fetch((await serve()).url + path, { method });
    expect([response.status, await response.text()]).toEqual([status, ""]);
  });

  it("serves the overlay page", async () => {
    const response = await fetch(`${(await serve()).url}/overlay`);
    expect(response.headers.get("content-type")).toContain("text/html");
    expect(await response.text()).toContain("/socket");
  });
});

describe("over the socket", () => {
  it("tells the game's own figures and the ending only to a listener that asks", async () => {
    const server = await serve();
    const options = { ruleset: "sound-space" };
    const tracker = createTracker(song, chart, options);
    server.publish(tracker.update(createJudge(song, chart, options).advance(Infinity), 0));
    const [plain, ours] = [await listen(server.url), await listen(server.url, { query: "?own" })];
    server.publish(tracker.menu());
    await Promise.all([plain.heard("menu"), ours.heard("menu")]);

    expect(names(plain.messages)).toEqual(["hello", "menu"]);
    for (const message of plain.messages) expectProtocol(message);
    expect(names(ours.messages)).toEqual(["hello", "finished", "menu"]);
    expect(ours.messages[0].own).toEqual({ score: 100, rank: "F" });
  });

  it.each([undefined, "null", "https://overlay.example"])("greets origin %s", async (origin) => {
    const { messages } = await listen((await serve()).url, { origin });
    expect(names(messages)).toEqual(["hello"]);
    expectProtocol(messages[0]);
  });

  it("refuses any other path", async () => {
    const socket = new WebSocket(`${(await serve()).url}/publish`);
    expect((await once(socket, "error"))[0].message).toContain("501");
  });

  it("tells an overlay that joins mid-song how things stand", async () => {
    const server = await serve();
    const tracker = createTracker(song, chart, { now: () => 50_000 });
    server.publish(tracker.update([], 0));
    server.publish(tracker.update(createJudge(song, chart).advance(3.5), 3.5));
    server.publish(tracker.pause(3.5));

    const [hello] = (await listen(server.url)).messages;
    expectProtocol(hello);
    expect(hello.status).toMatchObject({
      game: { scene: "Song" },
      beatmap: { songName: "夜の列車", start: 46_500, paused: 50_000 },
      performance: { hitNotes: 1, missedNotes: 1, score: 10_000, currentMaxScore: 20_000 },
    });
    server.publish(tracker.menu());
    expect((await listen(server.url)).messages[0].status.beatmap).toBeNull();
  });

  it("ignores what overlays send up to 64 KiB, and hangs up on more", async () => {
    const server = await serve();
    const [talker, other] = [await listen(server.url), await listen(server.url)];
    talker.socket.send(JSON.stringify(menuMessage()).padEnd(65_536));
    talker.socket.ping();
    await once(talker.socket, "pong");
    talker.socket.send(" ".repeat(65_537));
    expect((await once(talker.socket, "close"))[0]).toBe(1009);

    server.publish([menuMessage()]);
    await other.heard("menu");
    expect(names(other.messages)).toEqual(["hello", "menu"]);
  });

  it("delivers what is left when it closes, and does not wait for a stalled overlay", async () => {
    const server = await serve();
    const [stalled, reader] = [await listen(server.url), await listen(server.url)];
    stalled.socket.pause();
    const closed = once(reader.socket, "close");
    server.publish([menuMessage()]);
    await server.close();
    expect((await closed)[0]).toBe(1001);
    expect(names(reader.messages)).toEqual(["hello", "menu"]);
  });

  it("drops one stalled client of 100, and loses no message of a dense chart for the rest", async () => {
    const server = await serve({ maxQueuedBytes: 2 ** 18 });
    const stalled = await listen(server.url);
    stalled.socket.pause();
    const readers = await Promise.all(Array.from({ length: 99 }, () => follow(server.url)));
    expect(server.clients).toBe(100);

    // 50 notes a second, and enough of them to fill the system's own buffers too.
    const notes = Array.from({ length: 2000 }, (_, n) => gridNote(1 + n / 50, n % 3, 1));
    const dense = gridChart(notes);
    const judge = createJudge(song, dense);
    const tracker = createTracker(song, dense);
    const sent = { count: 0, hash: createHash("sha1") };
    const publish = async (messages) => {
      for (const message of messages) sent.hash.update(JSON.stringify(message));
      sent.count += messages.length;
      server.publish(messages);
      await new Promise(setImmediate);
    };
    await publish(tracker.update([], 0));
    const inputs = autoplay(song, dense);
    for (let at = 0; at < inputs.length; at += 20) {
      const frame = inputs.slice(at, at + 20);
      await publish(
        tracker.update(
          frame.flatMap((input) => judge.input(input)),
          frame.at(-1).time,
        ),
      );
    }
    await publish([...tracker.update(judge.advance(Infinity), judge.endTime), ...tracker.menu()]);

    expect(sent.count).toBeGreaterThan(4 * notes.length);
    await eventually(() =>
      expect(readers.map(({ count }) => count)).toEqual(Array(99).fill(sent.count)),
    );
    expect(readers.map(({ hash }) => hash.digest("hex"))).toEqual(
      Array(99).fill(sent.hash.digest("hex")),
    );
    expect(server.clients).toBe(99);
    stalled.socket.resume();
    await once(stalled.socket, "close");
    expect(names(stalled.messages)).not.toContain("finished");
  }, 180_000);
});

/** An overlay that keeps only a count and a digest of what follows `hello`. */
async function follow(url) {
  const { socket } = await listen(url);
  const seen = { count: 0, hash: createHash("sha1") };
  socket.removeAllListeners("message").on("message", (data) => {
    seen.count++;
    seen.hash.update(data);
  });
  return seen;
}

describe("when it cannot start", () => {
  it("says that the port is in use", async () => {
    const port = Number(new URL((await serve()).url).port);
    await expect(startStatusServer({ port })).rejects.toMatchObject({
      code: "EADDRINUSE",
      message: expect.stringContaining(`port ${port} on 127.0.0.1: it is already in use`),
    });
  });

  it.each([{ port: -1 }, { port: 65_536 }, { port: 1.5 }, { host: "" }, { maxQueuedBytes: NaN }])(
    "refuses %o",
    async (options) => {
      await expect(serve(options)).rejects.toMatchObject({
        code: "invalid-option",
        where: Object.keys(options)[0],
      });
    },
  );
});
