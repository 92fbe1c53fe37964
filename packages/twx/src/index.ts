export type { TwxDocument, TwxMetadata, TwxNote } from "./document.ts";
export type { TwxNoteExtra } from "./extra.ts";
export { TWX_LANES, twxFileName } from "./names.ts";
export { parseTwx } from "./parse.ts";
export { type ReadTwxOptions, readTwx } from "./read.ts";
export { serializeTwx } from "./serialize.ts";
export { writeTwx } from "./write.ts";
