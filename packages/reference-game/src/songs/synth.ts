import { type Instrument, SAMPLE_RATE } from "./instruments.ts";
import type { Piece } from "./piece.ts";
import type { Score } from "./score.ts";

const PEAK = 0.9;
const ECHO_BEATS = 0.75;
/** Samples in each of the reverb's loops. Primes, so that their repeats never line up. */
const ROOMS = { left: [1553, 1889, 2203, 2549], right: [1613, 1831, 2281, 2633] };
const DIFFUSERS = [241, 557];

/** A piece's audio files, each with its name. */
export function* renderPiece({ song, score, stems }: Piece): Generator<[string, Uint8Array]> {
  if (!stems) yield [song.audio ?? "", renderScore(score)];
  for (const [name, { parts, peak }] of Object.entries(stems ?? {})) {
    const tones = score.tones.filter(({ part }) => parts.includes(part));
    yield [name, renderScore({ ...score, tones }, peak)];
  }
}

/** Plays a score into a 16-bit stereo WAV file. */
export function renderScore({ tones, voices, length, timing }: Score, peak = PEAK): Uint8Array {
  const track = () => new Float32Array(Math.ceil(length * SAMPLE_RATE));
  const [left, right, space] = [track(), track(), track()];
  // Music repeats itself, so each distinct sound is computed once.
  const sounds = new Map<string, Float32Array>();

  for (const { part, pitch, time, seconds } of tones) {
    const voice = voices[part];
    if (!voice) throw new Error(`The score has no voice for the part "${part}"`);
    const { instrument, gain, pan = 0, transpose = 0 } = voice;
    const key = `${part} ${pitch} ${seconds.toFixed(3)}`;
    const sound = sounds.get(key) ?? renderTone(instrument, pitch + transpose, seconds);
    sounds.set(key, sound);
    const at = Math.round(time * SAMPLE_RATE);
    mix(left, sound, at, gain * (1 - pan));
    mix(right, sound, at, gain * (1 + pan));
    if (voice.space) mix(space, sound, at, gain * voice.space);
  }

  const echo = Math.round((SAMPLE_RATE * ECHO_BEATS * 60) / (timing.tempos[0]?.bpm ?? 120));
  mix(left, space, echo, 0.4);
  mix(right, space, 2 * echo, 0.25);
  mix(left, reverberate(space, ROOMS.left), 0, 0.16);
  mix(right, reverberate(space, ROOMS.right), 0, 0.16);
  return encodeWav(left, right, peak);
}

function renderTone({ play, release }: Instrument, pitch: number, seconds: number): Float32Array {
  const wave = play(440 * 2 ** ((pitch - 69) / 12));
  return new Float32Array(Math.ceil((seconds + release) * SAMPLE_RATE)).map((_, index) => {
    const time = index / SAMPLE_RATE;
    const fade = Math.min(1, (seconds + release - time) / release);
    return wave(time) * fade * fade;
  });
}

function mix(track: Float32Array, sound: Float32Array, at: number, gain: number): void {
  const count = Math.min(sound.length, track.length - at);
  for (let i = 0; i < count; i++) {
    track[at + i] = (track[at + i] as number) + (sound[i] as number) * gain;
  }
}

/** A Schroeder reverb: feedback loops side by side, then all-pass filters to blur their repeats. */
function reverberate(dry: Float32Array, loops: number[]): Float32Array {
  const wet = new Float32Array(dry.length);
  for (const length of loops) {
    const loop = new Float32Array(length);
    let damped = 0;
    for (let i = 0, at = 0; i < dry.length; i++, at = at + 1 === length ? 0 : at + 1) {
      damped += 0.5 * ((loop[at] as number) - damped);
      loop[at] = (dry[i] as number) + 0.8 * damped;
      wet[i] = (wet[i] as number) + damped;
    }
  }
  for (const length of DIFFUSERS) {
    const loop = new Float32Array(length);
    for (let i = 0, at = 0; i < wet.length; i++, at = at + 1 === length ? 0 : at + 1) {
      const delayed = loop[at] as number;
      loop[at] = (wet[i] as number) + 0.6 * delayed;
      wet[i] = delayed - 0.6 * (loop[at] as number);
    }
  }
  return wet;
}

function encodeWav(left: Float32Array, right: Float32Array, peak: number): Uint8Array {
  const bytes = new Uint8Array(44 + 4 * left.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // size of the format chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 2, true); // channels
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, 4 * SAMPLE_RATE, true); // bytes a second
  view.setUint16(32, 4, true); // bytes a frame
  view.setUint16(34, 16, true); // bits a sample
  view.setUint32(40, 4 * left.length, true);

  let loudest = 0;
  for (let i = 0; i < left.length; i++) {
    loudest = Math.max(loudest, Math.abs(left[i] as number), Math.abs(right[i] as number));
  }
  const scale = (peak * 0x7fff) / loudest;
  for (let i = 0; i < left.length; i++) {
    view.setInt16(44 + 4 * i, (left[i] as number) * scale, true);
    view.setInt16(46 + 4 * i, (right[i] as number) * scale, true);
  }
  return bytes;
}
