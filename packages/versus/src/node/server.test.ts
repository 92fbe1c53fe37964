import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { join, pick, piece, want } from "../../test/messages.ts";
import { createSecret, joinMatch, PROTOCOL_LIMITS } from "../index.ts";
import { startRelay } from "./index.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

async function start(options = {}) {
  const relay = await startRelay({ port: 0, ...options });
  onTestFinished(() => relay.close());
  const room = createSecret();
  async function connect(letter) {
    const socket = new WebSocket(`${relay.url}any/path?room=${room}`);
    const heard = [];
    socket.on("message", (data) => heard.push(JSON.parse(String(data))));
    onTestFinished(() => socket.terminate());
    await once(socket, "open");
    const say = (message) => socket.send(JSON.stringify(message));
    say(join(letter));
    await once(socket, "message");
    return { socket, heard, say, members: () => heard.findLast(({ room }) => room).room.members };
  }
  return { relay, room, connect };
}

it("listens on loopback, and serves nothing but its health", async () => {
  const { relay, connect } = await start();
  await connect("a");
  const get = (path) => fetch(relay.url.replace("ws", "http") + path);
  expect(relay.url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await get("health")).json()).toEqual({ protocol: 1, rooms: 1 });
  expect((await get("package.json")).status).toBe(404);
});

it.each([{ host: "" }, { port: -1 }, { port: "relay.sock" }])("refuses %j", async (options) => {
  await expect(startRelay({ port: 0, ...options })).rejects.toThrow(Object.keys(options)[0]);
});

it("cuts off a message that is too large", async () => {
  const { socket } = await (await start()).connect("a");
  socket.send("x".repeat(PROTOCOL_LIMITS.messageBytes + 1));
  expect((await once(socket, "close"))[0]).toBe(1009);
});

it("drops a listener that falls behind, and goes on for the rest", async () => {
  const { connect } = await start({ limits: { queuedBytes: 200_000, messagesPerSecond: 1e4 } });
  const [host, guest] = [await connect("a"), await connect("b")];
  host.say({ type: "pick", pick });
  await eventually(() => expect(guest.heard.some(({ room }) => room?.pick)).toBe(true));
  guest.socket.pause();
  // It keeps asking, so it is not dropped for silence.
  const large = piece(2, { size: 2 ** 20, data: "A".repeat(2 ** 17) });
  while (host.members()[1].isHere) {
    guest.say(want());
    await once(host.socket, "message");
    if (host.heard.at(-1).type === "want") host.say(large);
  }
  expect(host.members()).toMatchObject([{ isHere: true }, { isHere: false }]);
});

it("tells its players when it stops", async () => {
  const { relay, room } = await start();
  const who = { key: createSecret(), name: "A", create: true };
  const match = joinMatch({ relay: relay.url, room, ...who, WebSocket });
  await eventually(() => expect(match.isHost).toBe(true));
  await relay.close();
  await eventually(() => expect(match.connection).toEqual({ state: "ended", reason: "stopping" }));
});
