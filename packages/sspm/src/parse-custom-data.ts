import { attempt, type ByteReader } from "./byte-reader.ts";
import type { SspmField, SspmV2Document } from "./document.ts";
import { parseType, parseValue, reserveValues } from "./parse-values.ts";

type CustomData = Pick<SspmV2Document, "customData" | "unreadCustomData">;

/** Reads as much of the block as makes sense. No fault in it makes the map unreadable. */
export function parseCustomData(block: ByteReader): CustomData {
  const count = block.left >= 2 ? block.u16() : 0;
  const { warnings } = block.source;

  let fields = parseFields(block, count, parseField);
  if (!fields.fillBlock) {
    const repaired = parseFields(block, count, parseSoundSpacePlusField);
    if (repaired.fillBlock) {
      const message = "Short or missing custom values were repaired";
      warnings.add("custom-data-repaired", message, block.where);
      fields = repaired;
    }
  }

  const { customData, ends, end, source } = fields;
  block.source.layout.fieldEnds = ends;
  warnings.merge(source.warnings.list());
  block.source.values = source.values;
  const unread = count - customData.length;
  if (unread === 0) return { customData };
  warnings.add("broken-custom-data", "Broken custom values were skipped", `byte ${end}`, unread);
  const bytes = source.bytes.subarray(end, block.end);
  return { customData, unreadCustomData: { count: unread, bytes } };
}

/** Reads up to the first fault, leaving no trace on `block`. */
function parseFields(block: ByteReader, count: number, parse: (reader: ByteReader) => SspmField) {
  const reader = block.trial();
  const { source } = reader;
  const customData: SspmField[] = [];
  const ends: number[] = [];
  let end = reader.at;
  attempt(() => {
    while (customData.length < count) {
      reserveValues(reader, 1);
      customData.push(parse(reader));
      end = reader.at;
      ends.push(end);
    }
  });
  const fillBlock = customData.length === count && end === block.end;
  return { customData, ends, end, source, fillBlock };
}

function parseField(reader: ByteReader): SspmField {
  return { key: reader.text(), ...parseValue(reader, parseType(reader)) };
}

function parseSoundSpacePlusField(reader: ByteReader): SspmField {
  const key = reader.text();
  if (reader.left === 0 || isAtKey(reader)) return { key, type: "none" };
  const type = parseType(reader);
  return { key, ...parseValue(reader, type === "f64" ? "f32" : type) };
}

/** Whether a short length and that much printable ASCII come next, in place of a type and value. */
function isAtKey({ source, at, end }: ByteReader): boolean {
  const length = source.bytes[at] as number;
  if (length === 0 || source.bytes[at + 1] !== 0 || at + 2 + length > end) return false;
  return source.bytes.subarray(at + 2, at + 2 + length).every((byte) => byte >= 32 && byte < 127);
}
