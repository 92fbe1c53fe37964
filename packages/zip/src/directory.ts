import { ChartError, type Limits } from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";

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

const LOCAL_HEADER = { signature: 0x04034b50, size: 30, name: "a file header" };
const ENTRY = { signature: 0x02014b50, size: 46, name: "a directory entry" };
const END = { signature: 0x06054b50, size: 22, name: "the end record" };
const END_64 = { signature: 0x06064b50, size: 56, name: "the Zip64 end record" };
const LOCATOR_64 = { signature: 0x07064b50, size: 20, name: "the Zip64 locator" };
type RecordType = typeof END;

const LONGEST_COMMENT = 0xffff;
const ENCRYPTED_FLAG = 0x1;
const UTF8_FLAG = 0x800;
const ZIP64_FIELD = 0x1;
const UNICODE_PATH_FIELD = 0x7075;
/** A 32-bit size or offset with this value is in the Zip64 field. */
const SEE_ZIP64 = 0xffffffff;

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

function recordAt(bytes: Uint8Array, offset: number, type: RecordType): DataView {
  const view = findRecord(bytes, offset, type);
  if (!view) throw damaged(`expected ${type.name}`, `byte ${offset}`);
  return view;
}

const uint64 = (view: DataView, offset: number) => Number(view.getBigUint64(offset, true));

/** Lists a zip's entries without touching their data. */
export function readDirectory(bytes: Uint8Array, limits: Limits): ZipEntry[] {
  const { count, start } = locateDirectory(bytes);
  checkLimit("zipEntries", count, limits);
  const entries: ZipEntry[] = [];
  let at = start;
  while (entries.length < count) {
    const record = recordAt(bytes, at, ENTRY);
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
    throw damaged(`it lists more entries than the ${count} it declares`, `byte ${at}`);
  }
  return entries;
}

function locateDirectory(bytes: Uint8Array): { count: number; start: number } {
  const last = bytes.length - END.size;
  for (let at = last; at >= Math.max(last - LONGEST_COMMENT, 0); at--) {
    const end = findRecord(bytes, at, END);
    if (!end) continue;
    const locator = findRecord(bytes, at - LOCATOR_64.size, LOCATOR_64);
    if (!locator) return { count: end.getUint16(10, true), start: end.getUint32(16, true) };
    const end64 = recordAt(bytes, uint64(locator, 8), END_64);
    return { count: uint64(end64, 32), start: uint64(end64, 48) };
  }
  if (!findRecord(bytes, 0, LOCAL_HEADER)) {
    throw new ChartError("wrong-format", "Expected a zip, got a file that does not start like one");
  }
  const message = "The zip is cut off: the list of files at its end is missing";
  throw new ChartError("truncated", message, `byte ${bytes.length}`);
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
export function packedData(bytes: Uint8Array, { offset, packedSize }: ZipEntry): Uint8Array {
  const header = recordAt(bytes, offset, LOCAL_HEADER);
  const start =
    offset + LOCAL_HEADER.size + header.getUint16(26, true) + header.getUint16(28, true);
  return bytes.subarray(start, start + packedSize);
}
