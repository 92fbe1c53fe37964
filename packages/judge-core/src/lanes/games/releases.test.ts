import { describe, expect, test } from "vitest";
import {
  grades,
  laneChart,
  laneNote,
  play,
  playLive,
  press,
  release,
  run,
  songOf,
  tap,
  times,
  verdicts,
} from "../../../test/support.ts";
import { log2, power } from "../../exact-math.ts";
import { simulate } from "../../index.ts";

const OSU = ["perfect", "great", "good", "ok", "meh"];
const QUAVER = ["marvelous", "perfect", "great", "good", "okay"];
const hold = (time = 1, duration = 1) => laneNote(time, 0, { duration });

function judgements(ruleset, overallDifficulty, notes, inputs) {
  const chart = laneChart(notes, { overallDifficulty });
  return simulate(songOf(chart), chart, inputs, { ruleset }).judgements;
}

/** Both sides of each edge, early and late. */
function expectEdges(gradeAt, names, edges, [early, late]) {
  for (const [tier, edge] of edges.entries()) {
    expect([-edge, edge].map(gradeAt)).toEqual([names[tier], names[tier]]);
    const next = tier + 1 < edges.length ? [names[tier + 1], names[tier + 1]] : [early, late];
    expect([-edge - 1, edge + 1].map(gradeAt)).toEqual(next);
  }
}

test.each([
  ["osu-mania", 0, OSU, [22, 64, 97, 127, 151], 188],
  ["osu-mania", undefined, OSU, [19, 49, 82, 112, 136], 173],
  ["osu-mania", 7.5, OSU, [16, 41, 74, 104, 128], 165],
  ["osu-mania", 8, OSU, [16, 40, 73, 103, 127], 164],
  ["osu-mania", 9, OSU, [15, 37, 70, 100, 124], 161],
  ["osu-mania", 10, OSU, [13, 34, 67, 97, 121], 158],
  ["quaver", 10, QUAVER, [18, 43, 76, 106, 127], 164],
])("a tap under %s at difficulty %s", (ruleset, difficulty, names, edges, earlyMiss) => {
  const verdict = (ms) => judgements(ruleset, difficulty, [laneNote(1)], [press(1 + ms / 1000)])[0];
  expectEdges((ms) => verdict(ms).grade, names, edges, ["miss", "miss"]);
  const decidedAt = (ms) => Math.round((verdict(ms).time - 1) * 1000);
  expect([-earlyMiss, -earlyMiss - 1].map(decidedAt)).toEqual([-earlyMiss, edges.at(-1)]);
});

test.each([
  ["osu-mania", OSU, [24, 60, 110, 155, 191], "miss"],
  ["quaver", QUAVER, [27, 64, 114, 190], "good"],
])("a release under %s", (ruleset, names, edges, overheld) => {
  const gradeAt = (ms) =>
    judgements(ruleset, 8, [hold()], [press(1), release(2 + ms / 1000)])[1].grade;
  expectEdges(gradeAt, names, edges, ["miss", overheld]);
});

describe("osu-mania", () => {
  const options = { ruleset: "osu-mania" };

  test("letting go is final within the release's miss window, and not before it", () => {
    const inputsFor = (time) => [press(1), release(time), press(1.9), release(2)];
    const gradeFor = (time) => judgements("osu-mania", 8, [hold()], inputsFor(time))[1].grade;
    expect([1.753, 1.754].map(gradeFor)).toEqual(["meh", "miss"]);
  });

  test("letting go early breaks the combo and grades nothing", () => {
    const { events, judge } = playLive([hold()], [press(1), release(1.2)], options);
    const [dropped, missed] = events.filter(({ type }) => type === "hold-end");
    expect(dropped).toMatchObject({ time: 1.2, held: false, standing: { combo: 0, accuracy: 1 } });
    expect(missed).toMatchObject({ time: 2.204, grade: "miss", standing: { accuracy: 0.5 } });
    expect(judge.isFullCombo).toBe(false);
  });

  test("after a missed head, a press can still earn meh", () => {
    expect(grades(play([hold()], [press(1.5), release(2)], options))).toEqual(["miss", "meh"]);
    expect(grades(play([hold()], [], options))).toEqual(["miss", "miss"]);
  });

  test("a note is locked once the next is due, and a hit misses what came before", () => {
    const pressAt = (time) => play([laneNote(1), laneNote(1.05)], [press(time)], options);
    expect(verdicts(pressAt(1.049))).toEqual(["0 great", "1 miss"]);
    expect(pressAt(1.05).judgements).toEqual([
      { note: 0, grade: "miss", time: 1.05 },
      { note: 1, grade: "perfect", time: 1.05 },
    ]);
    const { maxCombo } = play([hold(), laneNote(2.1), laneNote(3)], [tap(2.1), tap(3)], options);
    expect(maxCombo).toBe(2);
  });

  test("the score of mixed verdicts", () => {
    const judge = run([0, 0, 0, 30, 60, null, 100, 130, 0, 0], "osu-mania");
    expect(judge).toMatchObject({ score: 340_707, accuracy: 2175 / 3050, rank: "C", maxCombo: 5 });
  });

  test.each([
    [times(500, () => 0), { score: 1_000_000, rank: "SS" }],
    [[30], { rank: "SS" }],
    [[...times(7, () => 0), 60], { rank: "S" }],
    [times(30, () => null), { score: 0, rank: "D", failed: false }],
  ])("standing %#", (errors, standing) => {
    expect(run(errors, "osu-mania")).toMatchObject(standing);
  });

  test("a mine does nothing", () => {
    expect(grades(play([laneNote(1, 0, { kind: "mine" })], [press(1)], options))).toEqual([]);
  });

  test("its logarithm and power agree with the engine's", () => {
    for (let step = 0; step <= 400; step++) {
      const share = step / 400;
      expect(log2(step + 1)).toBeCloseTo(Math.log2(step + 1), 13);
      expect(power(share, 2 + 2 * share)).toBeCloseTo(share ** (2 + 2 * share), 14);
    }
  });
});

describe("quaver", () => {
  const options = { ruleset: "quaver" };
  const mine = laneNote(1, 0, { kind: "mine" });

  test("a missed head is two misses, and a hold let go cannot be taken up", () => {
    expect(grades(play([hold()], [press(1.5), release(2)], options))).toEqual(["miss", "miss"]);
    const again = [press(1), release(1.2), press(1.3), release(2)];
    expect(grades(play([hold()], again, options))).toEqual(["marvelous", "miss"]);
  });

  test("a mine is a miss if its key is down within 18 ms", () => {
    const fires = (...inputs) => play([mine], inputs, options).counts.miss === 1;
    expect([0.982, 0.983].map((time) => fires(press(0), release(time)))).toEqual([false, true]);
    expect([1.018, 1.019].map((time) => fires(press(time)))).toEqual([true, false]);
    expect(verdicts(play([mine, laneNote(1.05)], [tap(1.01)], options))).toEqual([
      "0 miss",
      "1 perfect",
    ]);
  });

  test.each([
    [times(200, () => 0), { score: 1_000_000, accuracy: 1, rank: "X", health: 1 }],
    [[0, 30], { score: 750_000, accuracy: 0.99125, rank: "SS" }],
    [[0, 0, 120], { accuracy: 1 / 3, combo: 3, health: 0.955 }],
    [[120, null], { accuracy: 0, combo: 0, health: 0.895 }],
    // 9 × 100 + 3 × 110, then 10 for the good and 100, out of 9 × 100 + 5 × 110.
    [[...times(12, () => 0), 100, 0], { score: 924_137 }],
    [times(17, () => null), { failed: true }],
  ])("standing %#", (errors, standing) => {
    expect(run(errors, "quaver")).toMatchObject(standing);
  });
});
