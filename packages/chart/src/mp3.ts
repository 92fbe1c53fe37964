/** What the four bytes that start a frame of MPEG audio, layer III, say. */
export interface Mp3Frame {
  sampleRate: number;
  channels: number;
  /** Samples in each channel. */
  samples: number;
  bytes: number;
  /** Where a `Xing` or `Info` tag would be, counted from the frame's start. */
  tagOffset: number;
}

/** How an MP3 begins. Lengths are in samples. */
export interface Mp3Start {
  sampleRate: number;
  frameSamples: number;
  /** The tag in the first frame, which then holds no sound. */
  tag?: "Xing" | "Info" | "VBRI";
  /** The byte at which the first frame of sound starts. */
  soundOffset: number;
  /** How much decoded sound a browser drops from the start. */
  trim: number;
  /** How much it keeps after that, where the tag says. */
  length?: number;
}

const MPEG1_KBPS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KBPS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG1_RATES = [44_100, 48_000, 32_000];
/** By the header's version bits: MPEG 2.5, none, MPEG 2 and MPEG 1. */
const RATE_DIVISORS = [4, 0, 2, 1];
/** Every decoder adds this to the delay that the encoder states. */
const DECODER_DELAY = 529;
/** How much padding or rubbish may come before the first frame. */
const MOST_LEADING_BYTES = 65_536;
/** The sizes of a Xing tag's fields, each of which is there if its flag is set. */
const XING_FIELD_BYTES = [4, 4, 100, 4];

const textAt = (bytes: Uint8Array, at: number, length: number) =>
  String.fromCharCode(...bytes.subarray(at, at + length));

const numberAt = (bytes: Uint8Array, at: number, length: number, base = 256) =>
  bytes.subarray(at, at + length).reduce((value, byte) => value * base + (byte % base), 0);

/** The offset of whatever follows the ID3 tags at the start of a file. */
export function afterId3(bytes: Uint8Array): number {
  let at = 0;
  while (textAt(bytes, at, 3) === "ID3") {
    const hasFooter = numberAt(bytes, at + 5, 1) & 0x10;
    at += 10 + numberAt(bytes, at + 6, 4, 128) + (hasFooter ? 10 : 0);
  }
  return at;
}

/** The frame whose header is at an offset, if one is. */
export function mp3FrameAt(bytes: Uint8Array, at: number): Mp3Frame | undefined {
  if (bytes[at] !== 0xff) return undefined;
  const [kind = 0, rates = 0, mode = 0] = bytes.subarray(at + 1, at + 4);
  if ((kind & 0xe6) !== 0xe2) return undefined;
  const divisor = RATE_DIVISORS[(kind >> 3) & 3];
  const isMpeg1 = divisor === 1;
  const kbps = (isMpeg1 ? MPEG1_KBPS : MPEG2_KBPS)[rates >> 4];
  const fullRate = MPEG1_RATES[(rates >> 2) & 3];
  if (!divisor || !kbps || !fullRate) return undefined;

  const sampleRate = fullRate / divisor;
  const samples = isMpeg1 ? 1152 : 576;
  const channels = mode >> 6 === 3 ? 1 : 2;
  const [monoSideInfo, stereoSideInfo] = isMpeg1 ? [17, 32] : [9, 17];
  return {
    sampleRate,
    channels,
    samples,
    bytes: Math.floor((samples * kbps * 125) / sampleRate) + ((rates >> 1) & 1),
    tagOffset: 4 + (channels === 1 ? monoSideInfo : stereoSideInfo),
  };
}

/** Other data can look like one header, but hardly like several, each where the last says. */
function startsRun(bytes: Uint8Array, at: number, frames: number): boolean {
  const frame = mp3FrameAt(bytes, at);
  if (!frame) return false;
  return frames === 1 || startsRun(bytes, at + frame.bytes, frames - 1);
}

/** The offset of the first frame at `start` or soon after it. */
export function findMp3Frame(bytes: Uint8Array, start: number): number | undefined {
  const end = Math.min(bytes.length, start + MOST_LEADING_BYTES);
  for (let at = start; at < end; at++) {
    if (bytes[at] === 0xff && startsRun(bytes, at, 3)) return at;
  }
  return mp3FrameAt(bytes, start) ? start : undefined;
}

/** Browsers trim only by the extension that LAME and ffmpeg put after a Xing tag. */
function readTrim(tag: Uint8Array, frameSamples: number): Pick<Mp3Start, "trim" | "length"> {
  const flags = numberAt(tag, 4, 4);
  const extension = XING_FIELD_BYTES.reduce(
    (at, size, field) => (flags & (1 << field) ? at + size : at),
    8,
  );
  if (!/^(LAME|Lavf|Lavc)/.test(textAt(tag, extension, 4))) return { trim: 0 };
  const gaps = numberAt(tag, extension + 21, 3);
  const delay = gaps >> 12;
  const padding = gaps & 0xfff;
  const frames = flags & 1 ? numberAt(tag, 8, 4) : 0;
  const length = frames * frameSamples - delay - padding;
  return { trim: delay + DECODER_DELAY, ...(length > 0 && { length }) };
}

/** Reads an MP3's first frame, past any ID3 tags and padding. Gives undefined if there is none. */
export function readMp3Start(bytes: Uint8Array): Mp3Start | undefined {
  const at = findMp3Frame(bytes, afterId3(bytes));
  const frame = at === undefined ? undefined : mp3FrameAt(bytes, at);
  if (at === undefined || !frame) return undefined;

  const plain = { sampleRate: frame.sampleRate, frameSamples: frame.samples, trim: 0 };
  const soundOffset = at + frame.bytes;
  const tag = textAt(bytes, at + frame.tagOffset, 4);
  if (tag === "Xing" || tag === "Info") {
    const trim = readTrim(bytes.subarray(at + frame.tagOffset), frame.samples);
    return { ...plain, tag, soundOffset, ...trim };
  }
  if (textAt(bytes, at + 36, 4) === "VBRI") return { ...plain, tag: "VBRI", soundOffset };
  return { ...plain, soundOffset: at };
}
