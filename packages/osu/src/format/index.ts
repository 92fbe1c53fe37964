import { osuReader } from "./reader.ts";
import { osuWriter } from "./writer.ts";

export { osuReader, osuWriter };

/** Every reader of this package, for `createConverter`. */
export const readers = [osuReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [osuWriter];
