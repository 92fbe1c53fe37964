import { mapReader } from "./reader.ts";
import { mapJsonWriter, mapZipWriter } from "./writer.ts";

export { mapJsonWriter, mapReader, mapZipWriter };

/** Every reader of this package, for `createConverter`. */
export const readers = [mapReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [mapJsonWriter, mapZipWriter];
