import {
  encodeReplay,
  type Input,
  type JudgeEvent,
  type PlayOptions,
  simulate,
} from "@rhythmkit/judge-core";
import type { Mixer } from "../audio/mixer.ts";
import { Transport } from "../audio/transport.ts";
import type { LoadedChart } from "../load.ts";
import type { PlayState } from "../render/frame.ts";
import { Feedback } from "./feedback.ts";
import { LiveControls } from "./live-controls.ts";
import { Performer } from "./performer.ts";
import { awaitsFlick, isHolding, isPlayedOut } from "./progress.ts";
import { type Span, spanOf } from "./span.ts";
import type { Emit, Outcome, Rival, RivalOptions, SessionOptions } from "./types.ts";
import { Verdicts } from "./verdicts.ts";

/** Seconds to wait after the last verdict, for an input that was made in time and is delivered late. */
const LATE_INPUT = 0.25;
/** Verdicts older than this are being caught up with, and make no sound. */
const STALE = 0.5;
/** Seconds before the first note to which an intro is skipped. */
const SKIP_TO = 3;
/** The fewest seconds that are worth a skip. */
const SKIP_AT_LEAST = 3;

/** One run through a chart. It joins the clock, the judge and the sound, and draws nothing. */
export class Session {
  readonly player: Performer;
  readonly #rivals = new Map<Rival, Performer>();
  readonly controls: LiveControls;
  readonly transport: Transport;
  readonly span: Span;
  verdicts = new Verdicts();
  outcome: Outcome | undefined;
  readonly #loaded: LoadedChart;
  readonly #feedback: Feedback;
  readonly #watched: readonly Input[] | undefined;
  readonly #emit: Emit;

  constructor(loaded: LoadedChart, mixer: Mixer, options: SessionOptions, emit: Emit) {
    const { rules, watch, inputs = [], speed = 1, offset, countIn = true, startAt } = options;
    this.#loaded = loaded;
    this.#emit = emit;
    this.#watched = watch;
    this.player = new Performer(loaded.song, loaded.chart, rules);
    if (watch) this.player.feed(watch);
    else for (const input of inputs) this.player.input(input);

    const { judge } = this.player;
    this.span = spanOf(loaded, judge, options.from);
    this.transport = new Transport(mixer, loaded, { rate: judge.rate * speed, offset });
    this.#feedback = new Feedback(mixer, this.transport, loaded);
    this.controls = new LiveControls(
      {
        input: (input) => this.#input(input),
        isHolding: (lane, time) => isHolding(this.player.judge, this.verdicts, lane, time),
        awaitsFlick: (lane, time) => awaitsFlick(this.player.judge, this.verdicts, lane, time),
      },
      this.transport.clock,
    );
    this.transport.start(this.span.start, { countIn, at: startAt });
  }

  get rivals(): Rival[] {
    return [...this.#rivals.keys()];
  }

  get afterIntro(): number {
    return this.span.firstNote - SKIP_TO;
  }

  get skippable(): "intro" | "outro" | undefined {
    const { time } = this.transport;
    if (this.outcome)
      return this.span.end - this.player.judge.endTime > SKIP_AT_LEAST ? "outro" : undefined;
    const isLong = this.afterIntro - this.span.start > SKIP_AT_LEAST + 2;
    return isLong && this.afterIntro - time > SKIP_AT_LEAST ? "intro" : undefined;
  }

  addRival({ name = "", colour = "", options, inputs }: RivalOptions): Rival {
    const { song, chart } = this.#loaded;
    const performer = new Performer(song, chart, options ?? this.player.judge.options, -Infinity);
    if (inputs) performer.feed(inputs, Infinity);
    const rival: Rival = {
      name,
      colour,
      get judge() {
        return performer.judge;
      },
      feed: (more, until) => performer.feed(more, until),
      remove: () => void this.#rivals.delete(rival),
    };
    this.#rivals.set(rival, performer);
    return rival;
  }

  /** What to draw. While the clock rests the judge hears nothing, but keys still light up. */
  stateAt(timeStamp: number): PlayState {
    const { judge } = this.player;
    const isResting = !this.#watched && this.transport.clock.waitAt(timeStamp) > 0;
    const isDown = (lane: number) => (isResting ? this.controls.isHeld(lane) : judge.isDown(lane));
    return { judge, verdicts: this.verdicts, rivals: this.rivals, isDown };
  }

  /** Call once a frame. Gives the judge's events since the last call. */
  update(timeStamp: number): JudgeEvent[] {
    const time = this.transport.update(timeStamp);
    this.controls.settle(timeStamp);
    for (const rival of this.#rivals.values()) rival.advance(time);
    if (this.transport.clock.waitAt(timeStamp) > 0) return [];

    const events = this.player.advance(time);
    const news = this.verdicts.take(events).filter((verdict) => verdict.time > time - STALE);
    this.#feedback.update(news, time);
    for (const event of events) this.#emit("judge", event);
    if (time > this.player.judge.endTime + LATE_INPUT) this.#finish();
    return events;
  }

  /** Stops the song. A play with nothing left to do is finished now, so that leaving cannot lose it. */
  stop(fade?: number): void {
    this.transport.stop(fade);
    if (this.#watched || this.outcome) return;
    if (isPlayedOut(this.player.judge, this.verdicts, this.transport.time)) this.#finish();
  }

  /** Going back takes back what the player did after `time`. Going on misses what is passed over. */
  seek(time: number): void {
    const { transport, player } = this;
    if (time < transport.time) {
      if (this.#watched) player.restart();
      else player.takeBack(time);
      for (const rival of this.#rivals.values()) rival.restart();
      this.verdicts = new Verdicts();
      this.verdicts.take(player.advance(time));
      this.outcome = undefined;
    }
    transport.time = time;
    if (transport.isPlaying) transport.start(time, { countIn: !this.#watched });
    else if (this.#watched) this.verdicts.take(player.advance(time));
  }

  #input(input: Input): void {
    if (this.#watched) return;
    this.player.input(input);
    if (!this.outcome) this.#emit("input", this.player.judge.inputs.at(-1) as Input);
  }

  #finish(): void {
    if (this.outcome) return;
    const { song, chart } = this.#loaded;
    const options: PlayOptions = this.player.judge.options;
    const inputs = this.#watched ?? [...this.player.judge.inputs];
    // Judged again from the inputs alone, so that the result always agrees with its replay.
    const result = simulate(song, chart, inputs, options);
    const replay = () => encodeReplay(song, chart, inputs, options);
    this.outcome = { chart, options, inputs, result, replay };
    this.#emit("finish", this.outcome);
  }
}
