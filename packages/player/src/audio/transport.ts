import type { Timeline } from "@rhythmkit/chart";
import { beatsOf } from "../clock/beats.ts";
import { SongClock } from "../clock/song-clock.ts";
import type { LoadedChart } from "../load.ts";
import type { Mixer, Playing } from "./mixer.ts";
import { type Accompaniment, Scheduler } from "./scheduler.ts";

/** Options of a `Transport`. The metronome is on by default for a chart with no sound at all. */
export interface TransportOptions extends Partial<Accompaniment> {
  /** How fast the song plays. Its pitch follows. */
  rate?: number;
  /** Seconds by which the player hears things later than the browser reports. */
  offset?: number;
}

/** How a `Transport` starts. */
export interface StartOptions {
  /** Three beats first. */
  countIn?: boolean;
  /** The `performance.now()` at which the song moves off. If that has passed, it is joined late. */
  at?: number;
}

const COUNT_IN_BEATS = 3;
/** Time for the audio thread to take in what was scheduled. */
const HEADROOM = 0.1;

/** Starts and stops a chart's sound together with its clock. It judges and draws nothing. */
export class Transport implements Accompaniment {
  readonly clock: SongClock;
  metronome: boolean;
  noteSounds: boolean;
  /** The song time of the last `update`. It goes back only by a `start`. */
  time = 0;
  readonly #mixer: Mixer;
  #loaded: LoadedChart;
  #beats: Timeline;
  #scheduler: Scheduler | undefined;
  #tracks = new Map<string, Playing>();
  #count: Pick<Playing, "stop">[] = [];
  #countStep = 0;
  #awaitsAudio = false;

  constructor(mixer: Mixer, loaded: LoadedChart, options: TransportOptions = {}) {
    this.#mixer = mixer;
    this.#loaded = loaded;
    this.#beats = beatsOf(loaded.song, loaded.chart);
    this.clock = new SongClock(mixer.context, options.rate, options.offset);
    this.metronome = options.metronome ?? loaded.tracks.length + loaded.sounds.size === 0;
    this.noteSounds = options.noteSounds ?? false;
  }

  get isPlaying(): boolean {
    return this.#scheduler !== undefined;
  }

  /** Plays from `songTime`, which may be below 0. */
  start(songTime: number, { countIn = false, at }: StartOptions = {}): void {
    const { clock } = this;
    const { context } = this.#mixer;
    this.stop();
    this.time = songTime;
    this.#awaitsAudio = context.state !== "running";
    this.#countStep = countIn ? this.#countablePulse(songTime) : 0;
    if (at === undefined) clock.set(songTime, HEADROOM + COUNT_IN_BEATS * this.#countStep);
    else clock.setAt(songTime, at);

    const audible = Math.max(songTime, clock.songTimeOf(context.currentTime + HEADROOM / 2));
    for (const { name, buffer, delay } of this.#loaded.tracks) {
      const start = Math.max(audible, delay);
      const cue = { at: clock.audioTimeOf(start), from: start - delay, rate: clock.rate };
      this.#tracks.set(name, this.#mixer.play(buffer, cue));
    }
    for (let count = 1; countIn && count <= COUNT_IN_BEATS; count++) {
      const due = clock.audioTimeOf(songTime) - count * this.#countStep;
      if (due > context.currentTime) this.#count.push(this.#mixer.tick(due));
    }
    this.#scheduler = new Scheduler(this.#mixer, clock, this.#loaded, this.#beats, audible);
    this.#scheduler.update(this);
  }

  /** Silences the song over `fade` seconds, and rests the clock at `time`. */
  stop(fade?: number): void {
    for (const sound of [...this.#tracks.values(), ...this.#count.splice(0)]) sound.stop(fade);
    this.#tracks.clear();
    this.#scheduler?.stop(fade);
    this.#scheduler = undefined;
    this.clock.set(this.time);
  }

  /** Takes an edited chart's notes and beats, without a break in the music. */
  revise(loaded: LoadedChart): void {
    this.#loaded = loaded;
    this.#beats = beatsOf(loaded.song, loaded.chart);
    if (!this.#scheduler) return;
    this.#scheduler.stop();
    const now = this.clock.songTimeOf(this.#mixer.context.currentTime);
    this.#scheduler = new Scheduler(this.#mixer, this.clock, loaded, this.#beats, now);
  }

  /** Call once a frame. Gives the song time that is being heard. */
  update(timeStamp: number): number {
    if (!this.#scheduler) return this.time;
    // The song went on while the browser held its sound back, so the sound joins it there.
    if (this.#awaitsAudio && this.#mixer.context.state === "running") {
      const at = timeStamp + Math.max(0, this.clock.waitAt(timeStamp)) * 1000;
      this.start(this.clock.timeAt(timeStamp), { countIn: this.#countStep > 0, at });
    }
    this.clock.sync();
    this.time = Math.max(this.time, this.clock.timeAt(timeStamp));
    this.#scheduler.update(this);
    return this.time;
  }

  /** The number that the count-in has reached, or 0 when there is none. */
  countAt(timeStamp: number): number {
    const count = Math.ceil(this.clock.waitAt(timeStamp) / this.#countStep);
    return count > 0 && count < Infinity ? Math.min(count, COUNT_IN_BEATS) : 0;
  }

  /** Silences the tracks of these names or brings them back, until the next `start`. */
  mute(names: readonly string[], isMuted: boolean): void {
    for (const name of names) this.#tracks.get(name)?.mute(isMuted);
  }

  /** The song's own pulse, doubled or halved to a speed that can be counted. */
  #countablePulse(songTime: number): number {
    const beat = 60 / this.#beats.bpmAt(this.#beats.beatAt(songTime)) / this.clock.rate;
    return beat * 2 ** Math.ceil(Math.log2(0.34 / beat));
  }
}
