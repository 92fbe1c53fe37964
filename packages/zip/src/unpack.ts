import { ChartError } from "@rhythmkit/chart";
import { describeValue } from "@rhythmkit/chart/format";
import { Inflate } from "fflate";
import { crc32 } from "./crc32.ts";
import { damaged, packedData, type ZipEntry } from "./directory.ts";
import { type RangedFile, readAt } from "./ranged-file.ts";
import { DEFLATED, STORED } from "./records.ts";

/** Deflate cannot pack better than this. */
const BEST_RATIO = 1032;
/** Small enough that a step of the worst bomb makes 17 MB before it is counted. */
const STEP_BYTES = 16_384;
/** Each read from a disk or a `File` has a cost of its own, so one serves many steps. */
const READ_BYTES = 4_194_304;
/** Twice a stored block. fflate would copy all the bytes after a stream's end again at every step. */
const MOST_BYTES_WITHOUT_OUTPUT = 131_072;

/** Gives an entry's bytes in a new array, checked against its declared size and checksum. */
export function unpack(zip: RangedFile, entry: ZipEntry, path: string): Uint8Array {
  const name = describeValue(path);
  if (entry.method !== STORED && entry.method !== DEFLATED) {
    const message = `Expected ${name} to be stored or deflated, got compression method ${entry.method}; zip it again with the usual settings`;
    throw new ChartError("invalid-zip", message);
  }
  const packed = packedData(zip, entry);
  const checkSize = (size: number) => {
    if (size === entry.size) return;
    throw damaged(`${name} has ${size} bytes, where it declares ${entry.size}`);
  };
  if (entry.method === STORED) checkSize(packed.size);
  const bytes = entry.method === STORED ? copy(packed) : inflate(packed, entry.size, name);
  checkSize(bytes.length);
  if (crc32(bytes) !== entry.crc) throw damaged(`${name} does not match its checksum`);
  return bytes;
}

function copy(packed: RangedFile): Uint8Array {
  const bytes = new Uint8Array(packed.size);
  for (let at = 0; at < packed.size; at += READ_BYTES)
    bytes.set(readAt(packed, at, READ_BYTES), at);
  return bytes;
}

/** Inflates in steps, and stops as soon as the data passes its declared size. */
export function inflate(packed: RangedFile, declaredSize: number, name: string): Uint8Array {
  const bytes = new Uint8Array(Math.min(declaredSize, packed.size * BEST_RATIO));
  let length = 0;
  let idleBytes = 0;
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length > bytes.length) {
      const message = `The data of ${name} inflates past its declared size of ${declaredSize} bytes`;
      throw new ChartError("limit-exceeded", message);
    }
    bytes.set(chunk, length);
    length += chunk.length;
    idleBytes = chunk.length > 0 ? 0 : idleBytes + STEP_BYTES;
    if (idleBytes > MOST_BYTES_WITHOUT_OUTPUT) throw damaged(`${name} has data that holds nothing`);
  });
  for (let start = 0; start < packed.size; start += READ_BYTES) {
    const part = readAt(packed, start, READ_BYTES);
    try {
      for (let at = 0; at < part.length; at += STEP_BYTES) {
        inflater.push(part.subarray(at, at + STEP_BYTES), start + at + STEP_BYTES >= packed.size);
      }
    } catch (error) {
      if (error instanceof ChartError) throw error;
      throw damaged(`${name} does not inflate (${(error as Error).message})`);
    }
  }
  return bytes.subarray(0, length);
}
