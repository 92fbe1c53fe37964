import { type Chart, ChartError, type Song } from "@rhythmkit/chart";
import { checkSong, describeValue } from "@rhythmkit/chart/format";
import type { MediaOptions } from "../limits.ts";
import type { Pcm } from "../pcm.ts";
import { soundsToMix } from "./keysounds.ts";
import { Studio } from "./studio.ts";

/** Which music `decodeMusic` gives. */
export interface MusicOptions extends MediaOptions {
  /** The chart whose own audio, if it has any, is played in place of the song's. */
  chart?: Chart;
}

/**
 * Decodes a song's music with its vocals, started as its own game starts it, so that a time in the
 * sound is a time in the chart. A chart without an audio file gives its keysounds.
 * @throws ChartError when the audio is missing, damaged or too long.
 */
export async function decodeMusic(song: Song, { chart, limits }: MusicOptions = {}): Promise<Pcm> {
  checkSong(song);
  const studio = new Studio(song, { limits });
  const isPresent = (name: string) => studio.assets.has(name);
  const vocals = (song.vocals ?? []).filter(isPresent);
  const file = chart?.audio || song.audio;
  if (file && isPresent(file)) return studio.play([file, ...vocals]);
  if (file)
    throw new ChartError("missing-file", "The song's audio is missing", describeValue(file));

  const samples = chart ? soundsToMix(chart, []).filter((sample) => isPresent(sample.file)) : [];
  if (samples.length === 0) throw new ChartError("missing-file", "The song has no audio");
  return studio.play(vocals, samples);
}
