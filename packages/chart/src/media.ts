import type { Bytes } from "./codec.ts";
import { toBytes } from "./format/bytes.ts";
import { afterId3, readMp3Start } from "./mp3.ts";

/** A kind of media file, named by its usual extension. */
export type MediaType =
  "ogg" | "mp3" | "wav" | "flac" | "png" | "jpg" | "gif" | "webp" | "bmp" | "mp4" | "webm";

const SIGNATURES: [MediaType, RegExp][] = [
  ["ogg", /^OggS/],
  ["mp3", /^\xff[\xfb\xfa\xf3\xf2\xe3\xe2]/],
  ["wav", /^RIFF.{4}WAVE/s],
  ["flac", /^fLaC/],
  ["png", /^\x89PNG/],
  ["jpg", /^\xff\xd8\xff/],
  ["gif", /^GIF8/],
  ["webp", /^RIFF.{4}WEBP/s],
  ["bmp", /^BM.{4}\0{4}/s],
  ["mp4", /^.{4}ftyp/s],
  ["webm", /^.E\xdf\xa3/s],
];
/** AVI, MPEG video, Flash video, zip and `.sspm`. */
const HOLDS_OTHER_FILES = /^(RIFF|\0\0.[\xba\xb3]|FLV|PK|SS\+m)/s;

/** Tells a sound, picture or video by its first bytes, as the games do. */
export function mediaType(bytes: Bytes): MediaType | undefined {
  const file = toBytes(bytes);
  // Taggers put ID3 before other audio too.
  const start = afterId3(file);
  const head = String.fromCharCode(...file.subarray(start, start + 12));
  const type = SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
  if (type) return type;
  // An MP3 may start with padding, or in the middle of a frame. Videos and zips only hold one.
  const isMp3 = start > 0 || (!HOLDS_OTHER_FILES.test(head) && readMp3Start(file));
  return isMp3 ? "mp3" : undefined;
}

/** What a media file holds. Ogg is only a wrapper, and a game may play one codec in it and no other. */
export type Codec = Exclude<MediaType, "ogg"> | "vorbis" | "opus" | "theora" | "ogg-flac";

/** In the order of asking, since a video also has a sound track. */
const OGG_CODECS: [Codec, string][] = [
  ["theora", "\x80theora"],
  ["vorbis", "\x01vorbis"],
  ["opus", "OpusHead"],
  ["ogg-flac", "\x7fFLAC"],
];
/** Room for the first page of each stream. */
const OGG_HEAD_BYTES = 512;

/** Like `mediaType`, but looks inside an Ogg file. Gives undefined for what it does not recognise. */
export function codecOf(bytes: Bytes): Codec | undefined {
  const type = mediaType(bytes);
  if (type !== "ogg") return type;
  const start = afterId3(toBytes(bytes));
  const head = String.fromCharCode(...toBytes(bytes).subarray(start, start + OGG_HEAD_BYTES));
  return OGG_CODECS.find(([, mark]) => head.includes(mark))?.[0];
}
