/** The part of an `AudioContext` that tells the time. */
export type AudioTime = Pick<
  AudioContext,
  "state" | "currentTime" | "outputLatency" | "getOutputTimestamp"
>;

/** Past this many seconds the audio has skipped, and the clock follows it at once. */
const SKIP = 0.05;
/** The share of a smaller error that is made up on each frame. */
const EASING = 0.05;

/**
 * The time in the song that the player is hearing.
 *
 * The audio clock is the truth, but it moves in steps and input events do not use it. So the clock
 * tracks the gap between it and `performance.now()`, and can place any timestamp in the song.
 */
export class SongClock {
  readonly rate: number;
  readonly #audio: AudioTime;
  readonly #offset: number;
  /** The audio time now leaving the speakers, less the page's time. */
  #gap = 0;
  #from = 0;
  /** The audio time at which the song passes `#from`. */
  #startsAt = Infinity;

  /** `offset` is the seconds by which the player hears things later than the browser reports. */
  constructor(audio: AudioTime, rate = 1, offset = 0) {
    this.#audio = audio;
    this.rate = rate;
    this.#offset = offset;
  }

  /** Rests at `songTime` for `wait` seconds, and then runs. Without `wait`, it stays there. */
  set(songTime: number, wait = Infinity): void {
    this.#from = songTime;
    this.#startsAt = this.#audio.currentTime + wait;
    this.#gap = this.#measureGap();
  }

  /** Rests at `songTime` until a `performance.now()`, which may have passed, and then runs. */
  setAt(songTime: number, timeStamp: number): void {
    this.set(songTime);
    this.#startsAt = timeStamp / 1000 + this.#gap - this.#offset;
  }

  /** Call once a frame. While audio is suspended, the clock runs on by the page's time. */
  sync(): void {
    if (this.#audio.state !== "running") return;
    const error = this.#measureGap() - this.#gap;
    this.#gap += Math.abs(error) > SKIP ? error : error * EASING;
  }

  /** The song time at a `performance.now()` or `event.timeStamp`. */
  timeAt(timeStamp: number): number {
    return this.#from + Math.max(0, -this.waitAt(timeStamp)) * this.rate;
  }

  /** The seconds left until the clock runs; below 0 once it does. */
  waitAt(timeStamp: number): number {
    return this.#startsAt - (timeStamp / 1000 + this.#gap - this.#offset);
  }

  /** The audio time for which to schedule a sound that belongs at `songTime`. */
  audioTimeOf(songTime: number): number {
    return this.#startsAt + (songTime - this.#from) / this.rate;
  }

  /** The song time of a sound that is scheduled for `audioTime`. */
  songTimeOf(audioTime: number): number {
    return this.#from + (audioTime - this.#startsAt) * this.rate;
  }

  #measureGap(): number {
    const { contextTime, performanceTime } = this.#audio.getOutputTimestamp();
    // The output timestamp has the latency taken off already, but is 0 until sound has flowed.
    if (this.#audio.state === "running" && contextTime && performanceTime) {
      return contextTime - performanceTime / 1000;
    }
    return this.#audio.currentTime - (this.#audio.outputLatency || 0) - performance.now() / 1000;
  }
}
