import { menuStatus } from "./menu.ts";
import { createMessage, type OwnFigures, type StatusMessage, withOwn } from "./messages.ts";
import type { Status } from "./status.ts";

/** Remembers what a run of messages comes to, so that a listener who missed them can catch up. */
export class Recap {
  /** Each section as it was last sent. */
  readonly status: Status = menuStatus();
  #own: OwnFigures | undefined;
  #ending: { event: "finished" | "failed"; time: number } | undefined;

  /** Whether a song or its results are showing. */
  get isInSong(): boolean {
    return this.status.beatmap !== null;
  }

  /** Whether a song's clock is running. */
  get isRunning(): boolean {
    return this.isInSong && !this.status.beatmap?.paused && !this.#ending;
  }

  /** Call it with every message, in order. */
  follow({ event, time, status, own }: StatusMessage): void {
    Object.assign(this.status, status);
    if ("performance" in status) this.#own = own;
    if (event === "songStart" || event === "menu") this.#ending = undefined;
    if (event === "finished" || event === "failed") this.#ending = { event, time };
  }

  /** What greets a new listener. `now` is in Unix milliseconds. */
  hello(now: number): StatusMessage {
    return this.#message("hello", now);
  }

  /** The message that ended the song, if it has ended. The protocol's status does not say. */
  ending(): StatusMessage[] {
    return this.#ending ? [this.#message(this.#ending.event, this.#ending.time)] : [];
  }

  /** Takes a listener from the menu to how things stand: `songStart`, and any pause or ending. */
  catchUp(now: number): StatusMessage[] {
    if (!this.isInSong) return [];
    const pause = this.status.beatmap?.paused ? [this.#message("pause", now)] : [];
    return [this.#message("songStart", now), ...pause, ...this.ending()];
  }

  #message(event: "hello" | "songStart" | "pause" | "finished" | "failed", time: number) {
    return withOwn(createMessage(event, time, this.status), this.#own);
  }
}
