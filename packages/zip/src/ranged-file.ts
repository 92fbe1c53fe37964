import type { Bytes } from "@rhythmkit/chart";
import { toBytes } from "@rhythmkit/chart/format";

/** A file that is read in parts, so that it is never in memory whole. */
export interface RangedFile {
  size: number;
  /** The bytes from `start` up to `end`, both of which are within the file. */
  slice(start: number, end: number): Uint8Array;
}

/** Tells a `RangedFile` from bytes, and from a `Blob`, whose `slice` gives no bytes. */
export function isRanged(input: Bytes | RangedFile): input is RangedFile {
  const { size, slice, arrayBuffer } = (input ?? {}) as Partial<RangedFile & Blob>;
  return typeof size === "number" && typeof slice === "function" && !arrayBuffer;
}

/** Reads bytes that are already in memory, without copying them. */
export function inMemory(input: Bytes): RangedFile {
  const bytes = toBytes(input);
  return { size: bytes.length, slice: (start, end) => bytes.subarray(start, end) };
}

/** Reads up to `length` bytes. A zip's own numbers may point anywhere, so the range is clipped. */
export function readAt(file: RangedFile, start: number, length: number): Uint8Array {
  const end = Math.min(start + length, file.size);
  return start >= 0 && start < end ? file.slice(start, end) : new Uint8Array();
}
