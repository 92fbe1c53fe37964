import { ChartError } from "@rhythmkit/chart";

/** A piece of sound, as the WebAssembly decoders give it. */
export interface Decoded {
  channelData: Float32Array[];
  errors?: readonly unknown[];
}

/** An audio file whose headers have been read, so that it can be refused before it is decoded. */
export interface AudioStream {
  sampleRate: number;
  /** The samples to drop from the start. */
  skip?: number;
  /** The samples to keep after those, where the file says. */
  length: number | undefined;
  /** Which of more than two channels is front right. The default is 1. */
  right?: number;
  decode(): Iterable<Decoded> | AsyncIterable<Decoded>;
}

/** Little enough that even silence, which packs best, cannot run far past a limit. */
export const BYTES_AT_ONCE = 16_384;
export const FRAMES_AT_ONCE = 256;

export const damaged = (reason: string) =>
  new ChartError("invalid-value", `The audio is damaged: ${reason}`);

export const cutShort = () =>
  new ChartError("truncated", "The audio is damaged: the file is cut short");
