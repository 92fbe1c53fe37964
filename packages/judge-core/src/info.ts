import type { Field } from "@rhythmkit/chart";

/** The name of a built-in ruleset, or of your own. */
export type RulesetName =
  | "open-rhythm"
  | "sound-space"
  | "stepmania"
  | "itg"
  | "fnf"
  | "twx"
  | "osu-mania"
  | "quaver"
  | (string & {});

/** An optional change to the rules or to what the player sees. */
export interface Modifier {
  name: string;
  /** The name as a menu shows it. */
  label: string;
  /** One short sentence for a menu. */
  description: string;
  /** Multiplies the score. */
  multiplier: number;
  /** How fast the song plays. */
  rate: number;
  /** Modifiers that cannot be used together with this one. */
  conflicts: string[];
  /** How far from the grid's centre the cursor is kept, in cells. */
  cursorRadius?: number;
}

/** How a ruleset's game draws its notes. */
export interface Looks {
  /** By the chart's timing, with its stops and changes of speed, or at one steady speed. */
  scroll: "beats" | "time";
  notes: "arrows" | "discs";
}

/** What menus, renderers and result screens need to know about a ruleset. */
export interface RulesetInfo {
  name: RulesetName;
  /** The name as a menu shows it. */
  label: string;
  /** Rises whenever the same inputs could give another result. */
  revision: number;
  field: Field;
  /** The keys of `counts`: hits from best to worst, `miss`, then any for holds and mines. */
  grades: string[];
  /** Each grade as its players know it, such as "Flawless" for `W1`. */
  gradeLabels: Record<string, string>;
  /** Best first. */
  ranks: string[];
  modifiers: Modifier[];
  /** The range of the `rate` option. */
  rates: { min: number; max: number };
  looks: Looks;
  /** Whether health moves at all. */
  canFail: boolean;
  /** Whether the `touch` option changes anything. */
  usesTouch: boolean;
  /** Whether standings and results have an `exScore`. */
  hasExScore: boolean;
  /** Whether the end of a hold is graded by when its key goes up. */
  judgesReleases: boolean;
}
