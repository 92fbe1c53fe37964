import { soundSpaceTextReader, sspmReader, sspmV1Reader } from "./reader.ts";
import { soundSpaceTextWriter, sspmV1Writer, sspmWriter } from "./writer.ts";

export {
  soundSpaceTextReader,
  soundSpaceTextWriter,
  sspmReader,
  sspmV1Reader,
  sspmV1Writer,
  sspmWriter,
};

/** Every reader of this package, for `createConverter`. */
export const readers = [sspmReader, sspmV1Reader, soundSpaceTextReader];

/** Every writer of this package, for `createConverter`. */
export const writers = [sspmWriter, sspmV1Writer, soundSpaceTextWriter];
