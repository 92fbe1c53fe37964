import type { Diagnostics } from "../diagnostics.ts";
import { describeValue } from "../error.ts";
import { type Codec, codecOf } from "../media.ts";
import type { Song } from "../model.ts";
import { assetOf } from "./checks.ts";

const CODEC_NAMES: Partial<Record<Codec, string>> = {
  vorbis: "Ogg Vorbis",
  opus: "Opus",
  theora: "Ogg Theora",
  "ogg-flac": "Ogg FLAC",
};

/** What people call a codec, such as "Ogg Vorbis" or "MP3". */
export const codecName = (codec: Codec) => CODEC_NAMES[codec] ?? codec.toUpperCase();

/** For a `Format.lint`: reports loaded audio that is recognised as something the game cannot play. */
export function reportUnplayableAudio(
  song: Song,
  game: string,
  playable: readonly Codec[],
  problems: Diagnostics,
): void {
  for (const name of audioFiles(song)) {
    const bytes = assetOf(song, name);
    const codec = bytes && codecOf(bytes);
    if (!codec || playable.includes(codec)) continue;
    const message = `${game} plays only ${playable.map(codecName).join(", ")} audio, and this is ${codecName(codec)}`;
    problems.add("unplayable-audio", message, describeValue(name));
  }
}

/** The names of a song's music and vocals, each once. */
export function audioFiles({ audio, vocals, charts }: Song): string[] {
  const names = new Set([audio, ...(vocals ?? []), ...charts.map((chart) => chart.audio)]);
  return [...names].filter((name): name is string => Boolean(name));
}
