import { type Bytes, ChartError, type Codec, codecOf } from "@rhythmkit/chart";
import { afterId3, toBytes } from "@rhythmkit/chart/format";
import {
  checkDuration,
  type MediaLimits,
  type MediaOptions,
  resolveMediaLimits,
} from "../limits.ts";
import { checkSampleRate, type Pcm, toStereo } from "../pcm.ts";
import { openFlac, openOggFlac } from "./flac.ts";
import { openMp3 } from "./mp3.ts";
import { openOpus } from "./opus.ts";
import { type AudioStream, damaged } from "./stream.ts";
import { openVorbis } from "./vorbis.ts";
import { openWav } from "./wav.ts";

const OPENERS: Partial<Record<Codec, (file: Uint8Array) => AudioStream>> = {
  vorbis: openVorbis,
  opus: openOpus,
  mp3: openMp3,
  flac: openFlac,
  "ogg-flac": openOggFlac,
  wav: openWav,
};

/** Whether `decodeAudio` has a decoder for a codec. */
export function canDecode(codec: string | undefined): boolean {
  return Object.hasOwn(OPENERS, codec ?? "");
}

function joinChannel(pieces: Float32Array[][], side: number, length: number): Float32Array {
  const channel = new Float32Array(length);
  let at = 0;
  for (const piece of pieces) {
    const samples = (piece[side] ?? piece[0]) as Float32Array;
    channel.set(samples, at);
    at += samples.length;
  }
  return channel;
}

async function collect(stream: AudioStream, limits: MediaLimits): Promise<Pcm> {
  const { sampleRate, skip = 0, length } = stream;
  checkSampleRate(sampleRate);
  checkDuration((length ?? 0) / sampleRate, limits);

  const end = skip + (length ?? Infinity);
  const pieces: Float32Array[][] = [];
  let total = 0;
  for await (const { channelData, errors } of stream.decode()) {
    if (errors?.length) {
      throw damaged(`it cannot be decoded after ${(total / sampleRate).toFixed(1)} seconds`);
    }
    if (!channelData[0]?.length) continue;
    pieces.push(toStereo(channelData, stream.right));
    total += channelData[0].length;
    checkDuration((Math.min(total, end) - skip) / sampleRate, limits);
    if (total > end) break;
  }
  if (total === 0 && length !== 0) throw damaged("it holds no sound");

  const channels = Array.from({ length: pieces[0]?.length ?? 1 }, (_, side) =>
    joinChannel(pieces, side, total).subarray(skip, end),
  );
  return { sampleRate, channels };
}

/**
 * Decodes Ogg Vorbis, Opus, MP3, FLAC or WAV, told by its contents, to mono or stereo. An MP3 is
 * trimmed as a browser trims it; `audioDelay` says how much later a game starts it.
 * @throws ChartError for audio that is damaged, of another kind, or past the `audioSeconds` limit.
 */
export async function decodeAudio(bytes: Bytes, options: MediaOptions = {}): Promise<Pcm> {
  const limits = resolveMediaLimits(options);
  const file = toBytes(bytes);
  const codec = codecOf(file);
  const open = codec && OPENERS[codec];
  if (!open) {
    const found = codec ? `${codec.toUpperCase()}, and not` : "damaged, or is not";
    const message = `The audio is ${found} Ogg Vorbis, Opus, MP3, FLAC or WAV`;
    throw new ChartError("wrong-format", message);
  }
  try {
    return await collect(open(file.subarray(afterId3(file))), limits);
  } catch (error) {
    if (error instanceof ChartError) throw error;
    // A header that points outside the file is a RangeError, and a decoder may throw anything.
    const reason = error instanceof RangeError ? "a header is cut short" : String(error);
    throw new ChartError("invalid-value", `The audio cannot be decoded: ${reason}`);
  }
}
