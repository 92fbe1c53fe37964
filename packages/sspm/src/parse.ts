import type { Bytes, ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  Diagnostics,
  resolveLimits,
  toBytes,
  unexpected,
} from "@rhythmkit/chart/format";
import { ByteReader } from "./byte-reader.ts";
import { SIGNATURE, type SspmDocument } from "./document.ts";
import type { MakeNote } from "./parse-note.ts";
import { parseV1 } from "./parse-v1.ts";
import { parseV2 } from "./parse-v2.ts";

/**
 * Parses an `.sspm` file of version 1 or 2. Audio and other bytes are views of `input`.
 * @throws ChartError naming the byte offset of the first fault that cannot be repaired.
 */
export function parseSspm(input: Bytes, options: ReadOptions = {}): SspmDocument {
  return parseFile(input, options, new Diagnostics(), (ms, x, y) => ({ ms, x, y }));
}

export function parseFile<Note>(
  input: Bytes,
  options: ReadOptions,
  warnings: Diagnostics,
  makeNote: MakeNote<Note>,
): SspmDocument<Note> {
  return parseOpened(open(input, options, warnings), makeNote);
}

export function parseOpened<Note>(file: ByteReader, makeNote: MakeNote<Note>): SspmDocument<Note> {
  const { warnings } = file.source;
  const start = String.fromCharCode(...file.bytes(Math.min(file.left, SIGNATURE.length)));
  if (start !== SIGNATURE) {
    const expected = `the .sspm signature "${SIGNATURE}"`;
    throw unexpected(expected, start || undefined, "byte 0", "wrong-format");
  }
  const version = file.u16();
  if (version !== 1 && version !== 2) {
    throw unexpected(".sspm version 1 or 2", version, "byte 4", "unsupported-version");
  }
  if ((version === 1 ? file.u16() : file.u32()) !== 0) {
    warnings.add("reserved-bytes", "Reserved bytes were not zero", "byte 6");
  }

  const map = version === 1 ? parseV1(file, makeNote) : parseV2(file, makeNote);
  if (file.left > 0) map.trailer = file.bytes(file.left);
  return map;
}

export function open(input: Bytes, options: ReadOptions, warnings: Diagnostics): ByteReader {
  const { buffer, byteOffset, byteLength } = toBytes(input);
  const limits = resolveLimits(options.limits);
  checkLimit("binaryBytes", byteLength, limits);
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  const view = new DataView(buffer, byteOffset, byteLength);
  const source = {
    bytes,
    view,
    options,
    limits,
    warnings,
    values: 0,
    layout: { blocks: [], notes: 0, fieldEnds: [] },
  };
  return new ByteReader(source, "the file", 0, byteLength);
}
