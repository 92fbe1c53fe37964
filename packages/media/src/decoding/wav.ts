import { ChartError } from "@rhythmkit/chart";
import { textAt, viewOf } from "../bytes.ts";
import { openMp3 } from "./mp3.ts";
import { type AudioStream, cutShort, damaged } from "./stream.ts";

const INTEGER = 1;
const FLOAT = 3;
const MP3 = 0x55;
const EXTENSIBLE = 0xfffe;
/** What a program that cannot seek back writes for the size of its sound is at least this, or 0. */
const UNKNOWN_SIZE = 0x7fff_0000;
/** Some editors count the headers into the size of the sound. */
const SLACK_BYTES = 1_024;
const SAMPLES_AT_ONCE = 65_536;

type ReadSample = (view: DataView, at: number) => number;

const finite = (value: number) => (Number.isFinite(value) ? value : 0);

/** By encoding, then by bytes in a sample. */
const READERS: Record<number, Record<number, ReadSample>> = {
  [INTEGER]: {
    1: (view, at) => view.getUint8(at) / 2 ** 7 - 1,
    2: (view, at) => view.getInt16(at, true) / 2 ** 15,
    3: (view, at) => (view.getInt16(at + 1, true) * 256 + view.getUint8(at)) / 2 ** 23,
    4: (view, at) => view.getInt32(at, true) / 2 ** 31,
  },
  [FLOAT]: {
    4: (view, at) => finite(view.getFloat32(at, true)),
    8: (view, at) => finite(Math.fround(view.getFloat64(at, true))),
  },
};

function findChunk(file: Uint8Array, name: string): Uint8Array {
  const view = viewOf(file);
  for (let at = 12; at + 8 <= file.length; ) {
    const size = view.getUint32(at + 4, true);
    if (textAt(file, at, 4) === name) {
      if (size === 0 || size >= UNKNOWN_SIZE) return file.subarray(at + 8);
      if (at + 8 + size > file.length + SLACK_BYTES) throw cutShort();
      return file.subarray(at + 8, at + 8 + size);
    }
    at += 8 + size + (size % 2);
  }
  throw damaged(`it has no "${name}" chunk`);
}

export function openWav(file: Uint8Array): AudioStream {
  const format = viewOf(findChunk(file, "fmt "));
  const data = findChunk(file, "data");
  const encoding = format.getUint16(format.getUint16(0, true) === EXTENSIBLE ? 24 : 0, true);
  if (encoding === MP3) return openMp3(data);

  const channels = format.getUint16(2, true);
  const bits = format.getUint16(14, true);
  const size = Math.ceil(bits / 8);
  const read = READERS[encoding]?.[size];
  if (!read) {
    const message = `The audio is WAV in an encoding that cannot be decoded (${encoding}, ${bits} bits)`;
    throw new ChartError("wrong-format", message);
  }
  if (channels === 0) throw damaged("it has no channels");

  const view = viewOf(data);
  const length = Math.floor(data.length / (channels * size));
  const readChannel = (channel: number, first: number) => {
    const samples = new Float32Array(Math.min(SAMPLES_AT_ONCE, length - first));
    for (let index = 0; index < samples.length; index++) {
      samples[index] = read(view, ((first + index) * channels + channel) * size);
    }
    return samples;
  };
  return {
    sampleRate: format.getUint32(4, true),
    length,
    *decode() {
      for (let first = 0; first < length; first += SAMPLES_AT_ONCE) {
        yield { channelData: Array.from({ length: channels }, (_, at) => readChannel(at, first)) };
      }
    },
  };
}
