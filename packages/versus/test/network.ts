import { autoplay, simulate } from "@rhythmkit/judge-core";
import { gridChart, gridNote, laneChart, laneNote, songOf } from "../../../test/support/songs.ts";
import { Hub, judgeRound, Match, pickChart, rulesOf } from "../src/index.ts";

export const ROOM = "r".repeat(22);
const STEP_MS = 50;

const times = Array.from({ length: 12 }, (_, index) => 1 + index / 2);
export const grid = gridChart(times.map((time, index) => gridNote(time, index % 3, index % 2)));
export const lanes = laneChart(times.map((time, index) => laneNote(time, index % 4)));
export const song = songOf([grid, lanes]);

/** A relay and its players, on wires whose delay and failures a test decides. Time is pretended. */
export class Network {
  now = 1000;
  players = [];
  #wires = [];

  constructor(options = {}) {
    this.hub = new Hub(options);
  }

  add(options = {}) {
    const player = new Bot(this, this.players.length, options);
    this.players.push(player);
    return player;
  }

  /** A client that says whatever the test likes. */
  raw(room = ROOM) {
    const client = { heard: [], isOpen: true };
    const send = (text) => client.heard.push(JSON.parse(text));
    const close = () => Object.assign(client, { isOpen: false });
    const listener = this.hub.connect(room, { send, close }, this.now);
    const say = (message) =>
      listener.receive(typeof message === "string" ? message : JSON.stringify(message), this.now);
    const last = (type) => client.heard.findLast((message) => message.type === type);
    return Object.assign(client, { say, last });
  }

  /** Like TCP, a wire keeps its order. One that is `dead` loses everything and tells nobody. */
  dial(player, listener) {
    const wire = { player, up: [], down: [], dead: player.isOffline };
    const post = (queue, act) => queue.push({ at: this.now + player.delay(), act });
    post(wire.up, () => {
      post(wire.down, () => listener.opened(player.now));
      const send = (text) => post(wire.down, () => listener.receive(text, player.now));
      const close = () => post(wire.down, () => listener.closed(player.now));
      wire.far = this.hub.connect(ROOM, { send, close }, this.now);
    });
    wire.reset = () => {
      wire.dead = true;
      wire.far?.closed(this.now);
      listener.closed(player.now);
    };
    this.#wires.push(wire);
    return {
      send: (text) => post(wire.up, () => wire.far.receive(text, this.now)),
      close: () => post(wire.up, () => wire.far.closed(this.now)),
    };
  }

  cut(player, { isNoticed }) {
    for (const wire of this.#wires.filter((each) => each.player === player)) {
      if (isNoticed) wire.reset();
      wire.dead = true;
    }
  }

  step() {
    this.now += STEP_MS;
    this.#wires = this.#wires.filter(({ dead }) => !dead);
    for (const wire of this.#wires) {
      for (const queue of wire.player.isAsleep ? [wire.up] : [wire.up, wire.down]) {
        while (!wire.dead && queue[0]?.at <= this.now) queue.shift().act();
      }
    }
    this.hub.tick(this.now);
    for (const player of this.players) if (!player.isAsleep) player.step();
  }

  run(ms) {
    for (const end = this.now + ms; this.now < end; ) this.step();
  }

  /** Gives the time that it took. */
  runUntil(isDone, most = 60_000) {
    const start = this.now;
    while (!isDone()) {
      if (this.now - start > most) throw new Error(`Still waiting after ${most} ms`);
      this.step();
    }
    return this.now - start;
  }

  /** Seats everyone in order, and starts a round. */
  start(chart, bots, rules = {}) {
    for (const options of bots) {
      const { match } = this.add({ chart, ...options });
      this.runUntil(() => match.room);
    }
    this.players[0].match.pick(pickChart(song, chart, rules));
    return this.startRound();
  }

  startRound() {
    const { match } = this.players[0];
    const last = match.round;
    const isReady = ({ status }) => status === "ready";
    this.runUntil(() => match.room.pick && match.room.members.every(isReady));
    match.start();
    this.runUntil(() => match.round !== last);
    return this.players;
  }
}

/** Plays the share `skill` of a perfect play, on a clock of its own. */
class Bot {
  isAsleep = false;
  isOffline = false;
  #network;
  #options;
  #played;

  constructor(network, index, { skew = 0, delays = [20], ...options }) {
    let turn = 0;
    this.#network = network;
    this.#options = { name: `Bot ${index}`, key: `${index}`.repeat(22), skill: 1, ...options };
    this.skew = skew;
    this.delay = () => delays[turn++ % delays.length];
    this.#open(index === 0);
  }

  get now() {
    return this.#network.now + this.skew;
  }

  get table() {
    return judgeRound(song, this.#options.chart, this.match.round);
  }

  reload() {
    this.#network.cut(this, { isNoticed: false });
    this.#open(false);
  }

  step() {
    const { match } = this;
    const { chart, skill, touch = false, boast = 0, status = "ready" } = this.#options;
    match.tick(this.now);
    if (match.room?.pick) match.report(status, touch);
    const { round } = match;
    if (!round?.isDue) return;

    const rules = rulesOf(round.view.pick, touch);
    if (this.#played?.round !== round) {
      const all = autoplay(song, chart, rules);
      const inputs = all.slice(0, all.length * skill);
      this.#played = { round, inputs, count: round.inputsOf(round.own.id).length };
    }
    const played = this.#played;
    const time = (this.now - round.startsAt) / 1000;
    while (played.inputs[played.count]?.time <= time) round.input(played.inputs[played.count++]);
    round.reach(time);
    if (time < 7.5) return;
    this.result = simulate(song, chart, played.inputs, rules);
    round.end({ ...this.result, score: this.result.score + boast });
  }

  #open(create) {
    const dial = (listener) => this.#network.dial(this, listener);
    this.match = new Match(dial, { ...this.#options, create });
  }
}
