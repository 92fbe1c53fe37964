import type { Song } from "@rhythmkit/chart";
import { afterId3 } from "@rhythmkit/chart/format";
import { tracksOf } from "../library/song-files.ts";

/** A few seconds of sound. Decoding whole songs would make a pack take minutes. */
const SAMPLE_BYTES = 65_536;

/** Whether this browser can decode a file of sound. */
export async function isDecodable(bytes: Uint8Array): Promise<boolean> {
  const decodes = (part: Uint8Array) =>
    new OfflineAudioContext(1, 1, 44_100).decodeAudioData(part.slice().buffer).then(
      () => true,
      () => false,
    );
  // Some files make no sense in part, such as one with a large picture in its header.
  return (await decodes(bytes.subarray(0, afterId3(bytes) + SAMPLE_BYTES))) || decodes(bytes);
}

/** The names of a song's music and vocals that this browser cannot decode. */
export async function findBrokenAudio(song: Song): Promise<string[]> {
  const tracks = tracksOf(song);
  const verdicts = await Promise.all(
    tracks.map((name) => isDecodable(song.assets.get(name) as Uint8Array)),
  );
  return tracks.filter((_, index) => !verdicts[index]);
}
