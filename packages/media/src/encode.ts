import { clamp, unexpected } from "@rhythmkit/chart/format";
import { joinBytes } from "./bytes.ts";
import { BEST_SAMPLE_RATE } from "./mix.ts";
import { checkPcm, lengthOf, type Pcm, toStereo } from "./pcm.ts";
import { resample } from "./resample.ts";

/** How `encodeVorbis` encodes. */
export interface VorbisOptions {
  /** From -1 to 10. The default is 5, about 160 kbit/s in stereo. */
  quality?: number;
}

const LOWEST_VORBIS_RATE = 8_000;
const SAMPLES_AT_ONCE = 4_096;
/** The encoder would otherwise pick one at random, and no two outputs would be equal. */
const STREAM_SERIAL = 1;

const loadEncoder = async () => (await import("wasm-media-encoders")).createOggEncoder();
/** Kept, or its WebAssembly is compiled and warmed up for each song. No use of it awaits midway. */
let sharedEncoder: Awaited<ReturnType<typeof loadEncoder>> | undefined;

/** Encodes Ogg Vorbis, at no more than 48,000 Hz. The same sound always gives the same bytes. */
export async function encodeVorbis(
  audio: Pcm,
  { quality = 5 }: VorbisOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  checkPcm(audio);
  if (!(quality >= -1 && quality <= 10)) {
    throw unexpected("a quality from -1 to 10", quality, undefined, "invalid-option");
  }
  const wholeRate = Math.round(audio.sampleRate);
  const sampleRate = clamp(wholeRate, LOWEST_VORBIS_RATE, BEST_SAMPLE_RATE);
  const sound = resample({ ...audio, channels: toStereo(audio.channels) }, sampleRate);

  sharedEncoder ??= await loadEncoder();
  const encoder = sharedEncoder;
  const channels = sound.channels.length === 1 ? 1 : 2;
  encoder.configure({ sampleRate, channels, vbrQuality: quality, oggSerialNo: STREAM_SERIAL });
  // Each result is a view of the encoder's memory, which the next call overwrites.
  const parts: Uint8Array[] = [];
  for (let at = 0; at < lengthOf(sound); at += SAMPLES_AT_ONCE) {
    const piece = sound.channels.map((channel) => channel.subarray(at, at + SAMPLES_AT_ONCE));
    parts.push(encoder.encode(piece).slice());
  }
  parts.push(encoder.finalize());
  return joinBytes(parts);
}
