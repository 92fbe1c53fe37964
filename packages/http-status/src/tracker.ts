import type { Chart, Song, SongEvent } from "@rhythmkit/chart";
import { createJudge, type JudgeEvent, type PlayOptions } from "@rhythmkit/judge-core";
import { Cuts, type Hit } from "./cuts.ts";
import { lightingOf } from "./lights.ts";
import { menuMessage } from "./menu.ts";
import {
  createMessage,
  type Detail,
  type EventName,
  type NoteCut,
  type NoteEventName,
  type StatusMessage,
} from "./messages.ts";
import { type SongStatus, songStatus } from "./song-status.ts";
import { Tally } from "./tally.ts";

/** The options that the judge was given, and a few of the feed's own. */
export interface TrackerOptions extends PlayOptions {
  /** A PNG of at most 1 MiB. Defaults to the song's cover. Any other picture gets a placeholder. */
  cover?: Uint8Array;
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
  /** The song's clock has started to run from `songTime`, which defaults to 0. */
  start(songTime?: number): StatusMessage[];
  /** Call every frame, with whatever the judge has given since the last call. */
  update(events: readonly JudgeEvent[], songTime: number): StatusMessage[];
  /** The song's clock has stopped. */
  pause(songTime: number): StatusMessage[];
  /** The song's clock runs again, from `songTime`. */
  resume(songTime: number): StatusMessage[];
  /** The player has left the song or its results. This is what hides an overlay. */
  menu(): StatusMessage[];
}

/**
 * Makes a tracker for one play of a chart. Give it what `createJudge` was given.
 * @throws ChartError when `createJudge` would.
 */
export function createTracker(song: Song, chart: Chart, options: TrackerOptions = {}): Tracker {
  return new PlayTracker(song, chart, options);
}

class PlayTracker implements Tracker {
  readonly #now: () => number;
  readonly #stopsOnFail: boolean;
  readonly #hasLanes: boolean;
  readonly #cuts: Cuts;
  readonly #tally: Tally;
  /** Storyboard commands still to come, the next one last. */
  readonly #storyboard: SongEvent[];
  /** Lane holds that are cut, but not yet fully. */
  readonly #holding = new Map<number, NoteCut>();
  /** After a rewind the judge repeats itself, but overlays hear each thing about a note once. */
  readonly #told = new Set<string>();
  #status: SongStatus;
  #phase: "ready" | "playing" | "ended" | "left" = "ready";
  #outbox: StatusMessage[] = [];

  constructor(song: Song, chart: Chart, options: TrackerOptions) {
    // This judge never plays: it says what the options mean, and how a play begins.
    const judge = createJudge(song, chart, options);
    this.#now = options.now ?? Date.now;
    this.#stopsOnFail = options.stopsOnFail ?? false;
    this.#hasLanes = chart.field === "lanes";
    this.#cuts = new Cuts(chart, judge);
    this.#tally = new Tally(judge, judge.ruleset);
    this.#storyboard = song.events.toSorted((a, b) => a.time - b.time).reverse();
    this.#status = songStatus(song, chart, judge, options);
  }

  start(songTime = 0): StatusMessage[] {
    if (this.#phase !== "ready") return [];
    this.#phase = "playing";
    this.#tally.set({ currentSongTime: wholeSeconds(songTime) });
    return this.#setClock("songStart", songTime);
  }

  update(events: readonly JudgeEvent[], songTime: number): StatusMessage[] {
    if (this.#phase !== "playing") return [];
    const before = this.#tally.performance;
    this.#tally.set({ currentSongTime: wholeSeconds(songTime) });
    const holds = new Set(
      events.flatMap((event) => (event.type === "hold-start" ? event.note : [])),
    );
    for (const event of events) {
      this.#playStoryboard(event.time);
      this.#follow(event, holds);
      if (this.#phase !== "playing") return this.#outbox.splice(0);
    }
    this.#playStoryboard(songTime);
    // Some overlays have no timer but `currentSongTime`, so it must reach them during a rest too.
    const ticked = this.#tally.performance.currentSongTime !== before.currentSongTime;
    if (ticked && !this.#outbox.some(({ status }) => "performance" in status))
      this.#send("energyChanged");
    return this.#outbox.splice(0);
  }

  pause(songTime: number): StatusMessage[] {
    const isRunning = this.#phase === "playing" && this.#status.beatmap.paused === null;
    return isRunning ? this.#setClock("pause", songTime) : [];
  }

  resume(songTime: number): StatusMessage[] {
    const isPaused = this.#phase === "playing" && this.#status.beatmap.paused !== null;
    return isPaused ? this.#setClock("resume", songTime) : [];
  }

  menu(): StatusMessage[] {
    const isShown = this.#phase === "playing" || this.#phase === "ended";
    this.#phase = "left";
    return isShown ? [menuMessage(this.#now())] : [];
  }

  #setClock(event: "songStart" | "pause" | "resume", songTime: number): StatusMessage[] {
    const now = Math.round(this.#now());
    const { beatmap, mod } = this.#status;
    const start = now - Math.round((songTime * 1000) / mod.songSpeedMultiplier);
    const paused = event === "pause" ? now : null;
    this.#status = { ...this.#status, beatmap: { ...beatmap, start, paused } };
    return [createMessage(event, now, { ...this.#status, performance: this.#tally.performance })];
  }

  #playStoryboard(until: number): void {
    for (
      let next = this.#storyboard.at(-1);
      next && next.time <= until;
      next = this.#storyboard.at(-1)
    ) {
      this.#storyboard.pop();
      this.#send("beatmapEvent", { beatmapEvent: lightingOf(next) });
    }
  }

  #follow(event: JudgeEvent, holds: Set<number>): void {
    const tally = this.#tally;
    const before = tally.performance;
    if (event.type === "rewind") this.#rewind(event.undone);
    tally.count(event);
    tally.takeCombo(event.standing);
    const cut = event.type === "hit" ? this.#cut(event) : undefined;
    tally.takeScore(event.standing);

    if (event.type === "spawn") this.#tell("noteSpawned", this.#cuts.uncut(event.note));
    if (event.type === "miss") this.#tell("noteMissed", this.#cuts.uncut(event.note));
    if (event.type === "mine-hit") this.#tell("bombCut", this.#cuts.exploded(event.note));
    if (event.type === "mine-avoided") this.#tell("bombMissed", this.#cuts.uncut(event.note));
    if (cut || event.type === "rewind" || tally.differsFrom(before)) this.#send("scoreChanged");

    // Some overlays ignore scoreChanged, so the end of a lane hold needs the noteFullyCut.
    if (cut && this.#hasLanes && holds.has(cut.noteID)) this.#holding.set(cut.noteID, cut);
    else if (cut) this.#tell("noteFullyCut", cut);
    const held = event.type === "hold-end" && this.#holding.get(event.note);
    if (held) this.#tell("noteFullyCut", held);

    if (tally.performance.energy !== before.energy) this.#send("energyChanged");
    if (event.type === "fail") this.#fail();
    if (event.type === "finish") this.#end("finished");
  }

  #cut(hit: Hit): NoteCut {
    const cut = this.#cuts.hit(hit);
    this.#tell("noteCut", { ...cut, finalScore: null });
    return cut;
  }

  #rewind(undone: readonly JudgeEvent[]): void {
    for (const event of undone) {
      this.#tally.count(event, -1);
      if (event.type === "fail") this.#tally.set({ softFailed: false });
    }
  }

  #fail(): void {
    this.#tally.set({ softFailed: !this.#stopsOnFail });
    if (this.#stopsOnFail) this.#end("failed");
    else this.#send("softFailed");
  }

  #end(event: "finished" | "failed"): void {
    this.#phase = "ended";
    this.#send(event);
  }

  #tell(event: NoteEventName, noteCut: NoteCut): void {
    const key = `${event} ${noteCut.noteID}`;
    if (this.#told.has(key)) return;
    this.#told.add(key);
    this.#send(event, { noteCut });
  }

  #send<Name extends EventName>(event: Name, detail?: Detail<Name>): void {
    const status = { ...this.#status, performance: this.#tally.performance };
    this.#outbox.push(createMessage(event, this.#now(), status, detail) as StatusMessage);
  }
}

function wholeSeconds(songTime: number): number {
  return Number.isFinite(songTime) ? Math.max(Math.floor(songTime), 0) : 0;
}
