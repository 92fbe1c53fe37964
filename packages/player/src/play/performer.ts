import { type Chart, ChartError, type Song } from "@rhythmkit/chart";
import {
  createJudge,
  type Input,
  type Judge,
  type JudgeEvent,
  type PlayOptions,
} from "@rhythmkit/judge-core";

/** One person's judge, fed live through `input`, or with inputs that wait for their time. */
export class Performer {
  judge: Judge;
  readonly #createJudge: () => Judge;
  #waiting: Input[] = [];
  #played = 0;
  /** The song time up to which every input is known. */
  #knownUntil: number;
  #events: JudgeEvent[] = [];

  constructor(song: Song, chart: Chart, options: PlayOptions | undefined, knownUntil = Infinity) {
    this.#createJudge = () => createJudge(song, chart, options);
    this.#knownUntil = knownUntil;
    this.judge = this.#createJudge();
  }

  input(input: Input): void {
    for (const event of this.judge.input(input)) this.#events.push(event);
  }

  /** Queues inputs that follow the earlier ones. No more will come before the song time `until`. */
  feed(inputs: readonly Input[], until = inputs.at(-1)?.time ?? -Infinity): void {
    for (const input of inputs) this.#waiting.push(input);
    this.#knownUntil = Math.max(this.#knownUntil, until);
  }

  /** Plays up to `time`, and returns all that has happened since the last call. */
  advance(time: number): JudgeEvent[] {
    let next = this.#waiting[this.#played];
    while (next && next.time <= time) {
      this.#played++;
      this.#inputIfValid(next);
      next = this.#waiting[this.#played];
    }
    // Judging further would count as missed what is only still on its way.
    const decided = this.judge.advance(Math.min(time, this.#knownUntil));
    return this.#events.splice(0).concat(decided);
  }

  /** Queued inputs may come from a stranger, whose mistake must not stop the frame. */
  #inputIfValid(input: Input): void {
    try {
      this.input(input);
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
    }
  }

  /** Starts judging again, so that the next `advance` can be to an earlier time. */
  restart(): void {
    this.judge = this.#createJudge();
    this.#played = 0;
    this.#events = [];
  }

  /** For a live player: forgets what was done from `time` on, with every key up there. */
  takeBack(time: number): void {
    const kept = this.judge.inputs.filter((input) => input.time < time);
    const down = new Set<number>();
    for (const input of kept) {
      if (input.type === "press") down.add(input.lane);
      if (input.type === "release") down.delete(input.lane);
    }
    const releases = [...down].map((lane): Input => ({ time, type: "release", lane }));
    this.#waiting = [...kept, ...releases];
    this.restart();
  }
}
