import type { GridNote } from "@rhythmkit/chart";
import type { RulesetInfo } from "../info.ts";
import type { Award, Scoring } from "../play/scoring.ts";
import type { Point } from "../units.ts";

/** What `aim` gives for a cursor that is not near the note. */
export const OUT_OF_REACH = -1;

/** How a note was caught. */
export interface Landing {
  /** 0 to 1. */
  aim: number;
  /** Milliseconds late. */
  error: number;
  /** From the note's centre to the cursor. */
  offset: Point;
}

/** A grid ruleset with its modifiers worked in. Times are milliseconds. */
export interface GridRules {
  /** How late a note can be caught. */
  late: number;
  /** How early a click counts. */
  early: number;
  /** The aim at which a note lands without waiting for a better one. */
  instantAim: number;
  /** How long the cursor may be outside a hold, all told. */
  slip: number;
  miss: Award;
  /** A rounded note as this ruleset plays it. */
  prepare(note: GridNote): GridNote;
  /** Moves the cursor to the nearest place where it is allowed. */
  confine(cursor: Point): void;
  /** From 0 to 1, or `OUT_OF_REACH`. */
  aim(note: GridNote, cursor: Point): number;
  /** How far from a hold's centre the cursor is still inside it. */
  holdReach(note: GridNote): number;
  /** The worth of a note that landed and was held for this share of its length. */
  award(note: GridNote, landing: Landing, held: number): Award;
}

/** A built-in ruleset for the grid. */
export interface GridRuleset {
  info: RulesetInfo;
  scoring: Scoring;
  rules(options: { modifiers: string[]; multiplier: number; touch: boolean }): GridRules;
}

/** What the descriptions of all grid rulesets share. */
export const GRID_INFO = {
  field: "grid",
  rates: { min: 1, max: 1 },
  looks: { scroll: "time", notes: "discs" },
  hasExScore: false,
  judgesReleases: false,
} as const satisfies Partial<RulesetInfo>;

/** On a grid every note is worth one point, and the rank goes by accuracy. */
export function gridAward(grade: string, points: number, score: number, health = 0): Award {
  const combo = grade === "miss" ? "break" : 1;
  return {
    grade,
    score,
    points,
    possible: 1,
    rankPoints: points,
    rankPossible: 1,
    exPoints: 0,
    exPossible: 0,
    health,
    combo,
    tier: 0,
  };
}
