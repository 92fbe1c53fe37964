/** What one verdict is worth. Its numbers count to three decimals. */
export interface Outcome {
  /** Points towards accuracy, which is the points won over the most that could have been won. */
  weight: number;
  /** Points towards the score. Defaults to `weight`. */
  score?: number;
  /** Points towards the rank, where they differ from `weight`. */
  rankWeight?: number;
  /** Points towards the EX score, in a ruleset that has `ex`. Defaults to 0. */
  exWeight?: number;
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

/** Grades the end of each hold, roll and slide as one more note, by when its key goes up. */
export interface ReleaseRules {
  /** Milliseconds either side of the end, for the grades from the best on. Some may be left off. */
  windows: number[];
  /** The grade for holding on beyond the widest window. Defaults to a miss. */
  overheld?: string;
  /**
   * Without it, letting go too early or missing the head makes the end a miss at once. With it, a
   * new press can take the hold up again, for at best this `grade`. Letting go breaks the combo, and
   * is final only within `missWindow` milliseconds of the end.
   */
  secondChance?: { grade: string; missWindow: number };
}

/** After a loss, health rises again only after some verdicts that cost none. */
export interface RecoveryRules {
  /** How many of them each loss adds to the wait. The last one gives its health. */
  wait: number;
  maxWait: number;
  /** The least that a loss takes from a full bar, in percent. */
  leastLossFromFull?: number;
}

/** How mines go off. `"best"` and `"miss"` count as one more note of that grade. */
export interface MineRules {
  /** Milliseconds either side within which a press sets it off. */
  window: number;
  /** Whether a key that is down as the mine crosses sets it off too. */
  firesWhenHeld?: boolean;
  /** Whether a key that is down anywhere in the window does, even one that hits a note. */
  firesWhenNear?: boolean;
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
  /** A press too early for a grade, but within this many milliseconds, makes its note a miss. */
  earlyMiss?: number;
  /** A note cannot be hit once the next in its lane is due, and a hit misses the notes before it. */
  noteLock?: boolean;
  /** `"together"` lets one press take all notes at one time in its lane. Defaults to each. */
  stacks?: "each" | "together";
  /** `"once"` scores notes at one time together, by the latest hit. Defaults to each. */
  chords?: "each" | "once";
  /** What a chord that scores once adds to the combo: 1, which is the default, or its notes. */
  chordCombo?: "once" | "each";
  /** By default a hold may be let go for the widest window, and dropping it is a miss. */
  holds?: HoldRules;
  /** In place of `holds`. */
  releases?: ReleaseRules;
  /** By default a press within the widest window, when no note is picked, is a miss. */
  mines?: MineRules;
  /** Mines never go off. */
  ignoresMines?: boolean;
  /** Health at the start, in percent. Defaults to 100. */
  startHealth?: number;
  recovery?: RecoveryRules;
  /** Adds an EX score, in which a best hit within `window` milliseconds is worth `weight`. */
  ex?: { window: number; weight: number };
  /** Cuts accuracy down to this many decimals of a percent. */
  percentDecimals?: number;
}
