import type { LaneChart } from "@rhythmkit/chart";
import { MIRROR } from "../grid/modifiers.ts";
import type { Looks, RulesetInfo } from "../info.ts";
import { gradeLabels } from "../labels.ts";
import type { ScoreFormula, Scoring } from "../play/scoring.ts";
import { inUnits, UNIT } from "./rules.ts";
import type { Ruleset } from "./ruleset.ts";

const FULL_HEALTH = 100;

/** A ruleset for lanes, built in or not. */
export interface LaneRuleset {
  info: RulesetInfo;
  /** Its plain data, which may depend on the chart. */
  forChart(chart: LaneChart): Ruleset;
  /** Its score, where that is no plain sum, for a chart whose perfect play has this many verdicts. */
  formula?(verdicts: number): ScoreFormula;
}

/** How a game presents its rules. */
interface Presentation {
  label?: string;
  /** For the grades from the best on, where their names will not do. */
  gradeLabels?: string[];
  looks?: Looks;
}

/** Describes a checked ruleset. */
export function laneRuleset(ruleset: Ruleset, shown: Presentation = {}): LaneRuleset {
  const { name, revision, holds, mines } = ruleset;
  const miss = { name: "miss", weight: 0, ...ruleset.miss };
  const others = [holds?.held, holds?.dropped, holds?.missed, mines?.hit];
  const outcomes = [...ruleset.grades, miss, ...others].filter((each) => typeof each === "object");
  const grades = outcomes.map((outcome) => outcome.name);
  const info: RulesetInfo = {
    name,
    label: shown.label ?? name,
    revision,
    field: "lanes",
    grades,
    gradeLabels: gradeLabels(grades, shown.gradeLabels),
    ranks: ruleset.ranks.map((rank) => rank.name),
    modifiers: [MIRROR],
    rates: { min: 0.5, max: 2 },
    looks: shown.looks ?? { scroll: "beats", notes: "arrows" },
    canFail: outcomes.some((outcome) => outcome.health),
    usesTouch: false,
    hasExScore: ruleset.ex !== undefined,
    judgesReleases: ruleset.releases !== undefined,
  };
  return { info, forChart: () => ruleset };
}

/** How a checked ruleset adds up. */
export function laneScoring(ruleset: Ruleset, formula: ScoreFormula | undefined): Scoring {
  const { grades, percentDecimals, recovery } = ruleset;
  return {
    ranks: ruleset.ranks.map(({ name, minimum = 0, worstGrade, maxComboBreaks }) => ({
      name,
      minimum,
      worstTier: worstGrade ? grades.findIndex((grade) => grade.name === worstGrade) : undefined,
      maxComboBreaks,
    })),
    startHealth: inUnits(ruleset.startHealth ?? FULL_HEALTH),
    fullHealth: inUnits(FULL_HEALTH),
    recovery: recovery && {
      ...recovery,
      leastLossFromFull: inUnits(recovery.leastLossFromFull ?? 0),
    },
    scoreUnit: UNIT,
    formula,
    // Engines need not agree on `10 ** n`, but they all read a number alike.
    accuracySteps: percentDecimals === undefined ? undefined : Number(`100e${percentDecimals}`),
    hasExScore: ruleset.ex !== undefined,
  };
}
