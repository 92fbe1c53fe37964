import { ChartError, type Limits } from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";
import { type RangedFile, readAt } from "./ranged-file.ts";
import {
  END,
  END_64,
  ENTRY,
  LOCAL_HEADER,
  LOCATOR_64,
  type RecordType,
  SEE_ZIP64,
  UTF8_FLAG,
  ZIP64_FIELD,
} from "./records.ts";

/** A file as the zip's central directory lists it. */
export interface ZipEntry {
  name: Uint8Array;
  isUtf8: boolean;
  isEncrypted: boolean;
  method: number;
  crc: number;
  packedSize: number;
  size: number;
  /** Where its local header starts. */
  offset: number;
}

const LONGEST_COMMENT = 0xffff;
const ENCRYPTED_FLAG = 0x1;
const UNICODE_PATH_FIELD = 0x7075;
/** The directory is read whole. This is over 300 bytes for each of the most entries allowed. */
const MOST_DIRECTORY_BYTES = 67_108_864;

/** The error for a zip whose parts do not fit together. */
export function damaged(reason: string, where?: string): ChartError {
  return new ChartError("invalid-zip", `The zip is damaged: ${reason}`, where);
}

function viewAt(bytes: Uint8Array, offset = 0, length = bytes.length): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset + offset, length);
}

function findRecord(bytes: Uint8Array, offset: number, type: RecordType): DataView | undefined {
  if (offset < 0 || offset + type.size > bytes.length) return undefined;
  const view = viewAt(bytes, offset, type.size);
  return view.getUint32(0, true) === type.signature ? view : undefined;
}

function recordAt(file: RangedFile, offset: number, type: RecordType): DataView {
  const view = findRecord(readAt(file, offset, type.size), 0, type);
  if (!view) throw damaged(`expected ${type.name}`, `byte ${offset}`);
  return view;
}

const uint64 = (view: DataView, offset: number) => Number(view.getBigUint64(offset, true));

/** Lists a zip's entries without touching their data. */
export function readDirectory(file: RangedFile, limits: Limits): ZipEntry[] {
  const { count, start } = locateDirectory(file);
  checkLimit("zipEntries", count, limits);
  const bytes = readAt(file, start, MOST_DIRECTORY_BYTES);
  const entries: ZipEntry[] = [];
  let at = 0;
  while (entries.length < count) {
    if (at + ENTRY.size > MOST_DIRECTORY_BYTES) {
      const message = `Expected at most ${MOST_DIRECTORY_BYTES} bytes in a zip's list of files`;
      throw new ChartError("limit-exceeded", message);
    }
    const record = findRecord(bytes, at, ENTRY);
    if (!record) throw damaged(`expected ${ENTRY.name}`, `byte ${start + at}`);
    const flags = record.getUint16(8, true);
    const nameEnd = at + ENTRY.size + record.getUint16(28, true);
    const fieldsEnd = nameEnd + record.getUint16(30, true);
    const entry = {
      name: bytes.subarray(at + ENTRY.size, nameEnd),
      isUtf8: (flags & UTF8_FLAG) !== 0,
      isEncrypted: (flags & ENCRYPTED_FLAG) !== 0,
      method: record.getUint16(10, true),
      crc: record.getUint32(16, true),
      packedSize: record.getUint32(20, true),
      size: record.getUint32(24, true),
      offset: record.getUint32(42, true),
    };
    applyExtraFields(entry, bytes.subarray(nameEnd, fieldsEnd));
    entries.push(entry);
    at = fieldsEnd + record.getUint16(32, true);
  }
  if (findRecord(bytes, at, ENTRY)) {
    throw damaged(`it lists more entries than the ${count} it declares`, `byte ${start + at}`);
  }
  return entries;
}

function locateDirectory(file: RangedFile): { count: number; start: number } {
  const tailSize = Math.min(file.size, LOCATOR_64.size + END.size + LONGEST_COMMENT);
  const tail = readAt(file, file.size - tailSize, tailSize);
  const last = tail.length - END.size;
  for (let at = last; at >= Math.max(last - LONGEST_COMMENT, 0); at--) {
    const end = findRecord(tail, at, END);
    if (!end) continue;
    const locator = findRecord(tail, at - LOCATOR_64.size, LOCATOR_64);
    if (!locator) return { count: end.getUint16(10, true), start: end.getUint32(16, true) };
    const end64 = recordAt(file, uint64(locator, 8), END_64);
    return { count: uint64(end64, 32), start: uint64(end64, 48) };
  }
  if (!findRecord(readAt(file, 0, LOCAL_HEADER.size), 0, LOCAL_HEADER)) {
    throw new ChartError("wrong-format", "Expected a zip, got a file that does not start like one");
  }
  const message = "The zip is cut off: the list of files at its end is missing";
  throw new ChartError("truncated", message, `byte ${file.size}`);
}

function applyExtraFields(entry: ZipEntry, fields: Uint8Array): void {
  const view = viewAt(fields);
  for (let at = 0; at + 4 <= fields.length; ) {
    const id = view.getUint16(at, true);
    const data = fields.subarray(at + 4, at + 4 + view.getUint16(at + 2, true));
    if (id === ZIP64_FIELD) applyZip64(entry, viewAt(data));
    // WinRAR and Info-ZIP give the name again in UTF-8, after a version and a checksum.
    if (id === UNICODE_PATH_FIELD && data.length > 5) {
      entry.name = data.subarray(5);
      entry.isUtf8 = true;
    }
    at += 4 + data.length;
  }
}

function applyZip64(entry: ZipEntry, field: DataView): void {
  let at = 0;
  for (const key of ["size", "packedSize", "offset"] as const) {
    if (entry[key] !== SEE_ZIP64 || at + 8 > field.byteLength) continue;
    entry[key] = uint64(field, at);
    at += 8;
  }
}

/** An entry's data as it is stored, cut short if the zip is. */
export function packedData(file: RangedFile, { offset, packedSize }: ZipEntry): RangedFile {
  const header = recordAt(file, offset, LOCAL_HEADER);
  const first =
    offset + LOCAL_HEADER.size + header.getUint16(26, true) + header.getUint16(28, true);
  return {
    size: Math.max(Math.min(packedSize, file.size - first), 0),
    slice: (start, end) => readAt(file, first + start, end - start),
  };
}
