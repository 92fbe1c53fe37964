import { mediaType, type Song, type WriteResult } from "@rhythmkit/chart";
import {
  baseName,
  describeValue,
  encodeText,
  fileExtension,
  fileStem,
  Losses,
  safeFileName,
  UniqueNames,
} from "@rhythmkit/chart/format";

/** Losses of the song and not of a chart, which each chart's file would report again. */
const SONG_LOSS =
  /^((title|subtitle|artist|preview|hue|audio|vocals|cover|video|attachments|events|hints)-dropped|(id|artist)-changed|unplayable-audio)$/;

/** The files of one song as they are written, and what was lost on the way. */
export class SongFolder {
  readonly files = new Map<string, Uint8Array>();
  readonly losses = new Losses();
  readonly #songLosses = new Set<string>();
  readonly #paths = new UniqueNames((path, number) => {
    const extension = baseName(path).slice(fileStem(path).length);
    return `${path.slice(0, path.length - extension.length)} (${number})${extension}`;
  });

  /** Reserves a path, numbered if it is taken in any letter case: `a.ogg`, then `a (2).ogg`. */
  claim(wish: string): string {
    return this.#paths.claim(wish);
  }

  addChart(wish: string, { bytes, losses }: WriteResult): void {
    this.files.set(this.claim(wish), bytes);
    this.losses.merge(losses.filter(({ code }) => !this.#songLosses.has(code)));
    for (const { code } of losses) if (SONG_LOSS.test(code)) this.#songLosses.add(code);
  }

  /** Copies one of the song's files, and gives the path that it got. */
  addAsset(song: Song, name: string, wish: string): string {
    const path = this.claim(wish);
    this.files.set(path, song.assets.get(name) as Uint8Array);
    return path;
  }

  /**
   * Copies audio to `stem`, with the extension of what it really holds. Audio that the game cannot
   * play is still copied, so that it can be re-encoded in place.
   */
  addAudio(song: Song, name: string, stem: string, game: string, playable: string[]): void {
    this.addAsset(song, name, `${stem}.${typeOf(song, name)}`);
    this.checkAudio(song, name, game, playable);
  }

  checkAudio(song: Song, name: string, game: string, playable: string[]): void {
    if (playable.includes(typeOf(song, name))) return;
    const message = `${game} plays only .${playable.join(", .")} audio, so it needs re-encoding`;
    this.losses.add("unplayable-audio", message, describeValue(name));
  }
}

/** The usual extension for what a file holds, or else the one that it has. */
export function typeOf({ assets }: Song, name: string): string {
  const bytes = assets.get(name);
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
