import type { Timeline } from "@rhythmkit/chart";
import type { SongClock } from "../clock/song-clock.ts";
import type { Mixer } from "./mixer.ts";

const COUNT_IN_BEATS = 3;
/** Time for the audio thread to take in what was scheduled. */
const HEADROOM = 0.15;
const METRONOME_LOOKAHEAD = 0.3;
/** Gimmick charts reach tempos at which a metronome would be a buzz. */
const SHORTEST_TICK = 0.2;

/** Starts and stops a song's sound together with its clock. Without tracks it is a metronome. */
export class Transport {
  readonly clock: SongClock;
  readonly #mixer: Mixer;
  readonly #buffers: AudioBuffer[];
  readonly #beats: Timeline;
  #silencers: ((fade?: number) => void)[] = [];
  #countStep = 0.5;
  #lastTick = Infinity;

  constructor(mixer: Mixer, clock: SongClock, buffers: AudioBuffer[], beats: Timeline) {
    this.#mixer = mixer;
    this.clock = clock;
    this.#buffers = buffers;
    this.#beats = beats;
  }

  /** Counts in, and then plays from `songTime`. */
  start(songTime: number): void {
    const { clock } = this;
    const beat = 60 / this.#beats.bpmAt(this.#beats.beatAt(songTime)) / clock.rate;
    // The song's own pulse, doubled or halved to a speed that can be counted.
    this.#countStep = beat * 2 ** Math.ceil(Math.log2(0.34 / beat));
    clock.set(songTime, HEADROOM + COUNT_IN_BEATS * this.#countStep);

    const from = Math.max(songTime, 0);
    const at = clock.audioTimeOf(from);
    this.#silencers.push(this.#mixer.play(this.#buffers, { at, from, rate: clock.rate }));
    for (let count = 1; count <= COUNT_IN_BEATS; count++) {
      this.#silencers.push(this.#mixer.tick(clock.audioTimeOf(songTime) - count * this.#countStep));
    }
    this.#lastTick = this.#buffers.length > 0 ? Infinity : songTime - SHORTEST_TICK;
  }

  /** Silences the song and rests the clock at `songTime`. */
  stop(songTime: number, fade?: number): void {
    for (const silence of this.#silencers.splice(0)) silence(fade);
    this.#lastTick = Infinity;
    this.clock.set(songTime);
  }

  /** The number that the count-in has reached, or 0 when there is none. */
  countAt(timeStamp: number): number {
    const count = Math.ceil(this.clock.waitAt(timeStamp) / this.#countStep);
    return count > 0 && count < Infinity ? Math.min(count, COUNT_IN_BEATS) : 0;
  }

  /** Call once a frame, to keep the metronome's next beat scheduled. */
  update(songTime: number): void {
    if (this.#lastTick === Infinity) return;
    const earliest = Math.max(songTime, this.#lastTick + SHORTEST_TICK);
    const beat = Math.ceil(this.#beats.beatAt(earliest) - 1e-6);
    const time = this.#beats.timeAt(beat);
    if (time < earliest - 1e-3 || time > songTime + METRONOME_LOOKAHEAD) return;
    this.#lastTick = time;
    this.#mixer.tick(this.clock.audioTimeOf(time), beat % 4 === 0);
  }
}
