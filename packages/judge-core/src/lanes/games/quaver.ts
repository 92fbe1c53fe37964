import { clamp } from "@rhythmkit/chart/format";
import type { ScoreFormula } from "../../play/scoring.ts";
import { UNIT } from "../rules.ts";
import type { Ruleset } from "../ruleset.ts";

const MARVELOUS = 100;
const TOP_SCORE = 1_000_000;
const TOP_COUNTER = 150;
const COUNTER_LOSSES = new Map([
  ["good", -10],
  ["miss", -20],
]);

/** Quaver with its standard windows. */
export const QUAVER: Ruleset = {
  name: "quaver",
  revision: 1,
  grades: [
    { name: "marvelous", window: 18, weight: 100, score: MARVELOUS, health: 0.5 },
    { name: "perfect", window: 43, weight: 98.25, score: 50, health: 0.4 },
    { name: "great", window: 76, weight: 65, score: 25, health: 0.2 },
    { name: "good", window: 106, weight: 25, score: 10, health: -3 },
    { name: "okay", window: 127, weight: -100, score: 5, health: -4.5 },
  ],
  miss: { weight: -50, score: 0, health: -6 },
  earlyMiss: 164,
  pick: "earliest",
  // 1.5 times as wide. A release is never `okay`, so `good` has that window too.
  releases: { windows: [27, 64.5, 114, 190.5], overheld: "good" },
  mines: { window: 18, firesWhenNear: true, hit: "miss" },
  ranks: [
    { name: "X", minimum: 1 },
    { name: "SS", minimum: 0.99 },
    { name: "S", minimum: 0.95 },
    { name: "A", minimum: 0.9 },
    { name: "B", minimum: 0.8 },
    { name: "C", minimum: 0.7 },
    { name: "D" },
  ],
};

const bonusAt = (counter: number) => 10 * Math.floor(counter / 10);

/** Out of a million: each verdict's points, and a bonus that rises with clean hits. */
export function quaverScore(verdicts: number): ScoreFormula {
  let best = 0;
  for (let hits = 1; hits <= verdicts; hits++) {
    best += MARVELOUS + bonusAt(Math.min(hits, TOP_COUNTER));
  }
  return {
    count: (counter, { grade }) =>
      clamp(counter + (COUNTER_LOSSES.get(grade) ?? 1), 0, TOP_COUNTER),
    earn: (award, _combo, counter) => award.score / UNIT + bonusAt(counter),
    // A mine is a verdict that a perfect play does not have, and it too earns the bonus.
    show: ({ score }) => (best === 0 ? 0 : Math.floor((TOP_SCORE * Math.min(score, best)) / best)),
  };
}
