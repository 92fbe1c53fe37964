/** What one verdict is worth. Its numbers count to three decimals. */
export interface Outcome {
  /** Points towards accuracy, which is the points won over the most that could have been won. */
  weight: number;
  /** Points towards the score. Defaults to `weight`. */
  score?: number;
  /** Points towards the rank, where they differ from `weight`. */
  rankWeight?: number;
  /** Change of health, in percent of a full bar. */
  health?: number;
}

/** An outcome with its own entry in `counts`. */
export interface NamedOutcome extends Outcome {
  name: string;
}

/** A grade for a timed hit. */
export interface Grade extends NamedOutcome {
  /** Milliseconds either side of the note, inclusive. At most 1000. */
  window: number;
  breaksCombo?: boolean;
}

/** A rank is given when all of its conditions hold. */
export interface Rank {
  name: string;
  /** The least share of the possible rank points, 0 to 1. */
  minimum?: number;
  /** No note may be graded below this. */
  worstGrade?: string;
  maxComboBreaks?: number;
}

/** Other windows for some charts or notes. */
export interface WindowOverride {
  /** The lane counts that it applies to. Defaults to all. */
  lanes?: number[];
  /** Plain taps, or the others: flicks, lifts and the heads of holds. Defaults to both. */
  notes?: "plain" | "others";
  /** One for each grade, in milliseconds. */
  windows: number[];
}

/** How holds, rolls and slides end. `"best"` and `"miss"` count as one more note of that grade. */
export interface HoldRules {
  /** Milliseconds for which the key may be up. */
  window: number;
  /** Milliseconds allowed between a roll's presses. Without it, rolls are played as holds. */
  rollWindow?: number;
  /** The share of its length, 0 to 1, after which a hold can be let go. */
  safeAfter?: number;
  held?: NamedOutcome | "best";
  /** Defaults to `"miss"`. Left out, `held` and `missed` count for nothing. */
  dropped?: NamedOutcome | "miss";
  /** What the end is worth when the head was missed. */
  missed?: NamedOutcome | "miss";
}

/** How mines go off. `"best"` and `"miss"` count as one more note of that grade. */
export interface MineRules {
  /** Milliseconds either side within which a press sets it off. */
  window: number;
  /** Whether a key that is down as the mine crosses sets it off too. */
  firesWhenHeld?: boolean;
  hit: NamedOutcome | "miss";
  avoided?: "best";
}

/** Rules for lane charts, as plain data. */
export interface Ruleset {
  /** Lower-case letters, digits and hyphens, and not the name of a built-in ruleset. */
  name: string;
  /** Raise it whenever you change the rules, so that old replays are refused and not misjudged. */
  revision: number;
  /** Best first, with widening windows. */
  grades: Grade[];
  /** Defaults to a weight of 0. A miss always breaks the combo. */
  miss?: Outcome;
  /** Best first. The first whose conditions hold is given, so the last must have none. */
  ranks: Rank[];
  /** The first that fits a note replaces the grades' own windows. */
  overrides?: WindowOverride[];
  /** Which note in range a press takes. `"earliest"` leaves mines for last. Defaults to nearest. */
  pick?: "nearest" | "earliest";
  /** `"once"` scores notes at one time together, by the latest hit. Defaults to each. */
  chords?: "each" | "once";
  /** By default a hold may be let go for the widest window, and dropping it is a miss. */
  holds?: HoldRules;
  /** By default a press within the widest window, when no note is picked, is a miss. */
  mines?: MineRules;
  /** Health at the start, in percent. Defaults to 100. */
  startHealth?: number;
  /** Cuts accuracy down to this many decimals of a percent. */
  percentDecimals?: number;
}
