export type {
  SspmDocument,
  SspmField,
  SspmMarkerList,
  SspmNote,
  SspmType,
  SspmV1Document,
  SspmV2Document,
  SspmValue,
} from "./document.ts";
export { parseSspm } from "./parse.ts";
export { readSspm } from "./read.ts";
export { serializeSspm } from "./serialize.ts";
export type { SoundSpaceTextDocument } from "./text/document.ts";
export { parseSoundSpaceText } from "./text/parse.ts";
export { type ReadSoundSpaceTextOptions, readSoundSpaceText } from "./text/read.ts";
export { serializeSoundSpaceText } from "./text/serialize.ts";
export { type WriteSoundSpaceTextOptions, writeSoundSpaceText } from "./text/write.ts";
export { type WriteSspmOptions, writeSspm } from "./write.ts";
