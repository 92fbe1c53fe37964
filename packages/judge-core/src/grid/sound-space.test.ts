import { expect, test } from "vitest";
import { grades, gridNote, move, play, playLive, times } from "../../test/support.ts";

const options = { ruleset: "sound-space" };
const gradeOf = (note, ...inputs) => grades(play([note], inputs, options))[0];

/** One note a second under a resting cursor: "x" is hit and "." is missed. */
const pattern = (text) => [...text].map((mark, index) => gridNote(index, mark === "x" ? 1 : 0));

test("the window runs from the note's time to 55 ms after", () => {
  const visit = (time) => gradeOf(gridNote(1, 0, 0), move(time, 0, 0), move(time, 2, 2));
  expect([0.999, 1, 1.055, 1.056].map(visit)).toEqual(["miss", "hit", "hit", "miss"]);
});

test("the hitbox is a square around the true position", () => {
  const off = (x, y) => gradeOf(gridNote(1, 0.25, 0.5), move(0, 0.25 + x / 1024, 0.5 + y / 1024));
  expect([off(582, -582), off(583, 0), off(0, -583)]).toEqual(["hit", "miss", "miss"]);
});

test("the cursor stops at its limit", () => {
  const reach = (x) => gradeOf(gridNote(1, x, 1), move(0, x, 1));
  expect([-0.936, -0.939, 2.936, 2.939].map(reach)).toEqual(["hit", "miss", "hit", "miss"]);
});

test("sizes, holds and clicks mean nothing", () => {
  const note = gridNote(1, 1, 1, { duration: 2, size: 9, click: true });
  expect(playLive([note], [], options).judge.notes).toEqual([gridNote(1)]);
});

test.each([
  ["x".repeat(10), 500],
  ["x".repeat(11), 600],
  [`${"x".repeat(25)}.${"x".repeat(11)}`, 500 + 1000 + 750 + 1000 + 150],
  ["x".repeat(100), 500 * (1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 8 + 8)],
])("the multiplier makes %s worth %i", (text, score) => {
  expect(play(pattern(text), [], options).score).toBe(score);
});

test.each([
  ["xxxx....", 0.2],
  ["....xx.", 0.2],
  ["....x", 0.3],
  [".....xx", 0],
])("health after %s is %f", (text, health) => {
  expect(playLive(pattern(text), [], options).judge).toMatchObject({ health, failed: !health });
});

test("ranks go by the share of hits", () => {
  const rank = (hits) =>
    play(
      times(100, (at) => gridNote(at, at < hits ? 1 : 0)),
      [],
      options,
    ).rank;
  const ranks = [100, 99, 98, 97, 95, 94, 90, 89, 85, 84, 80, 79].map(rank);
  expect(ranks.join(" ")).toBe("SS S S A A B B C C D D F");
});
