import type { WriteResult } from "../codec.ts";
import { describeValue } from "../error.ts";
import { codecOf, mediaType } from "../media.ts";
import type { Song } from "../model.ts";
import { assetOf } from "./checks.ts";
import { fileExtension, numberedFileName, safeFileName } from "./file-names.ts";
import type { Format, Media } from "./format.ts";
import { Losses } from "./losses.ts";
import { encodeText } from "./text.ts";
import { UniqueNames } from "./unique-names.ts";
import { codecName } from "./unplayable-audio.ts";

/** Losses of the song and not of a chart, which each chart's file would report again. */
const SONG_LOSS =
  /^((title|subtitle|artist|spellings|preview|hue|audio|vocals|cover|background|video|attachments|events|hints|characters)-dropped|(id|artist)-changed|unplayable-audio)$/;

/** The files of one song as they are written, and what was lost on the way. */
export class SongFolder {
  readonly files = new Map<string, Uint8Array>();
  readonly losses = new Losses();
  /** Plain data for the writer's own `pack.finish`. */
  listing: unknown;
  readonly #writer: { format: Format; media: Media };
  readonly #songLosses = new Set<string>();
  readonly #paths = new UniqueNames(numberedFileName);

  constructor(writer: { format: Format; media: Media }) {
    this.#writer = writer;
  }

  /** Reserves a path, numbered if it is taken in any letter case: `a.ogg`, then `a (2).ogg`. */
  claim(wanted: string): string {
    return this.#paths.claim(wanted);
  }

  /** Adds a file, and gives the path that it got. */
  add(wanted: string, contents: Uint8Array | string): string {
    const path = this.claim(wanted);
    this.files.set(path, typeof contents === "string" ? encodeText(contents) : contents);
    return path;
  }

  /** Adds what a `writeX` function gave. */
  addChart(wanted: string, { bytes, losses }: WriteResult): void {
    this.add(wanted, bytes);
    this.addLosses(losses);
  }

  /** Adds the losses of one chart's file. A loss of the song counts once, however many charts it has. */
  addLosses(losses: WriteResult["losses"]): void {
    this.losses.merge(losses.filter(({ code }) => !this.#songLosses.has(code)));
    for (const { code } of losses) if (SONG_LOSS.test(code)) this.#songLosses.add(code);
  }

  /** Copies one of the song's files, and gives the path that it got. */
  addAsset(song: Song, name: string, wanted: string): string {
    return this.add(wanted, assetOf(song, name) as Uint8Array);
  }

  /**
   * Copies audio to `stem`, with the extension of what it really holds, and gives the path that it
   * got. Audio that the game cannot play is still copied, so that it can be re-encoded in place.
   */
  addAudio(song: Song, name: string, stem: string): string {
    this.checkAudio(song, name);
    return this.addAsset(song, name, `${stem}.${extensionFor(song, name)}`);
  }

  /** Reports audio that the game cannot play. What is not recognised goes by its extension. */
  checkAudio(song: Song, name: string): void {
    const { format, media } = this.#writer;
    const codec = codecOf(assetOf(song, name) ?? new Uint8Array());
    const extension = extensionFor(song, name);
    const seeming = codec ?? (extension === "ogg" ? "vorbis" : extension);
    if (media.audio.some((playable) => playable === seeming)) return;
    const names = media.audio.map(codecName);
    const message = `${format.game} plays only ${names.join(", ")} audio, so it needs re-encoding`;
    this.losses.addAs(
      codec ? "unplayable" : "play",
      "unplayable-audio",
      message,
      describeValue(name),
    );
  }
}

/** The usual extension for what one of a song's files holds, or else the one that it has. */
export function extensionFor(song: Song, name: string): string {
  const bytes = assetOf(song, name);
  return (bytes && mediaType(bytes)) ?? (fileExtension(name) || "bin");
}

/** Leaves room for an extension and a number within a file system's 255 bytes. */
const MOST_STEM_BYTES = 235;

/** A chart's file name: the song's, with the chart's own name when there are several. */
export function chartFileName(song: Song, index: number, name: string, extension: string): string {
  if (song.charts.length === 1) return `${name}.${extension}`;
  const label = safeFileName(song.charts[index]?.name ?? "", String(index + 1));
  const fits = encodeText(name + label).length <= MOST_STEM_BYTES;
  return `${name} [${fits ? label : index + 1}].${extension}`;
}
