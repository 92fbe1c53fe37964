import type { Award, Scoring } from "../play/totals.ts";
import type { RulesetInfo } from "../types.ts";
import type { Grade, NamedOutcome, Outcome, Ruleset } from "./ruleset.ts";

/** Weights, scores and health are added up in whole thousandths, so that thresholds are exact. */
const UNIT = 1000;
const FULL_HEALTH = 100;

/** A `Ruleset` ready to judge by, with defaults filled in and windows in whole milliseconds. */
export interface LaneRules {
  /** One for each grade, best first. */
  hits: Award[];
  miss: Award;
  /** One for each grade: for plain taps, and for all other notes. */
  windows: { plain: number[]; others: number[] };
  picksEarliest: boolean;
  scoresChordsOnce: boolean;
  holds: {
    window: number;
    rollWindow: number | undefined;
    safeAfter: number;
    held: Award | undefined;
    dropped: Award | undefined;
    missed: Award | undefined;
  };
  mines: { window: number; firesWhenHeld: boolean; hit: Award; avoided: Award | undefined };
}

const inUnits = (value: number) => Math.round(value * UNIT);

/** `best` is what the verdict could have been worth. */
function toAward(outcome: NamedOutcome, best: Outcome | undefined): Award {
  return {
    grade: outcome.name,
    score: inUnits(outcome.score ?? outcome.weight),
    points: inUnits(outcome.weight),
    possible: inUnits(best?.weight ?? 0),
    rankPoints: inUnits(outcome.rankWeight ?? outcome.weight),
    rankPossible: inUnits(best?.rankWeight ?? best?.weight ?? 0),
    health: inUnits(outcome.health ?? 0),
    combo: "keep",
    tier: 0,
  };
}

function windowsFor(ruleset: Ruleset, lanes: number, notes: "plain" | "others"): number[] {
  const override = ruleset.overrides?.find(
    (rule) => (rule.lanes?.includes(lanes) ?? true) && (rule.notes ?? notes) === notes,
  );
  return (override?.windows ?? ruleset.grades.map(({ window }) => window)).map(Math.floor);
}

/** The rules of a checked ruleset for a chart of this many lanes. */
export function laneRules(ruleset: Ruleset, lanes: number): LaneRules {
  const { grades } = ruleset;
  const best = grades[0] as Grade;
  const hits = grades.map(
    (grade, tier): Award => ({
      ...toAward(grade, best),
      combo: grade.breaksCombo ? "break" : "add",
      tier,
    }),
  );
  const miss: Award = {
    ...toAward({ name: "miss", weight: 0, ...ruleset.miss }, best),
    combo: "break",
    tier: grades.length,
  };
  const resolve = (outcome: NamedOutcome | "best" | "miss" | undefined, most?: Outcome) => {
    if (typeof outcome === "object") return toAward(outcome, most);
    return outcome && (outcome === "best" ? hits[0] : miss);
  };

  const windows = {
    plain: windowsFor(ruleset, lanes, "plain"),
    others: windowsFor(ruleset, lanes, "others"),
  };
  const widest = Math.max(...windows.plain, ...windows.others);
  const holds = ruleset.holds ?? { window: widest, dropped: "miss" };
  const mines = ruleset.mines ?? { window: widest, hit: "miss" };
  const held = holds.held === "best" ? best : holds.held;
  return {
    hits,
    miss,
    windows,
    picksEarliest: ruleset.pick === "earliest",
    scoresChordsOnce: ruleset.chords === "once",
    holds: {
      window: Math.floor(holds.window),
      rollWindow: holds.rollWindow && Math.floor(holds.rollWindow),
      safeAfter: holds.safeAfter ?? 1,
      held: resolve(holds.held, held),
      dropped: resolve(holds.dropped ?? "miss", held),
      missed: resolve(holds.missed, held),
    },
    mines: {
      window: Math.floor(mines.window),
      firesWhenHeld: mines.firesWhenHeld ?? false,
      hit: resolve(mines.hit, mines.avoided && best) as Award,
      avoided: resolve(mines.avoided),
    },
  };
}

/** How a checked ruleset adds up. */
export function laneScoring(ruleset: Ruleset): Scoring {
  const { grades, percentDecimals } = ruleset;
  return {
    ranks: ruleset.ranks.map(({ name, minimum = 0, worstGrade, maxComboBreaks }) => ({
      name,
      minimum,
      worstTier: worstGrade ? grades.findIndex((grade) => grade.name === worstGrade) : undefined,
      maxComboBreaks,
    })),
    startHealth: inUnits(ruleset.startHealth ?? FULL_HEALTH),
    fullHealth: inUnits(FULL_HEALTH),
    scoreUnit: UNIT,
    accuracySteps: percentDecimals === undefined ? undefined : Number(`100e${percentDecimals}`),
  };
}

/** What a menu shows of a checked ruleset. */
export function laneInfo(ruleset: Ruleset): RulesetInfo {
  const { name, revision, grades, holds, mines } = ruleset;
  const miss = { name: "miss", weight: 0, ...ruleset.miss };
  const outcomes = [...grades, miss, holds?.held, holds?.dropped, holds?.missed, mines?.hit].filter(
    (outcome) => typeof outcome === "object",
  );
  return {
    name,
    revision,
    field: "lanes",
    grades: outcomes.map((outcome) => outcome.name),
    ranks: ruleset.ranks.map((rank) => rank.name),
    modifiers: [],
    canFail: outcomes.some((outcome) => outcome.health),
  };
}
