import { codenameReader, fnfReader } from "./reader.ts";
import { fnfVSliceWriter } from "./v-slice-writer.ts";
import { fnfWriter } from "./writer.ts";

export { codenameReader, fnfReader, fnfVSliceWriter, fnfWriter };

/** Every reader of this package, for `createConverter`. */
export const readers = [fnfReader, codenameReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [fnfWriter, fnfVSliceWriter];
