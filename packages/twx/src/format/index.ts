import { twxReader } from "./reader.ts";
import { twxWriter } from "./writer.ts";

export { twxReader, twxWriter };

/** Every reader of this package, for `createConverter`. */
export const readers = [twxReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [twxWriter];
