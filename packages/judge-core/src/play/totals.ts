import { clamp } from "../units.ts";

/** What one verdict adds to a play. */
export interface Award {
  /** Its key in `counts`. */
  grade: string;
  score: number;
  /** Accuracy is the sum of `points` over the sum of `possible`. */
  points: number;
  possible: number;
  /** The same for the rank. */
  rankPoints: number;
  rankPossible: number;
  health: number;
  combo: "add" | "keep" | "break";
  /** The place of a note's grade, from 0 for the best. */
  tier: number;
}

/** A rank and its conditions. */
export interface RankRule {
  name: string;
  minimum: number;
  worstTier?: number;
  maxComboBreaks?: number;
}

/** How a ruleset adds awards up. */
export interface Scoring {
  /** Best first. The last has no conditions. */
  ranks: RankRule[];
  startHealth: number;
  fullHealth: number;
  /** Awards count in these fractions of a point of score. Defaults to 1. */
  scoreUnit?: number;
  /** Accuracy is cut down to a whole number of steps, of which this many make 1. */
  accuracySteps?: number;
  /** A score multiplier that rises with hits, and falls by one as the combo breaks. */
  streak?: { max: number; hitsPerStep: number };
}

/** The sums of a play. They are never changed in place, so an older one can be gone back to. */
export interface Totals {
  score: number;
  points: number;
  possible: number;
  rankPoints: number;
  rankPossible: number;
  health: number;
  combo: number;
  maxCombo: number;
  comboBreaks: number;
  worstTier: number;
  multiplier: number;
  hitsTowardsStep: number;
}

/** The totals before any verdict. */
export function startTotals({ startHealth }: Scoring): Totals {
  return {
    score: 0,
    points: 0,
    possible: 0,
    rankPoints: 0,
    rankPossible: 0,
    health: startHealth,
    combo: 0,
    maxCombo: 0,
    comboBreaks: 0,
    worstTier: 0,
    multiplier: 1,
    hitsTowardsStep: 0,
  };
}

/** The totals after one more verdict. */
export function addAward(totals: Totals, award: Award, { fullHealth, streak }: Scoring): Totals {
  let { combo, comboBreaks, multiplier, hitsTowardsStep } = totals;
  if (award.combo === "add") {
    combo++;
    if (streak && ++hitsTowardsStep === streak.hitsPerStep) {
      multiplier = Math.min(multiplier + 1, streak.max);
      hitsTowardsStep = 0;
    }
  } else if (award.combo === "break") {
    combo = 0;
    comboBreaks++;
    multiplier = Math.max(multiplier - 1, 1);
    hitsTowardsStep = 0;
  }
  return {
    score: totals.score + award.score * totals.multiplier,
    points: totals.points + award.points,
    possible: totals.possible + award.possible,
    rankPoints: totals.rankPoints + award.rankPoints,
    rankPossible: totals.rankPossible + award.rankPossible,
    health: totals.health === 0 ? 0 : clamp(totals.health + award.health, 0, fullHealth),
    combo,
    maxCombo: Math.max(totals.maxCombo, combo),
    comboBreaks,
    worstTier: Math.max(totals.worstTier, award.tier),
    multiplier,
    hitsTowardsStep,
  };
}

/** From 0 to 1. Before any point is on offer it is 1, unless a mine has already cost some. */
function share(points: number, possible: number, steps?: number): number {
  if (points >= possible) return 1;
  if (points <= 0) return 0;
  return steps ? Math.floor((points * steps) / possible) / steps : points / possible;
}

/** The accuracy, from 0 to 1. */
export function accuracyOf({ points, possible }: Totals, { accuracySteps }: Scoring): number {
  return share(points, possible, accuracySteps);
}

/** The best rank whose conditions hold. */
export function rankOf(totals: Totals, { ranks }: Scoring): string {
  const reached = share(totals.rankPoints, totals.rankPossible);
  const earned = ({ minimum, worstTier = Infinity, maxComboBreaks = Infinity }: RankRule) =>
    reached >= minimum && totals.worstTier <= worstTier && totals.comboBreaks <= maxComboBreaks;
  return (ranks.find(earned) as RankRule).name;
}
