import { readFileSync } from "node:fs";
import { decodeAudio } from "@rhythmkit/media";
import { expect } from "vitest";
import { createMp3Encoder, createOggEncoder } from "wasm-media-encoders";
import { flacOf } from "./flac.ts";

/** Where a click track's clicks are, unless a test says otherwise. */
export const CLICK_TIMES = [0.5, 1, 1.5, 2];
export const AUDIO_KINDS = ["wav", "vorbis", "opus", "flac", "mp3-info", "mp3-xing", "mp3-plain"];

const CLICK_SECONDS = 0.004;
const ENCODER_DELAY = 576;

/** Decoded sound: silence, and a short burst that starts at each of the times. */
export function clicks(times = CLICK_TIMES, options = {}) {
  const { sampleRate = 44_100, channels = 2, volume = 0.6 } = options;
  const { seconds = Math.max(0, ...times) + 0.5 } = options;
  const samples = new Float32Array(Math.round(seconds * sampleRate));
  const length = Math.round(CLICK_SECONDS * sampleRate);
  const click = Float32Array.from(
    { length },
    (_, at) => volume * (1 - at / length) * Math.cos((2 * Math.PI * 2000 * at) / sampleRate),
  );
  for (const time of times) samples.set(click, Math.round(time * sampleRate));
  return { sampleRate, channels: Array(channels).fill(samples) };
}

/** 16-bit WAV. */
export function wavOf({ sampleRate, channels }) {
  const frameBytes = 2 * channels.length;
  const file = Buffer.alloc(44 + channels[0].length * frameBytes);
  file.write("RIFF....WAVEfmt \x10\0\0\0\x01\0..............data");
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt16LE(channels.length, 22);
  file.writeUInt32LE(sampleRate, 24);
  file.writeUInt32LE(sampleRate * frameBytes, 28);
  file.writeUInt16LE(frameBytes, 32);
  file.writeUInt16LE(16, 34);
  file.writeUInt32LE(file.length - 44, 40);
  const samples = new Int16Array(file.buffer, 44);
  channels.forEach((channel, side) => {
    for (let at = 0; at < channel.length; at++) {
      samples[at * channels.length + side] = Math.round(channel[at] * 32_767);
    }
  });
  return new Uint8Array(file);
}

function encodeWith(encoder, { sampleRate, channels }, options) {
  encoder.configure({ sampleRate, channels: channels.length, ...options });
  return Buffer.concat([encoder.encode(channels).slice(), encoder.finalize()]);
}

/** The first frame that LAME's command writes, which its library leaves to the caller. */
function tagFrame(tag, frames, { sampleRate, channels }) {
  const isMpeg1 = sampleRate >= 32_000;
  const frameSamples = isMpeg1 ? 1152 : 576;
  const frameBytes = (frameSamples * 64 * 125) / sampleRate;
  const count = Math.round(frames.length / frameBytes);
  const frame = Buffer.alloc(Math.floor(frameBytes));
  frames.copy(frame, 0, 0, 4);
  frame[2] &= ~2;
  const at = 4 + (isMpeg1 ? [17, 32] : [9, 17])[channels.length - 1];
  frame.write(tag, at);
  frame.writeUInt32BE(15, at + 4);
  frame.writeUInt32BE(count, at + 8);
  frame.writeUInt32BE(frames.length + frame.length, at + 12);
  frame.write("LAME3.100", at + 120);
  const padding = count * frameSamples - ENCODER_DELAY - channels[0].length;
  frame.writeUIntBE((ENCODER_DELAY << 12) | padding, at + 141, 3);
  return frame;
}

/** Encodes sound as one of `AUDIO_KINDS`, Opus excepted. */
export async function encodeAs(kind, audio) {
  if (kind === "wav") return wavOf(audio);
  if (kind === "flac") return flacOf(audio);
  if (kind === "vorbis") {
    return new Uint8Array(encodeWith(await createOggEncoder(), audio, { oggSerialNo: 7 }));
  }
  const options = { bitrate: 64, outputSampleRate: audio.sampleRate };
  const frames = encodeWith(await createMp3Encoder(), audio, options);
  if (kind === "mp3-plain") return new Uint8Array(frames);
  const tag = { "mp3-info": "Info", "mp3-xing": "Xing" }[kind];
  if (!tag) throw new Error(`There is no encoder for ${kind}`);
  return new Uint8Array(Buffer.concat([tagFrame(tag, frames, audio), frames]));
}

/**
 * A file of clicks, as one of `AUDIO_KINDS`. A browser finds them at `times`, except in "mp3-plain",
 * where they are 1,105 samples later. Opus is a stored file, and has only `CLICK_TIMES`.
 */
export async function clickTrack(kind, times = CLICK_TIMES, options = {}) {
  if (kind !== "opus") return encodeAs(kind, clicks(times, options));
  if (times !== CLICK_TIMES) throw new Error("The Opus click track has only CLICK_TIMES");
  return new Uint8Array(readFileSync("packages/media/fixtures/clicks.opus"));
}

/** When each click starts in decoded sound, in seconds. */
export function clicksIn({ sampleRate, channels: [samples] }) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const times = [];
  for (let at = 0; at < samples.length; at++) {
    if (Math.abs(samples[at]) <= peak / 3) continue;
    times.push(at / sampleRate);
    at += Math.round(5 * CLICK_SECONDS * sampleRate);
  }
  return times;
}

/** When each click starts in a file, as a browser decodes it. */
export const findClicks = async (bytes) => clicksIn(await decodeAudio(bytes));

/** For `toEqual`: the same number of times, each within half a millisecond. */
export const nearTimes = (times) => times.map((time) => expect.closeTo(time, 3));
