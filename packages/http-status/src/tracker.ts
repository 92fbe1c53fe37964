import type { Bytes, Chart, Song, SongEvent } from "@rhythmkit/chart";
import { checkSong } from "@rhythmkit/chart/format";
import { createJudge, type JudgeEvent, type PlayOptions } from "@rhythmkit/judge-core";
import { lightingOf } from "./lights.ts";
import { menuMessage } from "./menu.ts";
import { createMessage, type StatusMessage, withOwn } from "./messages.ts";
import { Narrator, type Send } from "./narrator.ts";
import { type SongStatus, songStatus } from "./song-status.ts";
import { Tally } from "./tally.ts";

/** A late frame is not a jump. */
const SMALLEST_JUMP_MS = 1000;

/** The options that the judge was given, and a few of the feed's own. */
export interface TrackerOptions extends PlayOptions {
  /** A PNG of at most 1 MiB. Defaults to the song's cover. Any other picture gets a placeholder. */
  cover?: Bytes;
  /** The game ends when health runs out, which sends `failed`. By default it is `softFailed`. */
  stopsOnFail?: boolean;
  /** The clock, in Unix milliseconds. Defaults to `Date.now`. */
  now?: () => number;
}

/**
 * Follows one play. Each method gives the messages to send, in order, and none when the call makes
 * no sense, such as a second pause. Song times are in seconds, and below 0 during a lead-in.
 */
export interface Tracker {
  /**
   * Call every frame, with whatever the judge has given since the last call. It sends `songStart`
   * once the lead-in is over, since overlays cannot show a time below 0.
   */
  update(events: readonly JudgeEvent[], songTime: number): StatusMessage[];
  /** The song's clock has stopped. */
  pause(songTime: number): StatusMessage[];
  /** The song's clock runs again, from `songTime`. */
  resume(songTime: number): StatusMessage[];
  /**
   * The song's clock may have jumped, as when an intro is skipped. If the overlays' is over a second
   * out, a `resume` sets it right, with no pause before it. It can be called every frame.
   */
  seek?(songTime: number): StatusMessage[];
  /** The player has left the song or its results. This is what hides an overlay. */
  menu(): StatusMessage[];
}

/**
 * Makes a tracker for one play of a chart. Give it what `createJudge` was given.
 * @throws ChartError when `createJudge` would.
 */
export function createTracker(
  song: Song,
  chart: Chart,
  options: TrackerOptions = {},
): Required<Tracker> {
  return new PlayTracker(song, chart, options);
}

class PlayTracker implements Tracker {
  readonly #now: () => number;
  readonly #stopsOnFail: boolean;
  readonly #tally: Tally;
  readonly #narrator: Narrator;
  /** Storyboard commands still to come, the next one last. */
  readonly #storyboard: SongEvent[];
  /** The judge's events that wait for `songStart`. */
  readonly #early: JudgeEvent[] = [];
  readonly #outbox: StatusMessage[] = [];
  #status: SongStatus;
  #phase: "lead-in" | "playing" | "finished" | "failed" | "left" = "lead-in";

  constructor(song: Song, chart: Chart, options: TrackerOptions) {
    checkSong(song);
    // This judge never plays: it says what the options mean, and how a play begins.
    const judge = createJudge(song, chart, options);
    this.#now = options.now ?? Date.now;
    this.#stopsOnFail = options.stopsOnFail ?? false;
    this.#tally = new Tally(judge, judge.ruleset);
    this.#narrator = new Narrator(chart, judge, this.#tally, this.#send);
    this.#storyboard = song.events.toSorted((a, b) => a.time - b.time).reverse();
    this.#status = songStatus(song, chart, judge, options);
  }

  update(events: readonly JudgeEvent[], songTime: number): StatusMessage[] {
    const currentSongTime = Number.isFinite(songTime) ? Math.max(Math.floor(songTime), 0) : 0;
    let ticked = currentSongTime !== this.#tally.performance.currentSongTime;
    this.#tally.set({ currentSongTime });
    if (this.#phase === "lead-in") {
      for (const event of events) this.#early.push(event);
      if (songTime < 0 && events.every(({ type }) => type === "spawn")) return [];
      this.#phase = "playing";
      this.#outbox.push(this.#setClock("songStart", songTime));
      this.#follow(this.#early);
      ticked = true;
    } else {
      this.#follow(events);
    }
    this.#playStoryboard(songTime);
    // One overlay has no timer but `currentSongTime`, and one learns the energy only from this.
    if (ticked && this.#phase === "playing") this.#send("energyChanged");
    return this.#outbox.splice(0);
  }

  pause(songTime: number): StatusMessage[] {
    return this.#isRunning ? [this.#setClock("pause", songTime)] : [];
  }

  resume(songTime: number): StatusMessage[] {
    const isPaused = this.#phase === "playing" && this.#status.beatmap.paused !== null;
    return isPaused ? [this.#setClock("resume", songTime)] : [];
  }

  seek(songTime: number): StatusMessage[] {
    const jump = this.#startFor(songTime, this.#now()) - (this.#status.beatmap.start ?? 0);
    const hasJumped = this.#isRunning && Math.abs(jump) > SMALLEST_JUMP_MS;
    return hasJumped ? [this.#setClock("resume", songTime)] : [];
  }

  menu(): StatusMessage[] {
    const isShown = this.#phase !== "lead-in" && this.#phase !== "left";
    this.#phase = "left";
    return isShown ? [menuMessage(this.#now())] : [];
  }

  get #isRunning(): boolean {
    return this.#phase === "playing" && this.#status.beatmap.paused === null;
  }

  /** When the song would have been at 0, had it never stopped. */
  #startFor(songTime: number, now: number): number {
    return now - Math.round((songTime * 1000) / this.#status.mod.songSpeedMultiplier);
  }

  #setClock(event: "songStart" | "pause" | "resume", songTime: number): StatusMessage {
    const now = Math.round(this.#now());
    const { beatmap } = this.#status;
    const start = this.#startFor(songTime, now);
    const paused = event === "pause" ? now : null;
    this.#status = { ...this.#status, beatmap: { ...beatmap, start, paused } };
    const { performance, own } = this.#tally;
    return withOwn(createMessage(event, now, { ...this.#status, performance }), own);
  }

  #follow(events: readonly JudgeEvent[]): void {
    let rewound = false;
    for (const [at, event] of events.entries()) {
      // A late input can still change a finished play, and the overlays should end on its result.
      if (this.#phase === "failed" || this.#phase === "left") return;
      this.#playStoryboard(event.time);
      if (event.type === "rewind") this.#tally.rewind(event);
      else this.#narrator.follow(event, events[at + 1]);
      rewound ||= event.type === "rewind";
      if (event.type === "finish" && this.#phase === "playing") this.#end("finished");
      if (event.type === "fail") this.#fail();
    }
    if (rewound && this.#phase !== "failed") this.#send("scoreChanged");
  }

  #playStoryboard(until: number): void {
    while (this.#phase === "playing" && (this.#storyboard.at(-1)?.time ?? NaN) <= until) {
      this.#send("beatmapEvent", { beatmapEvent: lightingOf(this.#storyboard.pop() as SongEvent) });
    }
  }

  #fail(): void {
    this.#tally.set({ softFailed: !this.#stopsOnFail });
    if (this.#stopsOnFail) this.#end("failed");
    else this.#send("softFailed");
  }

  #end(event: "finished" | "failed"): void {
    this.#phase = event;
    this.#send(event);
  }

  readonly #send: Send = (event, detail) => {
    const status = { ...this.#status, performance: this.#tally.performance };
    const message = createMessage(event, this.#now(), status, detail) as StatusMessage;
    this.#outbox.push(withOwn(message, this.#tally.own));
  };
}
