import { describe, expect, test } from "vitest";
import {
  grades,
  laneNote,
  play,
  playLive,
  press,
  release,
  run,
  tap,
  times,
  verdicts,
} from "../../test/support.ts";
import { listRulesets } from "../index.ts";

const at = (ms) => 1 + ms / 1000;
const hold = (duration, fields) => [laneNote(1, 0, { duration, ...fields })];
const mine = (time, lane = 0) => laneNote(time, lane, { kind: "mine" });
const lastGrade = (notes, inputs, ruleset) => grades(play(notes, inputs, { ruleset })).at(-1);

test.each([
  ["stepmania", 4, {}, [22, 45, 90, 135, 180]],
  ["itg", 4, {}, [23, 44, 103, 136, 181]],
  ["fnf", 4, {}, [47, 79, 109, 133]],
  ["twx", 1, {}, [8, 75, 133, 175, 216]],
  ["twx", 1, { flick: "up" }, [8, 75, 133, 175, 216]],
  ["twx", 2, {}, [8, 75, 116, 133, 166]],
  ["twx", 6, { flick: "left" }, [8, 75, 116, 133, 166]],
  ["twx", 5, {}, [8, 133, 158, 183, 216]],
  ["twx", 5, { duration: 1 }, [8, 133, 158, 183, 216]],
])("%s on %i lanes, for a note with %j, has the windows %j", (ruleset, lanes, fields, edges) => {
  const names = listRulesets().find(({ name }) => name === ruleset).grades;
  const gradeAt = (ms) =>
    grades(play([laneNote(1, 0, fields)], [press(at(ms))], { ruleset }, { lanes }))[0];
  for (const [tier, edge] of edges.entries()) {
    expect([edge, -edge].map(gradeAt)).toEqual([names[tier], names[tier]]);
    expect([edge + 1, -edge - 1].map(gradeAt)).toEqual([names[tier + 1], names[tier + 1]]);
  }
});

describe.each([
  ["stepmania", { hold: 250, roll: 500, mine: 90 }],
  ["itg", { hold: 321, roll: 351, mine: 71 }],
])("%s", (ruleset, windows) => {
  const last = (notes, ...inputs) => lastGrade(notes, inputs, ruleset);

  test("a press takes the nearest note, and the earlier of two as near", () => {
    const notes = [laneNote(1), laneNote(1.04)];
    expect(verdicts(play(notes, [press(1.021)], { ruleset }))).toEqual(["1 W1", "0 miss"]);
    expect(verdicts(play(notes, [press(1.02)], { ruleset }))).toEqual(["0 W1", "1 miss"]);
  });

  test("a chord scores once, by its latest hit, and any miss makes it a miss", () => {
    const chord = [laneNote(1, 0), laneNote(1, 1), mine(1, 2)];
    const hit = play(chord, [press(0.9, 1), press(1.03, 0)], { ruleset });
    expect(hit).toMatchObject({ counts: { W2: 1, W3: 0, W4: 0 }, maxCombo: 2 });
    const half = play(chord, [press(1, 1)], { ruleset });
    expect(half).toMatchObject({ counts: { W1: 0, miss: 1 }, accuracy: 0, maxCombo: 0 });
    expect(verdicts(half)).toEqual(["1 W1", "0 miss"]);
  });

  test("a hold survives a release as long as its window, again and again", () => {
    const gap = (from, ms) => [release(at(from)), press(at(from + ms))];
    expect(last(hold(2), press(1), gap(100, windows.hold), gap(900, windows.hold))).toBe("held");
    expect(last(hold(2), press(1), gap(100, windows.hold + 1))).toBe("dropped");
    expect(last(hold(1), press(1), release(at(1000 - windows.hold)))).toBe("held");
    expect(last(hold(1), press(1), release(at(999 - windows.hold)))).toBe("dropped");
  });

  test("a roll needs a press within each window", () => {
    const roll = hold((2 * windows.roll) / 1000, { kind: "roll" });
    expect(last(roll, tap(1), tap(at(windows.roll)))).toBe("held");
    expect(last(roll, tap(1), tap(at(windows.roll + 1)))).toBe("dropped");
    expect(last(roll, press(1))).toBe("dropped");
  });

  test("a hold whose head is missed loses its points and no more health", () => {
    const { judge } = playLive(hold(1), [], { ruleset });
    expect(judge.counts).toMatchObject({ miss: 1, "missed-hold": 1, dropped: 0 });
    expect(judge.health).toBe(run([null], ruleset).health);
  });

  test("a lift is judged on release", () => {
    const lift = [laneNote(1, 0, { kind: "lift" })];
    expect(last(lift, press(0.9), release(1.03))).toBe("W2");
    expect(last(lift, press(1))).toBe("miss");
  });

  test("a mine goes off at a press in its window, or under a key that is down", () => {
    const fires = (...inputs) => last([mine(1)], ...inputs) === "mine";
    const edges = [-windows.mine - 1, -windows.mine, windows.mine, windows.mine + 1];
    expect(edges.map((ms) => fires(tap(at(ms))))).toEqual([false, true, true, false]);
    expect([1, 1.001].map((time) => fires(press(0), release(time)))).toEqual([false, true]);
  });

  test("a press goes to a mine only when that is nearer than the note", () => {
    const first = (time) => verdicts(play([laneNote(1), mine(1.04)], [tap(time)], { ruleset }))[0];
    expect([1.02, 1.021].map(first)).toEqual(["0 W1", "1 mine"]);
  });

  test("a fake is never judged", () => {
    expect(last([laneNote(1, 0, { kind: "fake" })], press(1))).toBeUndefined();
  });
});

test.each([
  ["stepmania", [0, 0, 0], { score: 9, accuracy: 1, rank: "AAAA", health: 0.524, combo: 3 }],
  ["stepmania", [0, 0, 30], { score: 8, accuracy: 0.8888, rank: "AAA" }],
  ["stepmania", [0, 0, 60], { score: 7, rank: "A", health: 0.52, combo: 3 }],
  ["stepmania", [0, 0, 100], { rank: "B", health: 0.516, combo: 0 }],
  ["stepmania", [0, 0, 150], { accuracy: 0.6666, rank: "D", health: 0.476 }],
  ["stepmania", times(6, () => null), { health: 0.02, failed: false }],
  ["stepmania", times(7, () => null), { health: 0, failed: true }],
  ["itg", [0, 0], { score: 10, rank: "★★★★" }],
  ["itg", [0, 30], { accuracy: 0.9, rank: "S-" }],
  ["itg", [0, 60], { accuracy: 0.7, rank: "B-" }],
  ["itg", [0, 150], { score: -1, accuracy: 0, rank: "D", health: 0.458 }],
  ["itg", times(5, () => null), { score: -60, failed: true }],
  ["fnf", [0, 0], { score: 700, accuracy: 1, rank: "SFC", health: 0.546 }],
  ["fnf", [0, 60], { score: 550, accuracy: 0.875, rank: "GFC" }],
  ["fnf", [0, 100], { score: 450, accuracy: 0.75, rank: "FC" }],
  ["fnf", [0, 120], { score: 400, accuracy: 0.5, rank: "SDCB", health: 0.483, combo: 0 }],
  ["fnf", times(9, () => null), { score: -90, rank: "SDCB", health: 0.14 }],
  ["fnf", times(10, () => null), { rank: "Clear" }],
  ["twx", [0, 20], { score: 210, accuracy: 21 / 22, rank: "SS" }],
  ["twx", [90, 120, 150, null], { accuracy: 0.25, maxCombo: 1, health: 1 }],
])("%s gives the errors %j the standing %j", (ruleset, errors, standing) => {
  expect(run(errors, ruleset)).toMatchObject(standing);
});

describe("fnf", () => {
  const options = { ruleset: "fnf" };

  test("a press takes the earliest note in its window", () => {
    const notes = [-15, 26, 45].map((ms) => laneNote(at(ms)));
    expect(verdicts(play(notes, [press(1.026)], options))[0]).toBe("0 sick");
  });

  test("each note of a chord scores", () => {
    const result = play([laneNote(1, 0), laneNote(1, 1)], [press(1, 1), press(1, 0)], options);
    expect(result).toMatchObject({ score: 700, maxCombo: 2 });
    expect(verdicts(result)).toEqual(["0 sick", "1 sick"]);
  });

  test("a hold let go before three quarters is one more miss", () => {
    const until = (time) => play(hold(1), [press(1), release(time)], options);
    expect(until(1.749)).toMatchObject({ accuracy: 0.5, score: 340, counts: { miss: 1 } });
    expect(until(1.75)).toMatchObject({ accuracy: 1, score: 350, counts: { miss: 0 } });
    expect(play(hold(1), [], options).counts.miss).toBe(1);
  });

  test("a hurt note is taken last, is a miss when hit, and is free when it passes", () => {
    const notes = [mine(1), laneNote(1.1)];
    expect(verdicts(play(notes, [press(1)], options))).toEqual(["1 bad"]);
    expect(verdicts(play(notes, [tap(1.1), tap(1.133)], options))).toEqual(["1 sick", "0 miss"]);
    expect(play(notes, [tap(1.1), tap(1.134)], options).rank).toBe("SFC");
  });
});

describe("twx", () => {
  const slide = hold(2, {
    path: [
      { time: 2, lane: 1.2 },
      { time: 3, lane: 1.5 },
    ],
    flick: "up",
  });
  const last = (...inputs) => lastGrade(slide, inputs, "twx");

  test("a slide is held by the key of any lane that it crosses", () => {
    expect(last(press(1))).toBe("tempestic");
    expect(last(press(1), release(1.5), press(1.666, 1), press(2.5, 2), release(2.6, 1))).toBe(
      "tempestic",
    );
    expect(last(press(1), release(1.5), press(1.667, 1))).toBe("miss");
    expect(last(press(1), press(1.5, 3), release(1.5))).toBe("miss");
  });

  test("a damage note scores best by passing", () => {
    const tapped = (ms) => lastGrade([mine(1)], [tap(at(ms))], "twx");
    expect([100, 101].map(tapped)).toEqual(["miss", "tempestic"]);
  });
});
