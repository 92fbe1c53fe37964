export { decodeAudio } from "./decoding/decode.ts";
export { encodeVorbis, type VorbisOptions } from "./encode.ts";
export { type FinishedMedia, type FinishMediaOptions, finishMedia } from "./finishing/finish.ts";
export { DEFAULT_MEDIA_LIMITS, type MediaLimits, type MediaOptions } from "./limits.ts";
export { mixAudio, type Track } from "./mix.ts";
export { durationOf, type Pcm } from "./pcm.ts";
export { convertCover } from "./pictures/convert.ts";
export { type ReencodeOptions, reencodeAudio } from "./reencode.ts";
export { changeRate, resample } from "./resample.ts";
