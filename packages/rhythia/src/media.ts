import { type Codec, codecOf, type Song } from "@rhythmkit/chart";
import { assetOf, describeValue, type Losses } from "@rhythmkit/chart/format";

/** What both games play. */
export const AUDIO_CODECS: readonly Codec[] = ["vorbis", "mp3"];

export const UNPLAYABLE_AUDIO =
  "Rhythia plays only Ogg Vorbis and MP3 audio, so it needs re-encoding";

/** The contents of a file that the song names, with a loss if they are not there. */
export function loadAsset(song: Song, kind: string, name: string | undefined, losses: Losses) {
  const bytes = name ? assetOf(song, name) : undefined;
  if (bytes?.length) return bytes;
  const message = `The ${kind} is not among the song's assets, so it was not packed`;
  if (name) losses.add(`${kind}-dropped`, message, describeValue(name));
  return undefined;
}

/** Audio goes in whatever it holds, so that it can be re-encoded in place. */
export function loadAudio(song: Song, name: string | undefined, losses: Losses) {
  const bytes = loadAsset(song, "audio", name, losses);
  const codec = bytes && codecOf(bytes);
  const isPlayable = codec ? AUDIO_CODECS.includes(codec) : /\.(ogg|mp3)$/i.test(name ?? "");
  if (bytes && !isPlayable) {
    const severity = codec ? "unplayable" : "play";
    losses.addAs(severity, "unplayable-audio", UNPLAYABLE_AUDIO, describeValue(name));
  }
  return bytes;
}

/** A cover or video, if it is of a kind that the game shows. */
export function loadShown(
  song: Song,
  kind: "cover" | "video",
  shown: readonly Codec[],
  losses: Losses,
) {
  const bytes = loadAsset(song, kind, song[kind], losses);
  if (!bytes || shown.some((codec) => codec === codecOf(bytes))) return bytes;
  const message = `The ${kind} was dropped, as the game takes only ${shown.join(" or ").toUpperCase()}`;
  losses.add(`${kind}-dropped`, message, describeValue(song[kind]));
  return undefined;
}
