import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createSecret, PROTOCOL_VERSION, type RelayMessage } from "@rhythmkit/versus";
import { WebSocket } from "ws";
import { ms, printHead, printRow } from "./table.ts";

const ROOMS = 100;
const PLAYERS = 8;
const SECONDS = 10;
/** As the game's client does with a mouse of 120 Hz. */
const SEND_EVERY_MS = 50;
const INPUTS_PER_SEND = 6;
const TURNS = 10;

const PICK = {
  playHash: "0".repeat(64),
  title: "",
  artist: "",
  chartName: "",
  rules: { ruleset: "open-rhythm", revision: 1, modifiers: [], rate: 1 },
  seconds: 120,
};

/** A bare client, so that the processors go to the relay. It stamps `until` with the time of sending. */
async function seat(url: string, delays: number[]) {
  const socket = new WebSocket(url);
  const say = (message: object) => socket.send(JSON.stringify(message));
  const player = { socket, say, round: 0, sent: 0, heard: 0 };
  const receive = (text: string) => {
    if (text.startsWith('{"type":"inputs"')) {
      player.heard++;
      delays.push(performance.now() - Number(text.slice(text.lastIndexOf(":") + 1, -1)) / 1000);
      return;
    }
    const message: RelayMessage = JSON.parse(text);
    if (message.type === "beat") say({ type: "ping", sent: 0 });
    if (message.type !== "room" || !message.room.pick) return;
    const { turn, members, round } = message.room;
    if (round) player.round = round.id;
    else if (members.every(({ status }) => status === "ready")) say({ type: "start", turn });
    else if (members.every(({ status }) => status === "looking")) {
      say({ type: "status", turn, status: "ready", touch: false });
    }
  };
  socket.on("message", (data) => String(data).split("\n").forEach(receive));
  await once(socket, "open");
  const who = { key: createSecret(), name: "Player", create: true, since: 0, sent: 0 };
  say({ type: "join", version: PROTOCOL_VERSION, ...who });
  await once(socket, "message");
  return player;
}

type Player = Awaited<ReturnType<typeof seat>>;

function sendInputs(player: Player): void {
  const { round, sent: from } = player;
  const move = (_: unknown, index: number) => [(from + index) * 8, 0, 1000 + index, 2000 - index];
  const inputs = Array.from({ length: INPUTS_PER_SEND }, move).flat();
  player.say({ type: "inputs", round, from, inputs, until: Math.round(performance.now() * 1000) });
  player.sent += INPUTS_PER_SEND;
}

/** Every player streams for ten seconds over loopback. */
async function measureRelay() {
  const child = fork("bench/relay-process.mjs", { execArgv: [] });
  const usage = async () => {
    child.send("usage");
    return (await once(child, "message"))[0] as { url: string; rss: number; cpu: number };
  };
  const players: Player[] = [];
  const delays: number[] = [];
  const waitUntil = async (isDone: () => boolean) => {
    for (let tries = 0; tries < 300 && !isDone(); tries++) await sleep(50);
  };
  try {
    await once(child, "message");
    const idle = await usage();
    for (let rooms = 0; rooms < ROOMS; rooms++) {
      const url = `${idle.url}?room=${createSecret()}`;
      const host = await seat(url, delays);
      const guests = Array.from({ length: PLAYERS - 1 }, () => seat(url, delays));
      players.push(host, ...(await Promise.all(guests)));
      host.say({ type: "pick", pick: PICK });
    }
    await waitUntil(() => players.every(({ round }) => round));

    const [before, start] = [await usage(), performance.now()];
    const sends = (SECONDS * 1000) / SEND_EVERY_MS;
    // Players do not send in step, so each turn has one from most rooms.
    for (let turn = 0; turn < sends * TURNS; turn++) {
      await sleep(Math.max(start + (turn * SEND_EVERY_MS) / TURNS - performance.now(), 0));
      for (let at = turn % TURNS; at < players.length; at += TURNS)
        sendInputs(players[at] as Player);
    }
    await waitUntil(() => players.every(({ heard }) => heard === sends * PLAYERS));
    const after = await usage();

    const sorted = Float64Array.from(delays).sort();
    const share = (part: number) => sorted[Math.floor(sorted.length * part)] ?? Number.NaN;
    return {
      medianMs: share(0.5),
      slowestMs: share(0.99),
      delivered: delays.length / (players.length * sends * PLAYERS),
      idleBytes: idle.rss,
      busyBytes: after.rss,
      cores: (after.cpu - before.cpu) / SECONDS,
    };
  } finally {
    for (const { socket } of players) socket.terminate();
    child.disconnect();
  }
}

export async function reportVersus(): Promise<void> {
  printHead("One relay", "Median", "99 in 100", "Idle", "At the end", "Of a core", "Delivered");
  const { medianMs, slowestMs, delivered, idleBytes, busyBytes, cores } = await measureRelay();
  const memory = [idleBytes, busyBytes].map((bytes) => `${Math.round(bytes / 2 ** 20)} MiB`);
  const shares = [`${Math.round(cores * 100)}%`, `${Math.floor(delivered * 100)}%`];
  const cells = [`${ROOMS} rooms of eight`, ms(medianMs), ms(slowestMs), ...memory, ...shares];
  printRow(cells, delivered === 1);
}
