import fc from "fast-check";
import { expect, it } from "vitest";
import { WAITS } from "../src/index.ts";
import { grid, lanes, Network } from "./network.ts";

const bot = fc.record({
  skill: fc.constantFrom(0, 0.3, 0.7, 1),
  skew: fc.integer({ min: -1e6, max: 1e6 }),
  delays: fc.array(fc.integer({ min: 0, max: 700 }), { minLength: 1, maxLength: 5 }),
  touch: fc.boolean(),
  boast: fc.constantFrom(0, 0, 0, 1),
});

/** Each begins a fault, and may give what ends it. */
const FAULTS = {
  reset: (network, player) => network.cut(player, { isNoticed: true }),
  stall: (network, player) => network.cut(player, { isNoticed: false }),
  reload: (_, player) => player.reload(),
  leave: (_, player) => player.match.leave(),
  offline(network, player) {
    player.isOffline = true;
    network.cut(player, { isNoticed: false });
    return () => Object.assign(player, { isOffline: false });
  },
  sleep(_, player) {
    player.isAsleep = true;
    return () => Object.assign(player, { isAsleep: false });
  },
};

const fault = (kinds, longest) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    who: fc.nat(),
    at: fc.integer({ min: 0, max: 13_000 }),
    lasts: fc.integer({ min: 0, max: longest }),
  });

/** Plays a round through its faults, until all who are still in the room have its table. */
function playThrough(chart, bots, faults) {
  const network = new Network();
  const players = network.start(chart, bots);
  const start = network.now;
  const events = faults.flatMap(({ kind, who, at, lasts }) => {
    let end = () => {};
    const begin = () => {
      end = FAULTS[kind](network, players[who % players.length]) ?? end;
    };
    return [
      { at, act: begin },
      { at: at + lasts, act: () => end() },
    ];
  });
  for (const { at, act } of events.sort((a, b) => a.at - b.at)) {
    network.run(start + at - network.now);
    act();
  }
  const remaining = () => players.filter(({ match }) => match.connection.state !== "ended");
  const isSettled = ({ match }) => match.connection.state === "connected" && match.round.isComplete;
  // It throws if anyone is stuck for longer than the song and one wait for a seat.
  const patience = WAITS.countdown + 8000 + WAITS.silence + WAITS.seat + 3000;
  network.runUntil(() => remaining().every(isSettled), patience);
  return { players, remaining: remaining() };
}

const chart = fc.constantFrom(grid, lanes);
const bots = fc.array(bot, { minLength: 2, maxLength: 8, size: "max" });

it("gives all who remain the same table, whatever happens to the links", () => {
  const faults = fc.array(fault(Object.keys(FAULTS), 25_000), { maxLength: 8 });
  const verdicts = new Set();
  fc.assert(
    fc.property(chart, bots, faults, (chart, bots, faults) => {
      const { players, remaining } = playThrough(chart, bots, faults);
      const [table = [], ...others] = remaining.map((player) => player.table);
      for (const other of others) expect(other).toEqual(table);
      for (const { id, verdict, result } of table) {
        verdicts.add(verdict);
        if (verdict === "left") continue;
        expect(verdict).toBe(bots[id - 1].boast ? "unverified" : "verified");
        expect(result).toEqual(players[id - 1].result);
      }
    }),
    { numRuns: 60 },
  );
  expect(verdicts).toEqual(new Set(["verified", "unverified", "left"]));
});

it("loses nobody and no input to a short drop each", () => {
  const faults = fc.array(fault(["reset", "stall", "reload", "offline", "sleep"], 3000), {
    minLength: 8,
    maxLength: 8,
  });
  fc.assert(
    fc.property(chart, bots, faults, (chart, bots, faults) => {
      const oneEach = bots.map((_, who) => ({ ...faults[who], who }));
      const { players, remaining } = playThrough(chart, bots, oneEach);
      expect(remaining).toHaveLength(players.length);
      const rows = players[0].table.sort((a, b) => a.id - b.id);
      expect(rows.map(({ result }) => result)).toEqual(players.map(({ result }) => result));
      expect(rows.map(({ verdict }) => verdict)).not.toContain("left");
    }),
    { numRuns: 30 },
  );
});

it("starts everyone within half a round trip of one instant, whatever their clocks read", () => {
  fc.assert(
    fc.property(bots, (bots) => {
      const network = new Network();
      const players = network.start(lanes, bots);
      network.run(WAITS.countdown / 2);
      for (const [index, { match, skew }] of players.entries()) {
        const error = match.round.startsAt - skew - match.round.view.startsAt;
        // The pretended network moves in steps of 50 ms.
        expect(Math.abs(error)).toBeLessThanOrEqual(Math.max(...bots[index].delays) / 2 + 50);
      }
    }),
    { numRuns: 20 },
  );
});
