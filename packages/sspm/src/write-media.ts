import { type GridChart, mediaType, type Song } from "@rhythmkit/chart";
import { assetOf, type Diagnostics, describeValue } from "@rhythmkit/chart/format";

/** The bytes to embed. Audio goes in whatever its type, as a map without any is of no use. */
export function pickMedia(song: Song, chart: GridChart, keepAny: boolean, losses: Diagnostics) {
  const audio = load(song, "audio", chart.audio || song.audio, losses);
  const audioType = audio && mediaType(audio);
  if (audio && audioType !== "mp3" && audioType !== "ogg") {
    const message = "The audio was embedded, but the games play only MP3 and Ogg";
    losses.add("unplayable-audio", message);
  }

  const cover = load(song, "cover", song.cover, losses);
  if (!cover || keepAny || mediaType(cover) === "png") return { audio, cover };
  losses.add(
    "cover-dropped",
    "The cover was dropped, as not every game shows one that is not a PNG",
  );
  return { audio };
}

function load(song: Song, kind: string, name: string | undefined, losses: Diagnostics) {
  if (!name) return undefined;
  const bytes = assetOf(song, name);
  if (bytes?.length) return bytes;
  const message = `The ${kind} ${describeValue(name)} is not among the song's assets, so it was not embedded`;
  losses.add(`${kind}-dropped`, message);
  return undefined;
}
