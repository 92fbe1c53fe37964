import { clamp } from "@rhythmkit/chart/format";
import type { Award, RankRule, Scoring, Totals } from "./scoring.ts";

/** The totals before any verdict. */
export function startTotals({ startHealth }: Scoring): Totals {
  return {
    score: 0,
    points: 0,
    possible: 0,
    rankPoints: 0,
    rankPossible: 0,
    exPoints: 0,
    exPossible: 0,
    health: startHealth,
    healthWait: 0,
    combo: 0,
    maxCombo: 0,
    comboBreaks: 0,
    worstTier: 0,
    multiplier: 1,
    hitsTowardsStep: 0,
    formulaCounter: 0,
  };
}

/** The totals after one more verdict. */
export function addAward(before: Totals, award: Award, scoring: Scoring): Totals {
  const totals = { ...before };
  totals.points += award.points;
  totals.possible += award.possible;
  totals.rankPoints += award.rankPoints;
  totals.rankPossible += award.rankPossible;
  totals.exPoints += award.exPoints;
  totals.exPossible += award.exPossible;
  totals.worstTier = Math.max(totals.worstTier, award.tier);
  addToCombo(totals, award, scoring);
  addToHealth(totals, award, scoring);

  const { formula } = scoring;
  if (formula?.count) totals.formulaCounter = formula.count(totals.formulaCounter, award);
  if (formula) totals.score += formula.earn(award, totals.combo, totals.formulaCounter);
  else totals.score += award.score * before.multiplier;
  return totals;
}

function addToCombo(totals: Totals, { combo }: Award, { streak }: Scoring): void {
  if (combo === "break") {
    totals.combo = 0;
    totals.comboBreaks++;
    totals.multiplier = Math.max(totals.multiplier - 1, 1);
    totals.hitsTowardsStep = 0;
    return;
  }
  totals.combo += combo;
  totals.maxCombo = Math.max(totals.maxCombo, totals.combo);
  totals.hitsTowardsStep += combo;
  if (totals.hitsTowardsStep === streak?.hitsPerStep) {
    totals.multiplier = Math.min(totals.multiplier + 1, streak.max);
    totals.hitsTowardsStep = 0;
  }
}

function addToHealth(totals: Totals, award: Award, { fullHealth, recovery }: Scoring): void {
  if (totals.health === 0) return;
  let change = award.health;
  if (recovery && change < 0) {
    if (totals.health === fullHealth) change = Math.min(change, -recovery.leastLossFromFull);
    totals.healthWait = Math.min(totals.healthWait + recovery.wait, recovery.maxWait);
  } else if (totals.healthWait > 0) {
    totals.healthWait--;
    if (totals.healthWait > 0) change = 0;
  }
  totals.health = clamp(totals.health + change, 0, fullHealth);
}

/** The score as it is shown. */
export function scoreOf(totals: Totals, { formula, scoreUnit = 1 }: Scoring): number {
  return formula ? formula.show(totals) : totals.score / scoreUnit;
}

/** The EX score, from 0 to 1. */
export function exScoreOf({ exPoints, exPossible }: Totals, { accuracySteps }: Scoring): number {
  return share(exPoints, exPossible, accuracySteps);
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
