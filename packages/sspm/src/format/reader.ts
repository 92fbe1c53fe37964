import { type Format, fileStem, type SongReader } from "@rhythmkit/chart/format";
import { readSspm } from "../read.ts";
import { readSoundSpaceText } from "../text/read.ts";
import { SOUND_SPACE_TXT, SSPM, SSPM_V1 } from "./format.ts";
import { rewriteSspm } from "./rewrite.ts";
import { rewriteText } from "./rewrite-text.ts";

function binaryReader<Id extends string>(format: Format<Id>, signature: RegExp): SongReader<Id> {
  return {
    format,
    binary: true,
    detect: (file) => (signature.test(file.signature()) ? "certain" : undefined),
    read: ([file], _folder, options) => readSspm(file.bytes(), { ...options, fileName: file.path }),
    rewrite: ([file], _folder, edit, options) =>
      new Map([[file.path, rewriteSspm(file, edit, options)]]),
  };
}

const VERSION_1 = "\x01";

/** Reads an `.sspm` of version 2, and names the fault in one of an unknown version. */
export const sspmReader: SongReader<"sspm"> = binaryReader(
  SSPM,
  new RegExp(`^SS\\+m(?!${VERSION_1})`),
);

/** Reads an `.sspm` of version 1. */
export const sspmV1Reader: SongReader<"sspm-v1"> = binaryReader(
  SSPM_V1,
  new RegExp(`^SS\\+m${VERSION_1}`),
);

const NOTE = /,[\s|]{0,9}(?:-?[\d.]{1,30} {0,9}\| {0,9}){2}-?[\d.]/;
/** Room for the longest id, and some broken entries, before a map's first good note. */
const HEAD_LENGTH = 2000;

/** Reads a `.txt` map. It names no audio, so `Song [Hard].txt` takes `Song.ogg`. */
export const soundSpaceTextReader: SongReader<"sound-space-txt"> = {
  format: SOUND_SPACE_TXT,

  detect(file) {
    const head = file.text().slice(0, HEAD_LENGTH);
    // JSON and simfiles can hold the same characters.
    if (head.startsWith("{") || !NOTE.test(head)) return undefined;
    return /#\w+:/.test(head) ? "likely" : "certain";
  },

  read([file], folder, options) {
    const result = readSoundSpaceText(file.bytes(), { ...options, fileName: file.path });
    const stem = fileStem(file.name);
    const audio =
      folder.audioNamed(stem) ??
      folder.audioNamed(stem.replace(/ \[[^[]*$/, "")) ??
      folder.audioNamed(result.song.id) ??
      (folder.matching(/\.txt$/i).length === 1 ? folder.onlyAudio() : undefined);
    if (audio) result.song.audio = audio;
    return result;
  },

  rewrite: ([file], _folder, edit, options) =>
    new Map([[file.path, rewriteText(file, edit, options)]]),
};
