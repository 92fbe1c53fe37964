export { isJunk } from "./junk.ts";
export { openZip, type ZipOptions, type ZipSource } from "./open.ts";
export { writeZip } from "./write.ts";
