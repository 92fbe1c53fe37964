import { expect, test } from "vitest";
import { Verdicts } from "./verdicts.ts";

const hit = { type: "hit", note: 0, time: 1, grade: "perfect", error: 0 };
const miss = { type: "miss", note: 0, time: 1.1, grade: "miss" };

test("a late input turns a miss into a hit", () => {
  const verdicts = new Verdicts();
  verdicts.take([miss]);
  expect(verdicts.take([{ type: "rewind", undone: [miss] }, hit])).toMatchObject([
    { state: "hit" },
  ]);
  expect(verdicts.recent).toMatchObject([{ grade: "perfect" }]);
});

test("a hit that is judged again is not news", () => {
  const verdicts = new Verdicts();
  verdicts.take([hit]);
  expect(verdicts.take([{ type: "rewind", undone: [hit] }, hit])).toEqual([]);
  expect(verdicts.states.get(0)).toBe("hit");
});

test("a lane hold stays on screen after its head is hit", () => {
  const verdicts = new Verdicts();
  verdicts.take([hit, { ...hit, type: "hold-start" }]);
  expect(verdicts.states.get(0)).toBe("holding");
  verdicts.take([{ type: "hold-end", note: 0, time: 2, held: false }]);
  expect(verdicts.states.get(0)).toBe("missed");
});
