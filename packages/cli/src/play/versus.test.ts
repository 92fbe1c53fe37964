import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createSecret, joinMatch } from "@rhythmkit/versus";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { scratchFolder } from "../../../../test/support/workspace.ts";
import { urlsOf } from "./addresses.ts";
import { parseHost } from "./serving.ts";
import { startSession } from "./session.ts";

const game = scratchFolder();
writeFileSync(join(game, "index.html"), "The game");

async function start(options) {
  const session = await startSession(game, [], { port: 0, ...options });
  onTestFinished(() => session.close());
  const launchAs = async (host) => {
    const request = get(`${session.gameUrl}launch.json`, { headers: host ? { host } : {} });
    const [response] = await once(request, "response");
    const body = await text(response);
    return response.statusCode === 200 ? JSON.parse(body) : response.statusCode;
  };
  const refusal = async (path, headers = {}) => {
    const socket = new WebSocket(session.gameUrl.replace("http", "ws") + path, { headers });
    return (await once(socket, "error"))[0].message;
  };
  return { ...session, launchAs, refusal };
}

it("has no relay unless asked", async () => {
  const { matchUrls, launchAs, refusal } = await start({});
  expect([matchUrls, (await launchAs()).versus]).toEqual([[], undefined]);
  expect(await refusal("versus")).toContain("403");
});

it("gives a link to a room that its first visitor hosts", async () => {
  const { matchUrls, gameUrl, launchAs, notes } = await start({ versus: true });
  const [, room] = /^http:\/\/127\.0\.0\.1:\d+\/#versus=([\w-]{22})$/.exec(matchUrls[0]);
  const relay = new URL((await launchAs()).versus.relay, gameUrl).href;
  const match = joinMatch({ relay, room, key: createSecret(), name: "", WebSocket });
  await vi.waitFor(() => expect(match.isHost).toBe(true), { timeout: 30_000 });
  expect(notes).toEqual([expect.stringContaining("Only this computer")]);
});

it("keeps other sites and other names out", async () => {
  const { launchAs, refusal } = await start({ versus: true });
  expect(await launchAs("den.test")).toBe(403);
  expect(await refusal("versus", { origin: "http://other.test" })).toContain("403");
});

it("answers to any name with a host, and keeps the live feed for this computer", async () => {
  const options = { versus: true, host: "127.0.0.1", status: true, statusPort: 0 };
  const { launchAs, refusal } = await start(options);
  expect((await launchAs()).feed).toBe("publish");
  expect(await launchAs("den.test")).toMatchObject({ feed: null, versus: { relay: "versus" } });
  const asGuest = { host: "den.test", origin: "http://den.test" };
  expect(await refusal("publish", asGuest)).toContain("403");
});

it("lists this computer's addresses, the home network first", () => {
  const card = (address, internal = false) => [{ address, internal, family: "IPv4" }];
  const cards = () => ({
    a: card("127.0.0.1", true),
    b: card("172.17.0.1"),
    c: card("192.168.1.9"),
  });
  expect(urlsOf({ address: "0.0.0.0", port: 80 }, cards)).toEqual(
    ["127.0.0.1", "192.168.1.9", "172.17.0.1"].map((host) => `http://${host}:80/`),
  );
  expect(urlsOf({ address: "::1", port: 80 }, cards)).toEqual(["http://[::1]:80/"]);
});

it.each(["", " ", "http://den/"])("refuses the host %j", (host) => {
  expect(() => parseHost(host)).toThrow("Expected an address");
});
