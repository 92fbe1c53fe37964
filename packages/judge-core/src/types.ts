import type { GridNote, LaneNote } from "@rhythmkit/chart";
import type { JudgeEvent } from "./events.ts";
import type { RulesetInfo, RulesetName } from "./info.ts";
import type { Ruleset } from "./lanes/ruleset.ts";
import type { Result, Standing } from "./result.ts";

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
  ruleset?: RulesetName | Ruleset;
  /** An earlier revision of a built-in ruleset, as for an old replay. Defaults to the newest. */
  revision?: number;
  /** Names from the ruleset's `modifiers`, in any order. */
  modifiers?: string[];
  /** How fast a lane chart plays, from 0.5 to 2 in steps of 0.001. Windows stay in real time. */
  rate?: number;
  /** Played on a touch screen, where `open-rhythm` aims more kindly. */
  touch?: boolean;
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
  /** Nothing has broken the combo so far. */
  readonly isFullCombo: boolean;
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
