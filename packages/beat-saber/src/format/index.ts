import { beatSaberReader } from "./reader.ts";

export { beatSaberReader };

/** Every reader of this package, for `createConverter`. */
export const readers = [beatSaberReader];

/** The format is read only. */
export const writers: never[] = [];
