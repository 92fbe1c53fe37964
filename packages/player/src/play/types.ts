import type { Chart } from "@rhythmkit/chart";
import type { Input, Judge, JudgeEvent, PlayOptions, Result } from "@rhythmkit/judge-core";

/** A play that can be judged again. A valid `verifyReplay` result is one. */
export interface Recording {
  options: PlayOptions;
  inputs: readonly Input[];
}

/** A play whose every note is decided. */
export interface Outcome extends Recording {
  /** What was judged: the chart that was given, less any notes before `from`. */
  chart: Chart;
  result: Result;
  /** Encodes the play as a `.rkr` file. */
  replay(): Uint8Array<ArrayBuffer>;
}

/** Someone to play against. With `inputs` it is a recording, and without them it is fed live. */
export interface RivalOptions extends Partial<Recording> {
  /** Shown beside their cursor. */
  name?: string;
  /** Defaults to the next of the skin's `rivals`. */
  colour?: string;
}

/** Someone whose cursor or keys are shown beside the player's. */
export interface Rival {
  readonly name: string;
  readonly colour: string;
  /** Their live standing, as far as their inputs have arrived. */
  readonly judge: Judge;
  /**
   * Takes their next inputs, in order. `until` is the song time up to which they have sent
   * everything, and defaults to the last input's. A rival is never judged past it.
   */
  feed(inputs: readonly Input[], until?: number): void;
  remove(): void;
}

/** How a play is judged and timed. */
export interface SessionOptions {
  /** The ruleset, modifiers and so on. The ruleset defaults to that of the song's own game. */
  rules?: PlayOptions;
  /** Inputs to show, in place of the player's own. */
  watch?: readonly Input[];
  /** What the player had already done, in a play that is joined late with `startAt`. */
  inputs?: readonly Input[];
  /** Starts just before this song time, and leaves out the notes before it. */
  from?: number;
  /** The `performance.now()` at which the song moves off. It may have passed. */
  startAt?: number;
  /** Whether three beats are counted before the start. Defaults to true. A resume always counts. */
  countIn?: boolean;
  /** Slows or speeds the song for practice or watching. Unlike a rate, the judge is not told. */
  speed?: number;
  /** Seconds by which the player hears things later than the browser reports. */
  offset?: number;
}

/** What a player tells its listeners, by name. */
export interface PlayerEvents {
  /** Something was judged. */
  judge: JudgeEvent;
  /** The player did something. It is as the judge took it, ready to be sent to a rival. */
  input: Input;
  /** After each frame, paused or not, with the judge's events in it. */
  frame: { time: number; events: readonly JudgeEvent[] };
  pause: undefined;
  resume: undefined;
  /** Every note is decided. The outro may still be playing. */
  finish: Outcome;
  /** The song is over, or its outro was skipped. It comes after `finish`. */
  end: Outcome;
  /** The name of a video that this browser turned out not to play. */
  undecodable: string;
}

export type Emit = <Name extends keyof PlayerEvents>(name: Name, value: PlayerEvents[Name]) => void;
