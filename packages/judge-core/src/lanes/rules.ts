import type { Play } from "../play/play.ts";
import type { Award } from "../play/scoring.ts";
import type { Grade, NamedOutcome, Outcome, ReleaseRules, Ruleset } from "./ruleset.ts";

/** Weights, scores and health are added up in whole thousandths, so that thresholds are exact. */
export const UNIT = 1000;

/** A `Ruleset` ready to judge by, with defaults filled in and windows in whole song milliseconds. */
export interface LaneRules {
  /** One for each grade, best first. */
  hits: Award[];
  miss: Award;
  /** One for each grade: for plain taps, and for all other notes. */
  windows: { plain: number[]; others: number[] };
  /** The best grade as it is given within the EX window. */
  exact: { window: number; award: Award } | undefined;
  earlyMiss: number;
  picksEarliest: boolean;
  locksNotes: boolean;
  joinsStacks: boolean;
  scoresChordsOnce: boolean;
  countsChordNotes: boolean;
  holds: {
    window: number;
    rollWindow: number | undefined;
    safeAfter: number;
    held: Award | undefined;
    dropped: Award | undefined;
    missed: Award | undefined;
  };
  releases: Releases | undefined;
  mines: {
    areIgnored: boolean;
    window: number;
    firesWhenHeld: boolean;
    firesWhenNear: boolean;
    hit: Award;
    avoided: Award | undefined;
  };
}

/** `ReleaseRules`, ready to judge by. */
export interface Releases {
  windows: number[];
  overheld: Award;
  secondChance: { best: Award; missWindow: number } | undefined;
}

/** What the notes of a lane play need from it. */
export type LaneContext = Play & { readonly rules: LaneRules };

/** A weight, score or health in `UNIT`s. */
export const inUnits = (value: number) => Math.round(value * UNIT);

/** `best` is what the verdict could have been worth. */
function toAward(outcome: NamedOutcome, best: Outcome | undefined): Award {
  return {
    grade: outcome.name,
    score: inUnits(outcome.score ?? outcome.weight),
    points: inUnits(outcome.weight),
    possible: inUnits(best?.weight ?? 0),
    rankPoints: inUnits(outcome.rankWeight ?? outcome.weight),
    rankPossible: inUnits(best?.rankWeight ?? best?.weight ?? 0),
    exPoints: inUnits(outcome.exWeight ?? 0),
    exPossible: inUnits(best?.exWeight ?? 0),
    health: inUnits(outcome.health ?? 0),
    combo: 0,
    tier: 0,
  };
}

/** Breaks the combo, and counts for nothing else. */
export const COMBO_BREAK: Award = {
  ...toAward({ name: "", weight: 0 }, undefined),
  combo: "break",
};

function windowsFor(ruleset: Ruleset, lanes: number, notes: "plain" | "others"): number[] {
  const override = ruleset.overrides?.find(
    (rule) => (rule.lanes?.includes(lanes) ?? true) && (rule.notes ?? notes) === notes,
  );
  return override?.windows ?? ruleset.grades.map(({ window }) => window);
}

/** The rules of a checked ruleset for a chart of this many lanes, played at this rate. */
export function laneRules(ruleset: Ruleset, lanes: number, rate: number): LaneRules {
  // In thousandths, since 45 × 1.4 would come to just under 63.
  const inSongTime = (window: number) => Math.floor((window * inUnits(rate)) / UNIT);
  const { grades, ex } = ruleset;
  const best = { ...(grades[0] as Grade), exWeight: ex?.weight };
  const toHit = (grade: Grade, tier: number): Award => ({
    ...toAward(grade, best),
    combo: grade.breaksCombo ? "break" : 1,
    tier,
  });
  const hits = grades.map(toHit);
  const miss: Award = {
    ...toAward({ name: "miss", weight: 0, ...ruleset.miss }, best),
    combo: "break",
    tier: grades.length,
  };
  const resolve = (outcome: NamedOutcome | "best" | "miss" | undefined, most?: Outcome) => {
    if (outcome === "best") return toHit(best, 0);
    if (outcome === "miss") return miss;
    return outcome && toAward(outcome, most);
  };
  const named = (name?: string) => hits.find(({ grade }) => grade === name) ?? miss;
  const toReleases = ({ windows, overheld, secondChance }: ReleaseRules): Releases => ({
    windows: windows.map(inSongTime),
    overheld: named(overheld),
    secondChance: secondChance && {
      best: named(secondChance.grade),
      missWindow: inSongTime(secondChance.missWindow),
    },
  });

  const plain = windowsFor(ruleset, lanes, "plain");
  const others = windowsFor(ruleset, lanes, "others");
  const widest = Math.max(...plain, ...others);
  const holds = ruleset.holds ?? { window: widest, dropped: "miss" };
  const mines = ruleset.mines ?? { window: widest, hit: "miss" };
  const held = holds.held === "best" ? best : holds.held;
  return {
    hits,
    miss,
    windows: { plain: plain.map(inSongTime), others: others.map(inSongTime) },
    exact: ex && { window: inSongTime(ex.window), award: toHit(best, 0) },
    earlyMiss: inSongTime(ruleset.earlyMiss ?? 0),
    picksEarliest: ruleset.pick === "earliest",
    locksNotes: ruleset.noteLock ?? false,
    joinsStacks: ruleset.stacks === "together",
    scoresChordsOnce: ruleset.chords === "once",
    countsChordNotes: ruleset.chordCombo === "each",
    holds: {
      window: inSongTime(holds.window),
      rollWindow: holds.rollWindow && inSongTime(holds.rollWindow),
      safeAfter: holds.safeAfter ?? 1,
      held: resolve(holds.held, held),
      dropped: resolve(holds.dropped ?? "miss", held),
      missed: resolve(holds.missed, held),
    },
    releases: ruleset.releases && toReleases(ruleset.releases),
    mines: {
      areIgnored: ruleset.ignoresMines ?? false,
      window: inSongTime(mines.window),
      firesWhenHeld: mines.firesWhenHeld ?? false,
      firesWhenNear: mines.firesWhenNear ?? false,
      hit: resolve(mines.hit, mines.avoided && best) as Award,
      avoided: resolve(mines.avoided),
    },
  };
}

/** The award for being this many milliseconds off, unless that is outside all of `windows`. */
export function awardFor(rules: LaneRules, windows: number[], error: number): Award | undefined {
  const away = Math.abs(error);
  const tier = windows.findIndex((window) => away <= window);
  if (tier === 0 && rules.exact && away <= rules.exact.window) return rules.exact.award;
  return rules.hits[tier];
}
