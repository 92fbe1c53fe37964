import type { RulesetInfo, Standing } from "@rhythmkit/judge-core";
import type { PerformanceStatus, Rank } from "./status.ts";

/**
 * Overlays divide one whole number by another to get the accuracy. For that to be right to 0.01%
 * from the first note on, a note must be worth this much; no game's own score is that fine.
 */
const NOTE_POINTS = 10_000;

/** Beat Saber gives each rank strictly above its share. */
const THRESHOLDS: [Rank, number][] = [
  ["SS", 0.9],
  ["S", 0.8],
  ["A", 0.65],
  ["B", 0.5],
  ["C", 0.35],
  ["D", 0.2],
];

type Score = Pick<PerformanceStatus, "rawScore" | "score" | "currentMaxScore" | "rank">;

/** The score of a flawless play. Even a chart of nothing but mines has something to lose. */
export function maxScore(notes: number): number {
  return Math.max(notes, 1) * NOTE_POINTS;
}

/** A standing in the protocol's terms. */
export function scoreOf(standing: Standing, ruleset: RulesetInfo): Score {
  const { accuracy, judged } = standing;
  const rawScore = Math.round(standing.score);
  if (judged === 0 && accuracy === 1) return { rawScore, score: 0, currentMaxScore: 0, rank: "E" };
  const currentMaxScore = maxScore(judged);
  const score = shareOf(currentMaxScore, accuracy);
  return { rawScore, score, currentMaxScore, rank: rankOf(standing, ruleset) };
}

/** As in Beat Saber, SSS is not counted as within reach. */
export function bestRank(ruleset: RulesetInfo): Rank {
  return sharesRankNames(ruleset) ? (ruleset.ranks[0] as Rank) : "SS";
}

/** The nearest whole score that shows as the same percentage: rounding twice could tip a digit. */
function shareOf(maximum: number, accuracy: number): number {
  const shown = (share: number) => Number((share * 100).toFixed(2));
  const nearest = Math.round(accuracy * maximum);
  return nearest + Math.sign(shown(accuracy) - shown(nearest / maximum));
}

function rankOf({ accuracy, rank }: Standing, ruleset: RulesetInfo): Rank {
  if (sharesRankNames(ruleset)) return rank as Rank;
  if (accuracy === 1) return "SSS";
  return THRESHOLDS.find(([, share]) => accuracy > share)?.[0] ?? "E";
}

function sharesRankNames({ ranks }: RulesetInfo): boolean {
  return ranks.every((rank) => /^(S{1,3}|[A-E])$/.test(rank));
}
