import { dwiReader, smReader, sscReader } from "./reader.ts";
import { smWriter, sscWriter } from "./writer.ts";

export { dwiReader, smReader, smWriter, sscReader, sscWriter };

/** Every reader of this package, for `createConverter`. */
export const readers = [sscReader, smReader, dwiReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [sscWriter, smWriter];
