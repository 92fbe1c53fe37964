import type { Bytes } from "@rhythmkit/chart";
import { encodeText, toBytes, unexpected } from "@rhythmkit/chart/format";
import { deflateSync } from "fflate";
import { crc32 } from "./crc32.ts";
import { filePath } from "./paths.ts";
import {
  DEFLATED,
  END,
  END_64,
  ENTRY,
  LOCAL_HEADER,
  LOCATOR_64,
  SEE_ZIP64,
  STORED,
  UTF8_FLAG,
  ZIP64_FIELD,
} from "./records.ts";

/** Deflating these takes long and saves nothing. */
const ALREADY_PACKED = /\.(ogg|ogv|mp3|flac|png|jpe?g|gif|webp|mp4|webm)$/i;

const VERSION = 20;
const VERSION_64 = 45;
/** Noon on 1 January 2000, so that the same files always give the same bytes. */
const DOS_DATE_TIME = 0x2821_6000;
const MOST_PLAIN_ENTRIES = 0xffff;

/** Writes a zip of any size piece by piece, with Zip64 records where it needs them. */
export class ZipWriter {
  readonly #write: (piece: Uint8Array<ArrayBuffer>) => void;
  readonly #directory: Uint8Array<ArrayBuffer>[] = [];
  #offset: number;

  /**
   * @param write Is given the zip's bytes in order. A piece may be the array that was added.
   * @param start How many other bytes come before the zip in its file.
   */
  constructor(write: (piece: Uint8Array<ArrayBuffer>) => void, start = 0) {
    this.#write = write;
    this.#offset = start;
  }

  /**
   * Writes one file, of under 4 GiB, and keeps only its name.
   * @throws ChartError for a path that is no file's, or leads out of the zip.
   */
  add(path: string, contents: Bytes): void {
    const bytes = toBytes(contents);
    if (filePath(path) === undefined)
      throw unexpected("a file's path", path, "path", "unsafe-path");
    const name = encodeText(path);
    const method = ALREADY_PACKED.test(path) ? STORED : DEFLATED;
    const packed = method === STORED ? bytes : deflateSync(bytes, { level: 6 });
    const isFar = this.#offset >= SEE_ZIP64;
    const version = u16(isFar ? VERSION_64 : VERSION);
    const flags = u16(name.length === path.length ? 0 : UTF8_FLAG);
    const sizes = [u32(packed.length), u32(bytes.length), u16(name.length)];
    const shared = [version, flags, u16(method), u32(DOS_DATE_TIME), u32(crc32(bytes)), ...sizes];

    const field = concat(isFar ? [u16(ZIP64_FIELD), u16(8), u64(this.#offset)] : []);
    const commentDiskAndAttributes = new Uint8Array(10);
    const own = [u16(field.length), commentDiskAndAttributes, u32(this.#offset)];
    this.#directory.push(concat([u32(ENTRY.signature), version, ...shared, ...own, name, field]));
    this.#emit(concat([u32(LOCAL_HEADER.signature), ...shared, u16(0), name]));
    this.#emit(packed as Uint8Array<ArrayBuffer>);
  }

  /** Writes the list of files, which ends the zip. */
  finish(): void {
    const [start, count] = [this.#offset, this.#directory.length];
    this.#emit(concat(this.#directory));
    const [end, size] = [this.#offset, this.#offset - start];
    if (count >= MOST_PLAIN_ENTRIES || end >= SEE_ZIP64) {
      const head = [u32(END_64.signature), u64(END_64.size - 12), u16(VERSION_64), u16(VERSION_64)];
      this.#emit(concat([...head, u32(0), u32(0), u64(count), u64(count), u64(size), u64(start)]));
      this.#emit(concat([u32(LOCATOR_64.signature), u32(0), u64(end), u32(1)]));
    }
    const directory = [u16(count), u16(count), u32(size), u32(start)];
    this.#emit(concat([u32(END.signature), u16(0), u16(0), ...directory, u16(0)]));
  }

  #emit(piece: Uint8Array<ArrayBuffer>): void {
    this.#offset += piece.length;
    this.#write(piece);
  }
}

/** A number too large for its field fills it with ones, which sends a reader to the Zip64 records. */
function littleEndian(value: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  if (value >= 256 ** length) return bytes.fill(0xff);
  for (let place = 0, rest = value; rest > 0; place++, rest = Math.floor(rest / 256)) {
    bytes[place] = rest % 256;
  }
  return bytes;
}

const u16 = (value: number) => littleEndian(value, 2);
const u32 = (value: number) => littleEndian(value, 4);
const u64 = (value: number) => littleEndian(value, 8);

/** Joins pieces into one new array. */
export function concat(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
