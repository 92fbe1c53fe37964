import { unexpected } from "@rhythmkit/chart/format";
import { checkPcm, checkSampleRate, type Pcm } from "./pcm.ts";

/** How many zero crossings of the sinc are kept on each side. */
const CROSSINGS = 16;
/** The filter is tabulated at this many places between two samples. */
const PHASES = 1024;
/** The share of the lower Nyquist frequency that passes, which leaves the filter room to fall. */
const PASSBAND = 0.92;
const SLOWEST = 0.1;
const FASTEST = 10;

interface Filter {
  /** Input samples for each output sample. */
  step: number;
  /** Taps on each side. */
  reach: number;
  /** A row of taps for each phase. */
  taps: Float32Array;
}

/** A Blackman-windowed sinc. It is symmetrical, so it moves nothing in time. */
function designFilter(step: number): Filter {
  const cutoff = PASSBAND / Math.max(step, 1);
  const reach = Math.ceil(CROSSINGS * Math.max(step, 1));
  const taps = new Float32Array((PHASES + 1) * 2 * reach).map((_, index) => {
    const phase = Math.floor(index / (2 * reach)) / PHASES;
    const angle = Math.PI * ((index % (2 * reach)) - reach + 1 - phase);
    const window = 0.42 + 0.5 * Math.cos(angle / reach) + 0.08 * Math.cos((2 * angle) / reach);
    return window * (angle === 0 ? cutoff : Math.sin(cutoff * angle) / angle);
  });
  return { step, reach, taps };
}

function applyFilter(input: Float32Array, { step, reach, taps }: Filter): Float32Array {
  const output = new Float32Array(Math.round(input.length / step));
  for (let index = 0; index < output.length; index++) {
    const whole = Math.floor(index * step);
    const first = whole - reach + 1;
    const row = Math.round((index * step - whole) * PHASES) * 2 * reach - first;
    const end = Math.min(first + 2 * reach, input.length);
    let sum = 0;
    for (let at = Math.max(first, 0); at < end; at++) {
      sum += (input[at] as number) * (taps[row + at] as number);
    }
    output[index] = sum;
  }
  return output;
}

function stretch(channels: Float32Array[], step: number): Float32Array[] {
  if (step === 1) return channels;
  const filter = designFilter(step);
  return channels.map((channel) => applyFilter(channel, filter));
}

/** The same sound at another sample rate. */
export function resample(audio: Pcm, sampleRate: number): Pcm {
  checkPcm(audio);
  checkSampleRate(sampleRate);
  return { sampleRate, channels: stretch(audio.channels, audio.sampleRate / sampleRate) };
}

/**
 * Plays a sound `rate` times as fast, as a tape would: what was at `t` is at `t / rate`, and the
 * pitch follows.
 * @throws ChartError for a rate outside 0.1 to 10.
 */
export function changeRate(audio: Pcm, rate: number): Pcm {
  checkPcm(audio);
  checkRate(rate);
  return { sampleRate: audio.sampleRate, channels: stretch(audio.channels, rate) };
}

export function checkRate(rate: number): void {
  if (rate >= SLOWEST && rate <= FASTEST) return;
  throw unexpected(`a rate from ${SLOWEST} to ${FASTEST}`, rate, undefined, "invalid-option");
}
