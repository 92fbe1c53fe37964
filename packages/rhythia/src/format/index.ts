import { npkReader, phxmReader, rhmReader, vulnusReader } from "./reader.ts";
import { phxmWriter, rhmWriter } from "./writer.ts";

export { npkReader, phxmReader, phxmWriter, rhmReader, rhmWriter, vulnusReader };

/** Every reader of this package, for `createConverter`. */
export const readers = [phxmReader, rhmReader, npkReader, vulnusReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [phxmWriter, rhmWriter];
