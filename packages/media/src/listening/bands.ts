import { lengthOf, type Pcm } from "../pcm.ts";

export const FRAMES_PER_SECOND = 500;

/** The middle of each band, in hertz: from a kick drum's body to a hi-hat. */
const BAND_CENTRES = [70, 160, 350, 750, 1_600, 3_400, 7_000, 13_000];
/** About an octave wide. */
const Q = 1.2;
/** Keeps a filter's state out of denormal numbers in silence, which are very slow. */
const HISS = 1e-15;

function toMono(audio: Pcm): Float32Array {
  const [left, right] = audio.channels as [Float32Array, Float32Array?];
  if (!right) return left;
  const mono = new Float32Array(left.length);
  for (let at = 0; at < mono.length; at++) {
    mono[at] = ((left[at] as number) + (right[at] as number)) / 2;
  }
  return mono;
}

/** Runs a two-pole band-pass filter, and gives the mean square of its output in each frame. */
function measureBand(samples: Float32Array, sampleRate: number, centre: number, frames: number) {
  const energy = new Float32Array(frames);
  if (centre > 0.45 * sampleRate) return energy;
  const angle = (2 * Math.PI * centre) / sampleRate;
  const width = Math.sin(angle) / (2 * Q);
  const gain = width / (1 + width);
  const feedback1 = (2 * Math.cos(angle)) / (1 + width);
  const feedback2 = (width - 1) / (1 + width);

  let state1 = 0;
  let state2 = 0;
  let at = 0;
  for (let frame = 0; frame < frames; frame++) {
    const end = Math.floor(((frame + 1) * sampleRate) / FRAMES_PER_SECOND);
    const count = end - at;
    let sum = 0;
    for (; at < end; at++) {
      const state = (samples[at] as number) + HISS + feedback2 * state2 + feedback1 * state1;
      sum += (state - state2) * (state - state2);
      state2 = state1;
      state1 = state;
    }
    energy[frame] = (gain * gain * sum) / count;
  }
  return energy;
}

/** The energy in each band, frame by frame. */
export function measureBands(audio: Pcm): Float32Array[] {
  const mono = toMono(audio);
  const frames = Math.floor((lengthOf(audio) * FRAMES_PER_SECOND) / audio.sampleRate);
  return BAND_CENTRES.map((centre) => measureBand(mono, audio.sampleRate, centre, frames));
}
