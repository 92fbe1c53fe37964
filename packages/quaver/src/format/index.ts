import { quaverReader } from "./reader.ts";
import { quaverWriter } from "./writer.ts";

export { quaverReader, quaverWriter };

/** Every reader of this package, for `createConverter`. */
export const readers = [quaverReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [quaverWriter];
