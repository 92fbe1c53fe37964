import type { Song } from "@rhythmkit/chart";
import { loadTracks, type Mixer } from "@rhythmkit/player";

/** A pointer that only passes over a song starts nothing. */
const LINGER_MS = 350;
const LENGTH_SECONDS = 15;

/** Plays a little of one song at a time, from its `previewStart`. */
export class Preview {
  readonly #mixer: Mixer;
  #current: { key: string; ended: AbortController } | undefined;

  constructor(mixer: Mixer) {
    this.#mixer = mixer;
  }

  /** A song that is already playing, or waiting to, goes on. */
  play(key: string, load: () => Promise<Song>): void {
    if (this.#current?.key === key && !this.#current.ended.signal.aborted) return;
    this.stop();
    const ended = new AbortController();
    this.#current = { key, ended };
    // A song that will not load is reported when it is chosen, not when it is pointed at.
    setTimeout(() => this.#start(load, ended).catch(() => ended.abort()), LINGER_MS);
  }

  stop(): void {
    this.#current?.ended.abort();
  }

  async #start(load: () => Promise<Song>, ended: AbortController): Promise<void> {
    const { signal } = ended;
    // Until the visitor's first click or key, the browser leaves this unanswered.
    await this.#mixer.context.resume();
    if (signal.aborted) return;
    const song = await load();
    const { tracks } = await loadTracks(song, this.#mixer, song.audio ? undefined : song.charts[0]);
    if (signal.aborted) return;

    const length = tracks[0]?.buffer.duration ?? 0;
    const wanted = Math.max(song.previewStart ?? Infinity, 0);
    // A start at the very end is as silent as one past it.
    const from = wanted < length - Math.min(2, length / 4) ? wanted : length / 3;
    for (const { buffer } of tracks) {
      const playing = this.#mixer.play(buffer, { from });
      signal.addEventListener("abort", () => playing.stop(0.4));
    }
    setTimeout(() => ended.abort(), 1000 * Math.min(LENGTH_SECONDS, length - from));
  }
}
