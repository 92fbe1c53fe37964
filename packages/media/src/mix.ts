import { unexpected } from "@rhythmkit/chart/format";
import { checkDuration, type MediaOptions, resolveMediaLimits } from "./limits.ts";
import { checkPcm, durationOf, type Pcm } from "./pcm.ts";
import { resample } from "./resample.ts";

/** One sound in a mix. */
export interface Track {
  audio: Pcm;
  /** When it starts, in seconds. The default is 0, and what lies before 0 is cut. */
  time?: number;
  /** The default is 1. */
  volume?: number;
}

/** 1 dB below full scale, since a lossy codec overshoots the peaks that it is given. */
const CEILING = 0.89;
/** No game gains from more. */
export const BEST_SAMPLE_RATE = 48_000;

function addInto(mix: Float32Array, sound: Float32Array, start: number, volume: number): void {
  const end = Math.min(mix.length, start + sound.length);
  for (let at = Math.max(start, 0); at < end; at++) {
    mix[at] = (mix[at] as number) + (sound[at - start] as number) * volume;
  }
}

function turnDownTo(ceiling: number, channels: Float32Array[]): void {
  let peak = 0;
  for (const channel of channels) {
    for (let at = 0; at < channel.length; at++) {
      const level = Math.abs(channel[at] as number);
      if (level > peak) peak = level;
    }
  }
  if (peak <= ceiling) return;
  for (const channel of channels) {
    for (let at = 0; at < channel.length; at++) {
      channel[at] = (channel[at] as number) * (ceiling / peak);
    }
  }
}

/** The rate that most of the sound has already, so that a few short sounds do not set it. */
function mainSampleRate(sounds: Iterable<Pcm>): number {
  const samples = new Map<number, number>();
  for (const sound of sounds) {
    const { sampleRate } = sound;
    samples.set(sampleRate, (samples.get(sampleRate) ?? 0) + durationOf(sound) * sampleRate);
  }
  const [most] = [...samples].sort((a, b) => b[1] - a[1]);
  return Math.min(most?.[0] ?? BEST_SAMPLE_RATE, BEST_SAMPLE_RATE);
}

/**
 * Adds sounds together, whatever their sample rates and channels. A mix that would clip is turned
 * down as a whole, which keeps its balance.
 * @throws ChartError when it is past the `audioSeconds` or `mixedSeconds` limit.
 */
export function mixAudio(tracks: readonly Track[], options: MediaOptions = {}): Pcm {
  const limits = resolveMediaLimits(options);
  let seconds = 0;
  let mixedSeconds = 0;
  for (const { audio, time = 0, volume = 1 } of tracks) {
    checkPcm(audio);
    if (!Number.isFinite(time)) throw unexpected("a finite time for a sound", time);
    if (!Number.isFinite(volume)) throw unexpected("a finite volume for a sound", volume);
    seconds = Math.max(seconds, time + durationOf(audio));
    mixedSeconds += durationOf(audio);
  }
  checkDuration(seconds, limits);
  if (mixedSeconds > limits.mixedSeconds) {
    const expected = `at most ${limits.mixedSeconds} seconds of sounds to mix`;
    throw unexpected(expected, Math.ceil(mixedSeconds), undefined, "limit-exceeded");
  }

  const uses = new Map(tracks.map(({ audio }): [Pcm, Track[]] => [audio, []]));
  for (const track of tracks) uses.get(track.audio)?.push(track);
  const sampleRate = mainSampleRate(uses.keys());
  const isStereo = tracks.some(({ audio }) => audio.channels.length > 1);
  const length = Math.round(seconds * sampleRate);
  const channels = Array.from({ length: isStereo ? 2 : 1 }, () => new Float32Array(length));

  for (const [audio, played] of uses) {
    const sides = resample(audio, sampleRate).channels;
    channels.forEach((channel, side) => {
      const sound = (sides[side] ?? sides[0]) as Float32Array;
      for (const { time = 0, volume = 1 } of played) {
        addInto(channel, sound, Math.round(time * sampleRate), volume);
      }
    });
  }
  // A sound alone stays as loud as it was made.
  const isAlone = tracks.length === 1 && (tracks[0]?.volume ?? 1) <= 1;
  if (!isAlone) turnDownTo(CEILING, channels);
  return { sampleRate, channels };
}
