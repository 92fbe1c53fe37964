import { ChartError } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { crc32 } from "./crc32.ts";
import { inMemory } from "./ranged-file.ts";
import { inflate } from "./unpack.ts";

const HEADER_BYTES = 10;
const TRAILER_BYTES = 8;
const FLAGS = { headerCrc: 2, extra: 4, name: 8, comment: 16 };

/** Whether bytes start as a gzip file does. */
export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * Unpacks a gzip file of one member. One that is larger than `mostBytes`, or than it declares, is
 * refused before it costs the memory.
 * @throws ChartError for that, or for a damaged file.
 */
export function gunzip(bytes: Uint8Array, mostBytes: number): Uint8Array {
  const end = bytes.length - TRAILER_BYTES;
  if (end < HEADER_BYTES) throw new ChartError("truncated", "The gzip file is cut off");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size = view.getUint32(end + 4, true);
  if (size > mostBytes) {
    throw unexpected(`at most ${mostBytes} bytes when unpacked`, size, undefined, "limit-exceeded");
  }
  const unpacked = inflate(
    inMemory(bytes.subarray(dataStart(bytes, view), end)),
    size,
    "the gzip file",
  );
  if (unpacked.length === size && crc32(unpacked) === view.getUint32(end, true)) return unpacked;
  throw new ChartError("invalid-zip", "The gzip file does not match its checksum");
}

function dataStart(bytes: Uint8Array, view: DataView): number {
  const flags = view.getUint8(3);
  let at = HEADER_BYTES;
  if (flags & FLAGS.extra) at += 2 + view.getUint16(at, true);
  for (const text of [FLAGS.name, FLAGS.comment]) if (flags & text) at = bytes.indexOf(0, at) + 1;
  return flags & FLAGS.headerCrc ? at + 2 : at;
}
