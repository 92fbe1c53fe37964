import type { PlayOptions } from "@rhythmkit/judge-core";
import type { Mixer } from "../audio/mixer.ts";
import { Transport } from "../audio/transport.ts";
import { SongClock } from "../clock/song-clock.ts";
import type { Feed } from "../feed.ts";
import { LiveControls } from "./live-controls.ts";
import { Performer } from "./performer.ts";
import type { Stage, Take } from "./setup.ts";
import { Verdicts } from "./verdicts.ts";

/** Live play, live play against a `rival`, or watching a `recording`. */
export interface Run {
  options: PlayOptions;
  rival?: Take;
  recording?: Take["inputs"];
}

/** Seconds for which the first note can be seen coming. */
const LEAD_IN = 1.5;
/** Seconds between the last verdict and the results. */
const LEAD_OUT = 1.2;
const SKIP_TO = 3;
const WORTH_SKIPPING = 8;

/** One run through a chart. It joins the clock, the judge and the sound, and draws nothing. */
export class Session {
  readonly player: Performer;
  readonly rival: Performer | undefined;
  readonly controls: LiveControls;
  readonly transport: Transport;
  readonly verdicts = new Verdicts();
  /** The song time of the last frame. It never goes back. */
  time: number;
  isPaused = false;
  /** Overlays hear that a pause is over when the music moves, and not at its count-in. */
  #feedIsPaused = false;
  readonly #mixer: Mixer;
  readonly #feed: Feed | undefined;
  readonly #firstNote: number;

  constructor(stage: Stage, run: Run, mixer: Mixer, offsetMs: number, feed: Feed) {
    this.player = new Performer(stage, run.options, run.recording);
    this.rival = run.rival && new Performer(stage, run.rival.options, run.rival.inputs);
    const clock = new SongClock(mixer.context, this.player.judge.rate, offsetMs / 1000);
    this.controls = new LiveControls(this.player, clock);
    this.transport = new Transport(mixer, clock, stage.tracks, stage.beats);
    this.#mixer = mixer;
    this.#feed = run.recording ? undefined : feed;
    this.#firstNote = stage.chart.notes[0]?.time ?? 0;
    this.time = Math.min(0, this.#firstNote - LEAD_IN);
    this.#feed?.start(stage.song, stage.chart, run.options);
    this.transport.start(this.time);
  }

  get isOver(): boolean {
    return this.time > this.player.judge.endTime + LEAD_OUT;
  }

  get canSkip(): boolean {
    return this.#firstNote > WORTH_SKIPPING && this.time < this.#firstNote - 2 * SKIP_TO;
  }

  /** Call once a frame. */
  update(timeStamp: number): void {
    if (this.isPaused) return;
    this.transport.clock.sync();
    this.time = Math.max(this.time, this.transport.clock.timeAt(timeStamp));
    this.transport.update(this.time);
    if (this.transport.clock.waitAt(timeStamp) > 0) return;
    if (this.#feedIsPaused) this.#feed?.resume(this.time);
    this.#feedIsPaused = false;
    this.controls.settle(timeStamp);
    this.rival?.advance(this.time);

    const events = this.player.advance(this.time);
    this.#feed?.update(events, this.time);
    for (const { isMine, state, grade } of this.verdicts.take(events)) {
      if (isMine) this.#mixer.mine();
      else if (grade && state !== "missed") this.#mixer.hit();
    }
  }

  pause(): void {
    if (this.isPaused) return;
    this.update(performance.now());
    this.isPaused = true;
    this.transport.stop(this.time);
    this.controls.forgetKeys();
    if (!this.#feedIsPaused) this.#feed?.pause(this.time);
    this.#feedIsPaused = true;
  }

  resume(): void {
    if (!this.isPaused) return;
    this.isPaused = false;
    this.transport.start(this.time);
  }

  skipIntro(): void {
    if (!this.canSkip || this.isPaused) return;
    this.transport.stop(this.time);
    this.time = this.#firstNote - SKIP_TO;
    this.transport.start(this.time);
  }

  close(): void {
    this.transport.stop(this.time, this.isOver ? 2 : undefined);
  }
}
