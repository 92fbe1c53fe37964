import { clamp } from "@rhythmkit/chart/format";
import { log2, power } from "../../exact-math.ts";
import type { ScoreFormula } from "../../play/scoring.ts";
import { UNIT } from "../rules.ts";
import type { Ruleset } from "../ruleset.ts";

const PERFECT = 305;
const GREAT = 300;

/** osu!mania as lazer plays it, at an overall difficulty from 0 to 10. It has no health here. */
export function osuMania(difficulty = 5): Ruleset {
  // In tenths, so that difficulty 9 gives exactly 15.
  const perfect = difficulty <= 5 ? 224 - 6 * difficulty : 249 - 11 * difficulty;
  const narrowed = (widest: number) => Math.floor(widest - 3 * difficulty);
  const forRelease = (window: number) => 1.5 * (window + 0.5);
  const grades = [
    { name: "perfect", window: Math.floor(perfect / 10), weight: PERFECT },
    { name: "great", window: narrowed(64), weight: GREAT },
    { name: "good", window: narrowed(97), weight: 200 },
    { name: "ok", window: narrowed(127), weight: 100 },
    { name: "meh", window: narrowed(151), weight: 50 },
  ];
  const earlyMiss = narrowed(188);
  return {
    name: "osu-mania",
    revision: 1,
    grades,
    earlyMiss,
    pick: "earliest",
    noteLock: true,
    releases: {
      windows: grades.map(({ window }) => forRelease(window)),
      secondChance: { grade: "meh", missWindow: forRelease(earlyMiss) },
    },
    ignoresMines: true,
    ranks: [
      { name: "SS", worstGrade: "great" },
      { name: "S", minimum: 0.95 },
      { name: "A", minimum: 0.9 },
      { name: "B", minimum: 0.8 },
      { name: "C", minimum: 0.7 },
      { name: "D" },
    ],
  };
}

const forCombo = (weight: number, combo: number) =>
  Math.min(weight, GREAT) * (log2(clamp(combo, 2, 400)) / 2);

/** Out of a million: 15% for the combo, and 85% for accuracy. */
export function osuManiaScore(verdicts: number): ScoreFormula {
  let best = 0;
  for (let combo = 1; combo <= verdicts; combo++) best += forCombo(PERFECT, combo);
  return {
    earn: (award, combo) => forCombo(award.points / UNIT, combo),
    show({ score, points, possible }) {
      if (possible === 0) return 0;
      const accuracy = points / possible;
      const judged = possible / (PERFECT * UNIT * verdicts);
      const forAccuracy = power(accuracy, 2 + 2 * accuracy) * judged;
      return Math.round(150_000 * (score / best) + 850_000 * forAccuracy);
    },
  };
}
