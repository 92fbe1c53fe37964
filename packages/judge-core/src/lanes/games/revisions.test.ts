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
} from "../../../test/support.ts";
import { TWX_RULESET } from "../../index.ts";

const hits = (count) => times(count, () => 0);

test.each(["stepmania", "itg"])("under %s each note of a chord adds to the combo", (ruleset) => {
  const notes = [laneNote(1, 0), laneNote(1, 1), laneNote(1, 2), laneNote(2)];
  const inputs = notes.map(({ time, lane }) => tap(time, lane));
  const { judge } = playLive(notes, inputs, { ruleset });
  expect(judge).toMatchObject({ maxCombo: 4, total: 4, isFullCombo: true, counts: { W1: 2 } });
  expect(play(notes, inputs, { ruleset, revision: 1 }).maxCombo).toBe(2);
});

test.each([
  ["stepmania", "a miss and four W1", [null, ...hits(4)], 0.452, 0.42],
  ["stepmania", "a miss and five W1", [null, ...hits(5)], 0.46, 0.428],
  ["stepmania", "a miss, four W4 and a W1", [null, 100, 100, 100, 100, 0], 0.428, 0.428],
  ["stepmania", "two misses and five W1", [null, null, ...hits(5)], 0.38, 0.348],
  ["stepmania", "a miss on a full bar", [...hits(70), null], 0.92, 0.9],
  ["itg", "two misses and nine W1", [null, null, ...hits(9)], 0.372, 0.3],
  ["itg", "three misses and ten W1", [null, null, null, ...hits(10)], 0.28, 0.208],
  ["itg", "a W5 on a full bar", [...hits(70), 150], 0.95, 0.9],
])("life under %s after %s", (ruleset, _, errors, first, second) => {
  expect(run(errors, ruleset, { revision: 1 }).health).toBe(first);
  expect(run(errors, ruleset).health).toBe(second);
});

describe("the EX score", () => {
  test.each([
    [[15, -15], 1],
    [[16], 0.8571],
    [[0, 30, 60, 120, null], 0.3714],
  ])("for the errors %j is %d", (errors, exScore) => {
    const judge = run(errors, "itg");
    expect([judge.exScore, judge.finish().exScore]).toEqual([exScore, exScore]);
  });

  test("counts 1 for a hold and −1 for a mine", () => {
    const notes = [laneNote(1, 0, { duration: 1 }), laneNote(1.5, 0, { kind: "mine" })];
    expect(play(notes, [press(1)], { ruleset: "itg" }).exScore).toBe(0.7777);
  });

  test("is absent under other rules", () => {
    expect(run([0], "stepmania").finish()).not.toHaveProperty("exScore");
    expect(run([0], "itg", { revision: 1 }).finish()).not.toHaveProperty("exScore");
  });
});

describe("twx", () => {
  const twx = { ruleset: "twx" };
  const stack = [laneNote(1), laneNote(1, 0, { flick: "up" }), laneNote(1, 0, { duration: 1 })];

  test("a plain tap has the wide windows, but not in revision 1 or in TWX_RULESET", () => {
    const gradeUnder = (options) => grades(play([laneNote(1)], [press(1.11)], options))[0];
    const each = [twx, { ...twx, revision: 1 }, { ruleset: TWX_RULESET }];
    expect(each.map(gradeUnder)).toEqual(["great", "bad", "bad"]);
  });

  test("one press takes a whole stack, and leaves a mine in it", () => {
    const notes = [laneNote(1, 0, { kind: "mine" }), ...stack];
    expect(play(notes, [press(1.005), release(2)], twx).accuracy).toBe(1);
    expect(play(notes, [press(1), press(1), press(1), release(2)], twx).accuracy).toBe(1);
    expect(play(notes, [press(1), release(2)], { ...twx, revision: 1 }).counts.miss).toBe(3);
  });

  test("a finger for each note of a stack does not take the next note", () => {
    const notes = [laneNote(1), laneNote(1), laneNote(1.1)];
    const result = play(notes, [press(1), press(1.02), press(1.1)], twx);
    expect(verdicts(result)).toEqual(["0 tempestic", "1 tempestic", "2 tempestic"]);
  });
});
