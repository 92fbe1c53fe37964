/** What one verdict adds to a play. */
export interface Award {
  /** Its key in `counts`. An empty one is not counted. */
  grade: string;
  score: number;
  /** Accuracy is the sum of `points` over the sum of `possible`. */
  points: number;
  possible: number;
  /** The same for the rank. */
  rankPoints: number;
  rankPossible: number;
  /** The same for the EX score. */
  exPoints: number;
  exPossible: number;
  health: number;
  /** How much it adds to the combo, unless it breaks it. */
  combo: number | "break";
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

/** Health that waits after a loss. */
export interface Recovery {
  wait: number;
  maxWait: number;
  leastLossFromFull: number;
}

/** A score that is not the plain sum of the awards' own. */
export interface ScoreFormula {
  /** Moves a counter that is the formula's own, and starts at 0. */
  count?(counter: number, award: Award): number;
  /** What a verdict adds to `score`, given the combo and the counter after it. */
  earn(award: Award, combo: number, counter: number): number;
  /** The score that is shown. */
  show(totals: Totals): number;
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
  formula?: ScoreFormula;
  recovery?: Recovery;
  hasExScore?: boolean;
}

/** The sums of a play. They are never changed in place, so an older one can be gone back to. */
export interface Totals {
  score: number;
  points: number;
  possible: number;
  rankPoints: number;
  rankPossible: number;
  exPoints: number;
  exPossible: number;
  health: number;
  /** How many harmless verdicts it takes for health to rise again. */
  healthWait: number;
  combo: number;
  maxCombo: number;
  comboBreaks: number;
  worstTier: number;
  multiplier: number;
  hitsTowardsStep: number;
  formulaCounter: number;
}
