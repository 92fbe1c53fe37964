import { unexpected } from "@rhythmkit/chart/format";
import type { ByteReader } from "./byte-reader.ts";
import { MAX_ARRAY_DEPTH, type SspmType, type SspmValue, TYPES } from "./document.ts";

/** One byte can become one object, so the size of the file alone does not bound the memory. */
const MAX_VALUES = 1_000_000;

/** Counts values that are about to be made. */
export function reserveValues(reader: ByteReader, count: number): void {
  reader.source.values += count;
  if (reader.source.values <= MAX_VALUES) return;
  const expected = `at most ${MAX_VALUES} markers and custom values`;
  throw unexpected(expected, reader.source.values, reader.where, "limit-exceeded");
}

export function parseType(reader: ByteReader): SspmType {
  return TYPES[reader.choice("a data type", TYPES.length - 1)] as SspmType;
}

/** Reads the flag before a position: true for two floats, false for two bytes. */
export function parseIsQuantum(reader: ByteReader): boolean {
  return reader.choice("a position flag", 1) === 1;
}

export function parseValue(reader: ByteReader, type: SspmType, depth = 0): SspmValue {
  switch (type) {
    case "none":
      return { type };
    case "u64":
      return { type, value: String(reader.u64()) };
    case "position":
      return parseIsQuantum(reader)
        ? { type, x: reader.f32(), y: reader.f32() }
        : { type, x: reader.u8(), y: reader.u8() };
    case "bytes":
      return { type, value: reader.bytes(reader.u16()) };
    case "long-bytes":
      return { type, value: reader.bytes(reader.u32()) };
    case "text":
      return { type, value: reader.text() };
    case "long-text":
      return { type, value: reader.text(reader.u32()) };
    case "array":
      return parseArray(reader, depth + 1);
    default:
      return { type, value: reader[type]() };
  }
}

function parseArray(reader: ByteReader, depth: number): SspmValue {
  if (depth > MAX_ARRAY_DEPTH) throw unexpected("less nesting", depth, reader.where);
  const of = parseType(reader);
  reader.skip(4); // The byte length, which Sound Space Plus leaves at 0.
  const length = reader.u16();
  reserveValues(reader, length);
  return { type: "array", of, items: Array.from({ length }, () => parseValue(reader, of, depth)) };
}
