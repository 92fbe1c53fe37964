export type { FormatInfo } from "./catalogue.ts";
export { type Converter, createConverter } from "./converter.ts";
export type { Failure, FileSource, Found, ScanOptions } from "./scan/types.ts";
export type { WriteSongOptions, WriteSongResult } from "./write/types.ts";
