/** A kind of media file, named by its usual extension. */
export type MediaType =
  "ogg" | "mp3" | "wav" | "flac" | "png" | "jpg" | "gif" | "webp" | "bmp" | "mp4" | "webm";

const SIGNATURES: [MediaType, RegExp][] = [
  ["ogg", /^OggS/],
  ["mp3", /^(ID3|\xff[\xfb\xfa\xf3\xf2])/],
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

/** Tells a sound, picture or video by its first bytes, as the games do. */
export function mediaType(bytes: Uint8Array): MediaType | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}
