import type { Field, GridNote, LaneNote } from "@rhythmkit/chart";
import type { JudgeEvent } from "./events.ts";
import type { Ruleset } from "./lanes/ruleset.ts";

/**
 * One thing that the player did, at a time in song seconds. Positions are in cells, as for notes.
 * A grid ignores presses and releases, and lanes ignore moves and clicks.
 */
export type Input =
  | { time: number; type: "move"; x: number; y: number }
  | { time: number; type: "click" }
  | { time: number; type: "press" | "release"; lane: number };

/** How a chart is played. A replay stores all of it. */
export interface PlayOptions {
  /** A built-in name or your own rules. Defaults to `open-rhythm` on a grid, else `stepmania`. */
  ruleset?: string | Ruleset;
  /** Names from the ruleset's `modifiers`, in any order. */
  modifiers?: string[];
  /** Played on a touch screen, where `open-rhythm` aims more kindly. */
  touch?: boolean;
}

/** How a play stands at one moment, counting only what has been judged. */
export interface Standing {
  score: number;
  combo: number;
  maxCombo: number;
  /** 0 to 1, and 1 before anything is judged. */
  accuracy: number;
  rank: string;
  /** 0 to 1. It stays at 0 after a fail, and at 1 under a ruleset that cannot be failed. */
  health: number;
  /** Health reached 0. Judging goes on to the end all the same. */
  failed: boolean;
  /** How many notes have been hit or missed. Mines and fakes are not counted. */
  judged: number;
}

/** One verdict. `note` indexes `chart.notes`, and `time` is when it was decided. */
export interface Judgement {
  note: number;
  grade: string;
  time: number;
}

/** The outcome of a whole play. */
export interface Result {
  score: number;
  /** 0 to 1. */
  accuracy: number;
  rank: string;
  maxCombo: number;
  /** How often each of the ruleset's grades was scored, zeros included. */
  counts: Record<string, number>;
  /** Health reached 0 at some point. */
  failed: boolean;
  /** In the order decided, ties by note. The end of a lane hold may add a second entry. */
  judgements: Judgement[];
}

/** A play in progress. Its `Standing` fields are live. */
export interface Judge<Note extends GridNote | LaneNote = GridNote | LaneNote>
  extends Readonly<Standing> {
  readonly ruleset: RulesetInfo;
  /** The options in force, with defaults filled in and modifiers in the ruleset's order. */
  readonly options: Required<PlayOptions>;
  /** The modifiers' score multipliers, multiplied together. */
  readonly multiplier: number;
  /** How fast to play the audio. All times stay in song seconds. */
  readonly rate: number;
  /**
   * `chart.notes` as judged, index for index: rounded and mirrored, with `size` scaled and `click`
   * true only where a click is needed. Draw these.
   */
  readonly notes: readonly Note[];
  /** What `judged` reaches by the end. */
  readonly total: number;
  /** By this time every note is decided, whatever the player does. */
  readonly endTime: number;
  readonly counts: Readonly<Record<string, number>>;
  /** Where the cursor is for judging, after the ruleset's limit or the cage. */
  readonly cursor: { x: number; y: number };
  /** Every input so far, as judged. Pass it to `encodeReplay`. */
  readonly inputs: readonly Input[];
  /** Whether a lane's key is down. */
  isDown(lane: number): boolean;
  /**
   * Judges an input at its own time, even one that `advance` has passed (see the `rewind` event).
   * One stamped before the previous input counts at that input's time.
   * @throws ChartError for a malformed input, or after `finish`.
   */
  input(input: Input): JudgeEvent[];
  /** Decides all that falls before `time`. An earlier time does nothing; `Infinity` is allowed. */
  advance(time: number): JudgeEvent[];
  /** Plays on to the end with no further input. For the events of that, `advance(Infinity)` first. */
  finish(): Result;
}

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
}

/** What menus and result screens need to know about a ruleset. */
export interface RulesetInfo {
  name: string;
  /** Rises whenever the same inputs could give another result. */
  revision: number;
  field: Field;
  /** The keys of `counts`: hits from best to worst, `miss`, then any for holds and mines. */
  grades: string[];
  /** Best first. */
  ranks: string[];
  modifiers: Modifier[];
  /** Whether health moves at all. */
  canFail: boolean;
}
