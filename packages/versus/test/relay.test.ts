import { describe, expect, it } from "vitest";
import { Hub, WAITS } from "../src/index.ts";
import { join, pick, piece, presses, want } from "./messages.ts";
import { Network, ROOM } from "./network.ts";

const viewOf = (client) => client.heard.findLast(({ room }) => room).room;

function seated(letters, limits = {}) {
  const network = new Network({ limits });
  const clients = [...letters].map((letter) => {
    const client = network.raw();
    client.say(join(letter));
    return client;
  });
  return [network, ...clients];
}

function makeReady(clients) {
  clients[0].say({ type: "pick", pick });
  const { turn } = viewOf(clients[0]);
  for (const client of clients) client.say({ type: "status", turn, status: "ready", touch: false });
  return turn;
}

function startRound(clients) {
  clients[0].say({ type: "start", turn: makeReady(clients) });
  return viewOf(clients[0]).round.id;
}

describe("joining", () => {
  it.each([
    ["room-full", ROOM, join("z")],
    ["relay-full", "s".repeat(22), join("z")],
    ["no-room", "s".repeat(22), join("z", { create: false })],
    ["no-room", "guessable", join("z")],
    ["other-version", ROOM, { type: "join", version: 2 }],
    ["bad-message", ROOM, join("z", { name: "n".repeat(25) })],
    ["bad-message", ROOM, { type: "ping", sent: 0 }],
    ["bad-message", ROOM, "null"],
    ["bad-message", ROOM, "{"],
  ])("is refused as %s", (reason, room, message) => {
    const [network] = seated("abcdefgh", { rooms: 1 });
    const client = network.raw(room);
    client.say(message);
    expect(client).toMatchObject({ heard: [{ type: "bye", reason }], isOpen: false });
  });

  it("opens a standing room for whoever comes first", () => {
    const client = new Network({ standingRooms: [ROOM] }).raw();
    client.say(join("a", { create: false }));
    expect(viewOf(client).host).toBe(client.last("welcome").you);
  });

  it("keeps control characters out of names, and keys out of everything", () => {
    const [, host, guest] = seated("ab");
    guest.say({ type: "name", name: "<b>\u001b[2J\u202eX" });
    expect(viewOf(host).members[1].name).toBe("<b> [2J X");
    expect(JSON.stringify(host.heard)).not.toContain(join("b").key);
  });

  it("gives a seat to a second page with its key, and tells the first", () => {
    const [network, first] = seated("ab");
    const second = network.raw();
    second.say(join("a", { since: 5 }));
    expect(first.last("bye").reason).toBe("replaced");
    expect(viewOf(second)).toMatchObject({ host: 1, members: [{ isHere: true }, {}] });
  });

  it("drops a connection that never joins, and takes only so many", () => {
    const network = new Network({ limits: { rooms: 1 } });
    const clients = Array.from({ length: 17 }, () => network.raw());
    expect(clients.filter(({ isOpen }) => isOpen)).toHaveLength(16);
    network.run(WAITS.silence + 100);
    expect(clients.filter(({ isOpen }) => isOpen)).toEqual([]);
  });
});

describe("the host", () => {
  it("alone can pick, start or send a song", () => {
    const [, host, guest, other] = seated("abc");
    const turn = makeReady([host, guest, other]);
    other.say(want());
    const before = [host.heard.length, other.heard.length];
    guest.say({ type: "pick", pick: { ...pick, title: "Mine" } });
    guest.say({ type: "start", turn });
    guest.say(piece(3));
    guest.say({ type: "no-song", to: 3, reason: "unavailable" });
    expect([host.heard.length, other.heard.length]).toEqual(before);
  });

  it("cannot spoil the room for all with a song of no size", () => {
    const [, host, guest] = seated("ab");
    host.say({ type: "pick", pick });
    guest.say(want());
    // As text, since JSON.stringify would drop the sign.
    host.say(JSON.stringify(piece(2, { size: 0 })).replace('"size":0', '"size":-0'));
    expect(viewOf(guest).members[1].progress).toBe(1);
  });

  it("cannot start alone, or on readiness for an earlier pick", () => {
    const [, host, guest] = seated("ab");
    const earlier = makeReady([host, guest]);
    const turn = makeReady([host]);
    guest.say({ type: "status", turn: earlier, status: "ready", touch: false });
    host.say({ type: "start", turn });
    expect(viewOf(host).round).toBeUndefined();
  });

  it("is followed by whoever has been there longest", () => {
    const [, host, , third] = seated("abc");
    host.say({ type: "leave" });
    expect(viewOf(third).host).toBe(2);
  });
});

describe("a round", () => {
  it("takes inputs once, in order, and none after the end", () => {
    const [, host, guest] = seated("ab");
    const round = startRound([host, guest]);
    for (const [from, count] of [
      [0, 3],
      [1, 4],
      [9, 1],
    ])
      guest.say(presses(round, from, count));
    guest.say({ type: "end", round });
    guest.say(presses(round, 5, 1));
    guest.say({ type: "end", round, claim: { score: 1, accuracy: 1, maxCombo: 1 } });
    const heard = host.heard.flatMap(({ inputs = [] }) => inputs);
    expect(heard).toEqual(presses(round, 0, 5).inputs);
    expect(viewOf(host).round.plays[1].end).toEqual({ count: 5 });
  });

  it("does not wait for ever for a player who stays and never finishes", () => {
    const [network, ...clients] = seated("ab");
    startRound(clients);
    const waited = network.runUntil(() => {
      for (const client of clients) client.say({ type: "ping", sent: 0 });
      return viewOf(clients[0]).round.plays.every(({ end }) => end);
    }, 100_000);
    expect(waited).toBeCloseTo(WAITS.countdown + pick.seconds * 1000 + WAITS.result, -3);
  });

  it("sends a long backlog a little at a time", () => {
    const [network, host, guest] = seated("ab");
    const round = startRound([host, guest]);
    for (let from = 0; from < 3000; from += 1000) guest.say(presses(round, from, 1000));
    const late = network.raw();
    late.say(join("c"));
    network.step();
    expect(late.last("inputs").from).toBe(0);
    network.run(100);
    expect(late.last("inputs")).toMatchObject({ from: 2000, until: 3000 });
  });
});

describe("the limits", () => {
  it.each([
    [{ messagesPerSecond: 5 }, 49],
    [{ bytesPerSecond: 100 }, 37],
  ])("send away a client that passes %j, and nobody else", (limits, allowed) => {
    const [, host, guest] = seated("ab", limits);
    for (let count = 0; count < 100; count++) guest.say({ type: "ping", sent: 0 });
    expect(guest.heard.filter(({ type }) => type === "pong")).toHaveLength(allowed);
    expect(guest.last("bye").reason).toBe("too-fast");
    expect(viewOf(host).members).toHaveLength(1);
  });

  it("end a play of too many inputs, and close the room that holds the most", () => {
    const [network, host, guest] = seated("ab", { inputsPerPlay: 10, heldInputs: 15 });
    const bystander = network.raw("s".repeat(22));
    bystander.say(join("c"));
    const round = startRound([host, guest]);
    guest.say(presses(round, 0, 11));
    expect(viewOf(host).round.plays[1].end).toEqual({ count: 11 });
    host.say(presses(round, 0, 5));
    network.step();
    expect(host.last("bye").reason).toBe("relay-full");
    expect(bystander.isOpen).toBe(true);
  });

  it("pass on only the pieces that were asked for, of songs that fit", () => {
    const [, host, guest] = seated("ab", { songBytes: 6, songBytesPerRoom: 3 });
    host.say({ type: "pick", pick });
    const answers = () => guest.heard.filter(({ type }) => /piece|song/.test(type));
    host.say(piece(2));
    expect(answers()).toEqual([]);
    for (const size of [7, 6, 6]) {
      guest.say(want());
      host.say(piece(2, { size }));
    }
    expect(answers().map(({ reason, size }) => reason ?? size)).toEqual([
      "too-large",
      6,
      "too-large",
    ]);
  });

  it("do not let guests run up the host's rate by asking for pieces", () => {
    const [network, host, guest] = seated("ab", { bytesPerSecond: 100 });
    host.say({ type: "pick", pick });
    for (const offset of [0, 3, 6]) guest.say(want(offset));
    expect(host.heard.filter(({ type }) => type === "want")).toHaveLength(1);

    const passing = network.raw();
    for (const message of [join("c"), want(), { type: "leave" }]) passing.say(message);
    host.say(piece(3, { data: "A".repeat(2000) }));
    expect(host.isOpen).toBe(true);
  });

  it("forget a room at once when all have left, and later when the last has dropped", () => {
    const [network, host] = seated("a");
    network.run(WAITS.lastSeat);
    expect([host.isOpen, network.hub.roomCount]).toEqual([false, 1]);
    network.run(WAITS.silence + 200);
    expect(network.hub.roomCount).toBe(0);

    const [other, only] = seated("a");
    only.say({ type: "leave" });
    other.step();
    expect(other.hub.roomCount).toBe(0);
  });

  it("must be numbers", () => {
    expect(() => new Hub({ limits: { rooms: Number.NaN } })).toThrow("limits.rooms");
  });
});
