import { lastIndexAtMost, type Sample, type Timeline } from "@rhythmkit/chart";
import type { SongClock } from "../clock/song-clock.ts";
import type { LoadedChart } from "../load.ts";
import type { Mixer, Playing } from "./mixer.ts";

/** Which sounds go with the music. Either can be changed while it plays. */
export interface Accompaniment {
  /** A tick on each beat. */
  metronome: boolean;
  /** Each note's keysound or a tick, on time, for when nobody is playing them. */
  noteSounds: boolean;
}

/** Seconds ahead that sounds are handed to the audio thread. */
const LOOKAHEAD = 0.5;
/** Gimmick charts reach tempos at which a metronome would be a buzz. */
const SHORTEST_TICK = 0.2;

const timeOf = (item: { time: number }) => item.time;

/** The items from `start` up to, but without, `end`. */
function between<Item extends { time: number }>(items: Item[], start: number, end: number) {
  const firstFrom = (time: number) => lastIndexAtMost(items, time - 1e-6, timeOf) + 1;
  return items.slice(firstFrom(start), firstFrom(end));
}

/** Hands samples, beats and notes to the mixer a little before they are due, for one run of a clock. */
export class Scheduler {
  readonly #mixer: Mixer;
  readonly #clock: SongClock;
  readonly #loaded: LoadedChart;
  readonly #beats: Timeline;
  #sounding: { sound?: Pick<Playing, "stop">; until: number }[] = [];
  #scheduledTo: number;
  #lastTick = -Infinity;

  constructor(mixer: Mixer, clock: SongClock, loaded: LoadedChart, beats: Timeline, from: number) {
    this.#mixer = mixer;
    this.#clock = clock;
    this.#loaded = loaded;
    this.#beats = beats;
    this.#scheduledTo = from;
    // A long sample may be the music itself, so one that has begun is joined.
    for (const sample of between(loaded.chart.samples ?? [], -Infinity, from)) {
      this.#playSample(sample, from);
    }
  }

  update({ metronome, noteSounds }: Accompaniment): void {
    const now = this.#clock.songTimeOf(this.#mixer.context.currentTime);
    const [start, end] = [this.#scheduledTo, now + LOOKAHEAD * this.#clock.rate];
    if (end <= start) return;
    this.#scheduledTo = end;
    this.#sounding = this.#sounding.filter(({ until }) => until > now);

    const { samples = [], notes } = this.#loaded.chart;
    for (const sample of between(samples, start, end)) this.#playSample(sample, now);
    // Ticks that fell due while the page was hidden are skipped.
    const audible = Math.max(start, now);
    if (metronome) this.#tickBeats(audible, end);
    if (!noteSounds) return;
    for (const note of between<(typeof notes)[number]>(notes, audible, end)) {
      const { time, sounds = [] } = note;
      if ("kind" in note && (note.kind === "mine" || note.kind === "fake")) continue;
      for (const sound of sounds) this.#playSample({ ...sound, time }, now);
      if (sounds.some(({ file }) => this.#loaded.sounds.has(file))) continue;
      this.#sounding.push({ sound: this.#mixer.hit(this.#clock.audioTimeOf(time)), until: time });
    }
  }

  stop(fade?: number): void {
    for (const { sound } of this.#sounding.splice(0)) sound?.stop(fade);
  }

  #playSample({ file, time, volume }: Sample, earliest: number): void {
    const buffer = this.#loaded.sounds.get(file);
    const start = Math.max(time, earliest);
    if (!buffer || start >= time + buffer.duration) return;
    const { rate } = this.#clock;
    const cue = { at: this.#clock.audioTimeOf(start), from: start - time, rate, volume };
    this.#sounding.push({ sound: this.#mixer.play(buffer, cue), until: time + buffer.duration });
  }

  #tickBeats(start: number, end: number): void {
    for (;;) {
      const earliest = Math.max(start, this.#lastTick + SHORTEST_TICK);
      const beat = Math.ceil(this.#beats.beatAt(earliest) - 1e-6);
      const time = this.#beats.timeAt(beat);
      // In a stop, the beat that stands still has had its tick.
      const next = time < earliest - 1e-3 ? beat + 1 : beat;
      const due = Math.max(this.#beats.timeAt(next), earliest);
      if (!(due < end)) return;
      this.#lastTick = due;
      const sound = this.#mixer.tick(this.#clock.audioTimeOf(due), next % 4 === 0);
      this.#sounding.push({ sound, until: due });
    }
  }
}
