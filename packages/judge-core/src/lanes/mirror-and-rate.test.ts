import { expect, test } from "vitest";
import { grades, laneNote, play, press, release, songAndChart } from "../../test/support.ts";
import {
  autoplay,
  createJudge,
  decodeReplay,
  encodeReplay,
  listRulesets,
  verifyReplay,
} from "../index.ts";

const slide = laneNote(2, 1, { duration: 1, flick: "left", path: [{ time: 3, lane: 0.25 }] });
const played = songAndChart([laneNote(1), slide]);

test("mirror turns lanes, slides and flicks over", () => {
  expect(createJudge(...played, { modifiers: ["mirror"] }).notes).toMatchObject([
    { lane: 3 },
    { lane: 2, flick: "right", path: [{ time: 3, lane: 2.75 }] },
  ]);
});

test.each([
  [0.5, 22],
  [1.4, 63],
  [2, 90],
])("at rate %d a window of 45 ms is %i ms of the song", (rate, edge) => {
  const gradeAt = (ms) => grades(play([laneNote(1)], [press(1 + ms / 1000)], { rate }))[0];
  expect([-edge - 1, -edge, edge, edge + 1].map(gradeAt)).toEqual(["W3", "W2", "W2", "W3"]);
});

test("the windows of holds, releases and mines stay in real time too", () => {
  const last = (note, inputs, ruleset) => grades(play([note], inputs, { ruleset, rate: 2 })).at(-1);
  const hold = laneNote(1, 0, { duration: 1 });
  const letGo = (ruleset) => (time) => last(hold, [press(1), release(time)], ruleset);
  expect([1.499, 1.5].map(letGo("stepmania"))).toEqual(["dropped", "held"]);
  expect([2.054, 2.055].map(letGo("quaver"))).toEqual(["marvelous", "perfect"]);
  const mine = laneNote(1, 0, { kind: "mine" });
  expect([1.18, 1.181].map((time) => last(mine, [press(time)]))).toEqual(["mine", undefined]);
});

test.each(listRulesets("lanes"))("a replay under $name keeps both", ({ name, revision }) => {
  const options = { ruleset: name, modifiers: ["mirror"], rate: 4 / 3 };
  const bytes = encodeReplay(...played, autoplay(...played, options), options);
  const verified = verifyReplay(...played, bytes);
  expect(verified.result.accuracy).toBe(1);
  expect(verified.options).toEqual({ ...options, rate: 1.333, revision, touch: false });
  expect(createJudge(...played, verified.options).rate).toBe(1.333);
});

test("a play at the normal rate is stored in the layout that every release reads", () => {
  const versionAt = (rate) => decodeReplay(encodeReplay(...played, [], { rate })).version;
  expect([1, 1.5].map(versionAt)).toEqual([1, 2]);
});
