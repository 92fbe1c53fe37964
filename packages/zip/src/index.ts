export { crc32 } from "./crc32.ts";
export { gunzip, isGzip } from "./gzip.ts";
export { isJunk, STAGING_PREFIX } from "./junk.ts";
export { openZip, unpackedLimit, type ZipOptions, type ZipSource } from "./open.ts";
export type { RangedFile } from "./ranged-file.ts";
export { isZip } from "./records.ts";
export { openSongFiles, readSongFiles, type SongInput } from "./song-files.ts";
export { writeZip } from "./write.ts";
export { ZipWriter } from "./writer.ts";
