export { isJunk, STAGING_PREFIX } from "./junk.ts";
export { openZip, unpackedLimit, type ZipOptions, type ZipSource } from "./open.ts";
export type { RangedFile } from "./ranged-file.ts";
export { writeZip } from "./write.ts";
export { ZipWriter } from "./writer.ts";
