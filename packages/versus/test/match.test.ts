import { TWX_RULESET } from "@rhythmkit/judge-core";
import { describe, expect, it } from "vitest";
import { laneChart, laneNote } from "../../../test/support/songs.ts";
import { judgeRound, pickChart, WAITS } from "../src/index.ts";
import { grid, lanes, Network, song } from "./network.ts";

function played(chart, bots, rules = {}) {
  const network = new Network();
  const players = network.start(chart, bots, rules);
  const finish = () => network.runUntil(() => players.every(({ match }) => match.round.isComplete));
  return { network, players, finish };
}

describe("the table", () => {
  it("shares a place between equal scores, and gives none to a boast", () => {
    const bots = [{ skill: 0.3 }, { boast: 1 }, {}, {}];
    const { players, finish } = played(lanes, bots, { modifiers: ["mirror"], rate: 1.5 });
    finish();
    const rows = players[0].table.map(({ id, place, verdict }) => [id, place, verdict]);
    expect(rows).toEqual([
      [3, 1, "verified"],
      [4, 1, "verified"],
      [1, 3, "verified"],
      [2, undefined, "unverified"],
    ]);
  });

  it.each([
    [grid, [true, false]],
    [lanes, [false, false]],
  ])("labels touch where it helps", (chart, labels) => {
    const { players, finish } = played(chart, [{ touch: true }, {}]);
    finish();
    expect(players[1].table.map(({ hadTouchZone }) => hadTouchZone)).toEqual(labels);
  });

  it("marks inputs that the judge refuses, and judges by a game's own rules", () => {
    const rules = { ...TWX_RULESET, name: "mine" };
    const claim = { score: 0, accuracy: 0, maxCombo: 0 };
    const plays = [1, 2].map((id) => ({ id, name: "", touch: false, end: { count: 1, claim } }));
    const round = {
      view: { id: 1, startsAt: 0, pick: pickChart(song, lanes, { ruleset: rules }), plays },
      isComplete: true,
      inputsOf: (id) => [{ time: 99, type: "press", lane: id === 1 ? 77 : 0 }],
    };
    expect(judgeRound(song, lanes, round, [rules])).toMatchObject([
      { id: 2, verdict: "verified" },
      { id: 1, verdict: "unverified", result: undefined },
    ]);
    expect(() => judgeRound(song, grid, round, [rules])).toThrow("the round's chart");
  });

  it("is made afresh for a rematch", () => {
    const { network, players, finish } = played(grid, [{}, { skill: 0.3 }]);
    finish();
    const first = players[0].table;
    network.startRound();
    expect(players[0].match.round.isComplete).toBe(false);
    finish();
    expect(players[1].table).toEqual(first);
  });
});

it("refuses to pick a chart of more than an hour", () => {
  expect(() => pickChart(song, laneChart([laneNote(3700)]))).toThrow("at most 3600 seconds");
});

it("says within seconds that a relay is gone, and that one has stopped", () => {
  const { network, players } = played(lanes, [{}, {}]);
  const [cutOff, told] = players;
  cutOff.isOffline = true;
  network.cut(cutOff, { isNoticed: false });
  network.hub.close();
  network.run(WAITS.silence + 100);
  expect(told.match.connection).toEqual({ state: "ended", reason: "stopping" });
  expect(cutOff.match.connection).toEqual({ state: "reconnecting" });
  network.run(WAITS.seat + 100);
  expect(cutOff.match.connection).toEqual({ state: "ended", reason: "unreachable" });
  expect([cutOff.result.accuracy, told.result.accuracy]).toEqual([1, 1]);
});

describe("a song from the host", () => {
  const fileOf = (fill) => ({ name: "a.zip", bytes: new Uint8Array(250_000).fill(fill) });
  const same = (a, b) => Buffer.compare(a.file.bytes, b.bytes) === 0;

  /** `meddle` is called on each step with the guest's progress. */
  async function fetchFrom(shares, meddle = (_network, _progress) => {}) {
    const network = new Network();
    for (const shareSong of [...shares, undefined]) {
      const { match } = network.add({ shareSong, status: "loaded" });
      network.runUntil(() => match.room);
    }
    const { match } = network.players.at(-1);
    network.players[0].match.pick(pickChart(song, grid));
    network.runUntil(() => match.room.pick);
    const results = [];
    void match.fetchSong().then((fetched) => results.push(fetched));
    while (results.length === 0) {
      network.step();
      meddle(network, match.room.members.at(-1).progress);
      await Promise.resolve();
    }
    return results[0];
  }

  it("arrives whole through a drop, with progress", async () => {
    const shares = new Set();
    const file = fileOf(1);
    file.bytes[200_000] = 9;
    const fetched = await fetchFrom([async () => file], (network, progress) => {
      if (progress === 0.35 && !shares.has(progress)) {
        network.cut(network.players[1], { isNoticed: false });
      }
      shares.add(progress);
    });
    expect(same(fetched, file)).toBe(true);
    expect([...shares]).toEqual([0, 0.35, 0.75, 1]);
  });

  it("starts again from the next host's file", async () => {
    const shares = [1, 2].map((fill) => async () => fileOf(fill));
    const leave = ({ players }, progress) => progress > 0 && players[0].match.leave();
    expect(same(await fetchFrom(shares, leave), fileOf(2))).toBe(true);
  });

  it.each([
    ["unavailable", undefined],
    ["unavailable", () => Promise.reject(new Error("Deleted"))],
    ["stalled", () => new Promise(() => {})],
  ])("fails as %s", async (failure, share) => {
    expect(await fetchFrom([share])).toEqual({ failure });
  });
});
