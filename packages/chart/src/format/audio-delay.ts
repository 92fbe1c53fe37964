import type { Bytes } from "../codec.ts";
import { mediaType } from "../media.ts";
import { readMp3Start } from "../mp3.ts";
import { toBytes } from "./bytes.ts";

/** StepMania's formats. Every other game is taken to trim an MP3 as browsers do. */
const UNTRIMMED_FORMATS = ["ssc", "sm", "dwi"];

/**
 * The seconds by which a format's game starts an audio file later than a browser does: a sound
 * decoded at `t` is heard at the chart's `t + audioDelay(…)`. It is 0 except for a tagged MP3 in
 * StepMania, which plays the encoder's silence, and the tag's own frame too unless that says `Xing`.
 */
export function audioDelay(audio: Bytes | undefined, formatId: string | undefined): number {
  if (!audio || !UNTRIMMED_FORMATS.includes(formatId ?? "")) return 0;
  const start = mediaType(audio) === "mp3" ? readMp3Start(toBytes(audio)) : undefined;
  if (!start?.tag) return 0;
  const tagSamples = start.tag === "Xing" ? 0 : start.frameSamples;
  return (start.trim + tagSamples) / start.sampleRate;
}
