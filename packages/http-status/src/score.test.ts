import fc from "fast-check";
import { expect, it } from "vitest";
import { percent } from "../test/protocol.ts";
import { scoreOf } from "./score.ts";

const foreign = { ranks: ["AAA", "AA", "A"] };
const standing = (accuracy, judged = 10) => ({ accuracy, judged, score: 0, rank: "AA" });

it("keeps both decimals of the percentage, even beside a tie", () => {
  const besideTie = fc
    .tuple(fc.nat(9999), fc.constantFrom(-1e-9, 0, 1e-9))
    .map(([step, offset]) => (step + 0.5) / 10_000 + offset);
  const keeps = (accuracy, judged) => {
    const score = scoreOf(standing(accuracy, judged), foreign);
    expect(percent(score)).toBe((accuracy * 100).toFixed(2));
    expect(Number.isInteger(score.score)).toBe(true);
  };
  const judged = fc.oneof(fc.nat(9), fc.nat(2_000_000));
  fc.assert(fc.property(besideTie, judged, keeps), { numRuns: 2000 });
});

it.each([
  [1, "SSS"],
  [0.901, "SS"],
  [0.9, "S"],
  [0.8, "A"],
  [0.65, "B"],
  [0.5, "C"],
  [0.35, "D"],
  [0.2, "E"],
])("ranks %d as Beat Saber's %s when the ruleset's own names would not fit", (accuracy, rank) => {
  expect(scoreOf(standing(accuracy), foreign).rank).toBe(rank);
});

it("keeps the game's rank when all its names fit", () => {
  expect(scoreOf({ ...standing(0.92), rank: "S" }, { ranks: ["SS", "S", "D"] }).rank).toBe("S");
});
