import { codecOf, type GridChart, mediaType, type Song } from "@rhythmkit/chart";
import { assetOf, type Diagnostics, describeValue, type Losses } from "@rhythmkit/chart/format";

/** The bytes to embed. Audio goes in whatever its type, as a map without any is of no use. */
export function pickMedia(song: Song, chart: GridChart, keepAny: boolean, losses: Losses) {
  const audio = load(song, "audio", chart.audio || song.audio, losses);
  if (audio) checkAudio(audio, losses);

  const cover = load(song, "cover", song.cover, losses);
  if (!cover || keepAny || mediaType(cover) === "png") return { audio, cover };
  losses.add(
    "cover-dropped",
    "The cover was dropped, as not every game shows one that is not a PNG",
  );
  return { audio };
}

/** An Ogg whose codec is not recognised passes, and other unknown audio only may not play. */
function checkAudio(audio: Uint8Array, losses: Losses): void {
  const codec = codecOf(audio);
  if (codec ? codec === "mp3" || codec === "vorbis" : mediaType(audio) === "ogg") return;
  const message = "The audio was embedded, but the games play only MP3 and Ogg Vorbis";
  losses.addAs(codec ? "unplayable" : "play", "unplayable-audio", message);
}

function load(song: Song, kind: string, name: string | undefined, losses: Diagnostics) {
  if (!name) return undefined;
  const bytes = assetOf(song, name);
  if (bytes?.length) return bytes;
  const message = `The ${kind} ${describeValue(name)} is not among the song's assets, so it was not embedded`;
  losses.add(`${kind}-dropped`, message);
  return undefined;
}
