import { expect, test } from "vitest";
import { VisibleNotes } from "./visible.ts";

/** How many notes are looked at in ten seconds of frames, at ten notes a second. */
function looksFor(count) {
  const visible = new VisibleNotes(Array.from({ length: count }, (_, index) => index / 10));
  let looks = 0;
  for (let now = 0; now < 10; now += 1 / 60) {
    visible.update(
      (time) => ++looks && time < now + 1,
      (time) => ++looks && time < now,
    );
  }
  return looks;
}

test("the work of a frame does not depend on the size of the chart", () => {
  expect(looksFor(100_000)).toBe(looksFor(200));
});

test("a long hold stays while later notes come and go", () => {
  const ends = [100, 1, 2, 3];
  const shown = new VisibleNotes(ends).update(
    () => true,
    (end) => end < 2.5,
  );
  expect(shown.map(({ index }) => index)).toEqual([0, 3]);
});

test("a pile at one instant is cut off", () => {
  const visible = new VisibleNotes(Array(50_000).fill(0));
  expect(
    visible.update(
      () => true,
      () => false,
    ),
  ).toHaveLength(600);
});
