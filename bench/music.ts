import { type Listening, listen, type Pcm } from "@rhythmkit/media";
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

/** A whole number of beats. */
const LOOP_SECONDS = 60;
let minute: Listening | undefined;

/** What `listen` would hear in some minutes of the music, without the cost of making them. */
export function hearMinutes(minutes: number): Listening {
  minute ??= listen(makeMusic(LOOP_SECONDS, 110));
  const { onsets, attack, bands } = minute;
  const loop = (frames: Float32Array) => {
    const looped = new Float32Array(frames.length * minutes);
    for (let turn = 0; turn < minutes; turn++) looped.set(frames, turn * frames.length);
    return looped;
  };
  const onsetsIn = (turn: number) =>
    onsets.map(({ time, strength }) => ({ time: time + turn * LOOP_SECONDS, strength }));
  return { onsets: listOf(minutes, onsetsIn).flat(), attack: loop(attack), bands: bands.map(loop) };
}

/** The times of a chart that follows the music. */
export const eighthsOf = (seconds: number) =>
  listOf(Math.floor((2 * seconds) / BEAT), (index) => (index * BEAT) / 2);
