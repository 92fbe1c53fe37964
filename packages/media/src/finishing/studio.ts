import { ChartError, type Diagnostic, namedFiles, type Sample, type Song } from "@rhythmkit/chart";
import {
  assetsOf,
  audioDelay,
  Diagnostics,
  describeValue,
  fileExtension,
  fileStem,
  folderOf,
  Losses,
  reportMissing,
  toBytes,
  UniqueNames,
} from "@rhythmkit/chart/format";
import { decodeAudio } from "../decoding/decode.ts";
import { checkDuration, type MediaOptions, resolveMediaLimits } from "../limits.ts";
import { mixAudio, type Track } from "../mix.ts";
import { durationOf, type Pcm } from "../pcm.ts";

/** Keysounds are held together while they are mixed, and may total this many longest files. */
const MOST_FILES_HELD = 2;

/** Makes new files for one song out of its old ones, and keeps the account of it. */
export class Studio {
  readonly mended = new Diagnostics();
  readonly losses = new Losses();
  readonly assets: Map<string, Uint8Array>;
  readonly options: MediaOptions;
  readonly #song: Song;
  readonly #used = new Set<string>();
  readonly #names = new UniqueNames((name, number) => name.replace(/\.\w+$/, ` (${number})$&`));

  constructor(song: Song, options: MediaOptions) {
    this.#song = song;
    this.options = options;
    this.assets = new Map([...assetsOf(song)].map(([name, bytes]) => [name, toBytes(bytes)]));
    for (const name of [...this.assets.keys(), ...namedFiles(song)]) this.#names.tryClaim([name]);
  }

  /**
   * Adds a file that is named after another, and gives the name that it got.
   * @param difference Tells the two apart where they have one extension, as in `Inst-mixed.ogg`.
   */
  add(after: string, extension: string, bytes: Uint8Array, difference = "new"): string {
    const ending = fileExtension(after) === extension ? `-${difference}` : "";
    const name = this.#names.claim(`${folderOf(after)}${fileStem(after)}${ending}.${extension}`);
    this.assets.set(name, bytes);
    return name;
  }

  /** Notes that a file has gone into another, so that it is dropped unless it is still played. */
  markUsed(name: string): void {
    this.#used.add(name);
  }

  /** Files that start together, and timed sounds, as the song's own game plays them. */
  async play(files: readonly string[], samples: readonly Sample[] = []): Promise<Pcm> {
    const tracks: Track[] = [];
    for (const name of files) tracks.push(await this.#load(name));

    const sounds = await this.#loadSounds(new Set(samples.map(({ file }) => file)));
    for (const { file, time, volume } of samples) {
      const sound = sounds.get(file);
      if (sound) tracks.push({ audio: sound.audio, time: time + sound.time, volume });
    }
    const [only] = tracks;
    const isPlain = only && tracks.length === 1 && only.time === 0 && only.volume === undefined;
    return isPlain ? only.audio : mixAudio(tracks, this.options);
  }

  /** The song with its new files, and without those that they replace. */
  release(song: Song): { song: Song; mended: Diagnostic[] } {
    const attachments = song.attachments?.filter((name) => !this.#used.has(name));
    const released = { ...song, ...(attachments && { attachments }), assets: this.assets };
    const named = new Set(namedFiles(released));
    for (const name of this.#used) if (!named.has(name)) this.assets.delete(name);
    return { song: released, mended: this.mended.list() };
  }

  async #load(name: string): Promise<Required<Omit<Track, "volume">>> {
    const bytes = this.assets.get(name) as Uint8Array;
    this.markUsed(name);
    try {
      const audio = await decodeAudio(bytes, this.options);
      return { audio, time: audioDelay(bytes, this.#song.source?.format) };
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      throw new ChartError(error.code, error.message, describeValue(name));
    }
  }

  /** Games pass over a keysound that they cannot load, so one does not stop the song. */
  async #loadSounds(names: Set<string>) {
    const limits = resolveMediaLimits(this.options);
    const sounds = new Map<string, { audio: Pcm; time: number }>();
    let seconds = 0;
    for (const name of names) {
      if (!this.assets.has(name)) {
        reportMissing(this.losses, name);
        continue;
      }
      try {
        const sound = await this.#load(name);
        sounds.set(name, sound);
        seconds += durationOf(sound.audio);
      } catch (error) {
        if (!(error instanceof ChartError) || error.code === "limit-exceeded") throw error;
        const message = "A keysound cannot be decoded, and is left out of the music";
        this.losses.addAs("play", "keysound-unreadable", message, describeValue(name));
      }
      checkDuration(seconds, { ...limits, audioSeconds: limits.audioSeconds * MOST_FILES_HELD });
    }
    return sounds;
  }
}
