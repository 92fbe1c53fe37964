import type { Song } from "@rhythmkit/chart";
import { loadTracks, type Mixer } from "@rhythmkit/player";

/** A pointer that only passes over a song starts nothing. */
const LINGER_MS = 350;
const LENGTH_MS = 15_000;

/** Plays a little of one song at a time, from its `previewStart`. */
export class Preview {
  readonly #mixer: Mixer;
  #current = new AbortController();
  #playing: { key: string; signal: AbortSignal } | undefined;

  constructor(mixer: Mixer) {
    this.#mixer = mixer;
  }

  /** A song that is already playing goes on. */
  play(key: string, load: () => Promise<Song>): void {
    if (this.#playing?.key === key && !this.#playing.signal.aborted) return;
    this.stop();
    this.#current = new AbortController();
    const signal = AbortSignal.any([this.#current.signal, AbortSignal.timeout(LENGTH_MS)]);
    this.#playing = { key, signal };
    // A song that will not load is reported when it is chosen, not when it is pointed at.
    setTimeout(() => this.#start(load, signal).catch(() => {}), LINGER_MS);
  }

  stop(): void {
    this.#current.abort();
  }

  async #start(load: () => Promise<Song>, signal: AbortSignal): Promise<void> {
    if (signal.aborted || this.#mixer.context.state !== "running") return;
    const song = await load();
    const { tracks } = await loadTracks(song, this.#mixer);
    if (signal.aborted) return;
    const from = song.previewStart ?? (tracks[0]?.buffer.duration ?? 0) / 3;
    for (const { buffer } of tracks) {
      const playing = this.#mixer.play(buffer, { from: Math.max(from, 0) });
      signal.addEventListener("abort", () => playing.stop(0.4));
    }
  }
}
