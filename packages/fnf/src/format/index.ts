import { fnfReader } from "./reader.ts";
import { fnfWriter } from "./writer.ts";

export { fnfReader, fnfWriter };

/** Every reader of this package, for `createConverter`. */
export const readers = [fnfReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [fnfWriter];
