import { durationOf, type Pcm } from "@rhythmkit/media";
import { listOf } from "./songs.ts";

const SAMPLE_RATE = 44_100;
const BEAT = 60 / 140;

/** Stereo: a tune over bursts of noise on the sixteenths, which keeps an encoder as busy as a band. */
export function makeMusic(seconds: number, hertz: number): Pcm {
  let state = hertz;
  const sampleAt = (_: number, at: number) => {
    const time = at / SAMPLE_RATE;
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    const burst = (state / 2 ** 33) * Math.exp(-40 * (time % (BEAT / 4)));
    const pitch = hertz * (1 + (Math.floor(time / BEAT) % 5) / 4);
    return burst + 0.3 * Math.exp(-4 * (time % BEAT)) * Math.sin(2 * Math.PI * pitch * time);
  };
  const channel = () => new Float32Array(seconds * SAMPLE_RATE).map(sampleAt);
  return { sampleRate: SAMPLE_RATE, channels: [channel(), channel()] };
}

/** The times of a chart that follows the music. */
export const eighthsOf = (music: Pcm) =>
  listOf(Math.floor((2 * durationOf(music)) / BEAT), (index) => (index * BEAT) / 2);
