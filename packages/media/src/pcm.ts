import { unexpected } from "@rhythmkit/chart/format";

/** Decoded sound. It is plain data, so it can be posted to a worker. */
export interface Pcm {
  sampleRate: number;
  /** One for mono, or left and right. They are equally long, with samples from -1 to 1. */
  channels: Float32Array[];
}

const LOWEST_SAMPLE_RATE = 1_000;
const HIGHEST_SAMPLE_RATE = 384_000;

export const lengthOf = ({ channels }: Pcm): number => channels[0]?.length ?? 0;

/** How long a sound lasts, in seconds. */
export function durationOf(audio: Pcm): number {
  return lengthOf(audio) / audio.sampleRate;
}

export function checkSampleRate(sampleRate: number): void {
  if (sampleRate >= LOWEST_SAMPLE_RATE && sampleRate <= HIGHEST_SAMPLE_RATE) return;
  const expected = `a sample rate from ${LOWEST_SAMPLE_RATE} to ${HIGHEST_SAMPLE_RATE}`;
  throw unexpected(expected, sampleRate);
}

/** Catches the usual mix-ups: a file's bytes, or a promise that was not awaited. */
export function checkPcm(audio: Pcm): void {
  if (!Array.isArray(audio?.channels) || audio.channels.length === 0) {
    throw unexpected(
      "decoded audio, as decodeAudio resolves to",
      audio,
      undefined,
      "invalid-input",
    );
  }
  checkSampleRate(audio.sampleRate);
}

/** Folds surround sound into stereo: the front pair keep their sides, and the rest go to both. */
export function toStereo(channels: Float32Array[], right = 1): Float32Array[] {
  if (channels.length <= 2) return channels;
  const shared = channels.filter((_, index) => index !== 0 && index !== right);
  const gain = 1 / (1 + shared.length / 2);
  return [0, right].map((side) =>
    (channels[side] as Float32Array).map((sample, at) => {
      let sum = sample;
      for (const channel of shared) sum += (channel[at] as number) / 2;
      return sum * gain;
    }),
  );
}
