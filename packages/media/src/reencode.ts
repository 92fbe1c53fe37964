import type { Bytes } from "@rhythmkit/chart";
import { audioDelay } from "@rhythmkit/chart/format";
import { decodeAudio } from "./decoding/decode.ts";
import { encodeVorbis } from "./encode.ts";
import { checkDuration, type MediaOptions, resolveMediaLimits } from "./limits.ts";
import { mixAudio } from "./mix.ts";
import { durationOf } from "./pcm.ts";
import { changeRate, checkRate } from "./resample.ts";

/** How `reencodeAudio` treats a file. */
export interface ReencodeOptions extends MediaOptions {
  /** The id of the format whose game plays the file now. */
  format?: string;
  /** How many times as fast. The default is 1. */
  rate?: number;
}

/**
 * Makes an audio file into Ogg Vorbis. What a format's game played at a chart's time `t`, every
 * game then plays at `t / rate`.
 * @throws ChartError as `decodeAudio` and `changeRate` do.
 */
export async function reencodeAudio(
  bytes: Bytes,
  options: ReencodeOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { format, rate = 1 } = options;
  checkRate(rate);
  const audio = await decodeAudio(bytes, options);
  const played = mixAudio([{ audio, time: audioDelay(bytes, format) }], options);
  checkDuration(durationOf(played) / rate, resolveMediaLimits(options));
  return encodeVorbis(changeRate(played, rate));
}
