import {
  createJudge,
  type Input,
  type Judge,
  type JudgeEvent,
  type PlayOptions,
} from "@rhythmkit/judge-core";
import type { Stage } from "./setup.ts";

/** One player's judge, fed live through `input` or from a recording. */
export class Performer {
  readonly judge: Judge;
  readonly #recording: readonly Input[];
  #played = 0;
  #events: JudgeEvent[] = [];

  constructor({ song, chart }: Stage, options: PlayOptions, recording: readonly Input[] = []) {
    this.judge = createJudge(song, chart, options);
    this.#recording = recording;
  }

  input(input: Input): void {
    for (const event of this.judge.input(input)) this.#events.push(event);
  }

  /** Plays up to `time`, and returns all that has happened since the last call. */
  advance(time: number): JudgeEvent[] {
    for (let next = this.#recording[this.#played]; next && next.time <= time; ) {
      this.input(next);
      next = this.#recording[++this.#played];
    }
    return this.#events.splice(0).concat(this.judge.advance(time));
  }
}
