import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import type { ReadOptions } from "../codec.ts";
import { ChartError, unexpected } from "../error.ts";
import { decodeText, encodeText } from "./text.ts";

/** Puts `text` in the place of the characters from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** The most bytes that a decoder holds back while it waits for the rest of a character. */
const MOST_PENDING = 3;

/**
 * Replaces parts of a text file and copies every other byte, so that its byte-order mark, its
 * encoding and even bytes that do not decode all stay.
 * @param plan Is given the text as `decodeText` gives it. Its splices must not overlap.
 * @throws ChartError for new text that the file's encoding cannot hold, or that is not ASCII while
 * the file seems to be in another encoding.
 */
export function patchText(
  bytes: Uint8Array,
  plan: (text: string) => Splice[],
  options: ReadOptions = {},
): Uint8Array<ArrayBuffer> {
  const splices = plan(decodeText(bytes, options)).toSorted((a, b) => a.start - b.start);
  const encoding = encodingOf(bytes, options);
  if (splices.some(({ text }) => /\P{ASCII}/u.test(text)) && !isWhollyIn(encoding, bytes)) {
    const message = `The file is not ${encoding} text, so the new text would be garbled in it; set the encoding option to the file's own`;
    throw new ChartError("invalid-value", message);
  }
  const encode = encoderFor(encoding);
  const byteOffset = offsetFinder(bytes, encoding);
  const parts: Uint8Array[] = [];
  let copied = 0;
  for (const { start, end, text } of splices) {
    parts.push(bytes.subarray(copied, byteOffset(start)), encode(text));
    copied = byteOffset(end);
  }
  parts.push(bytes.subarray(copied));

  const patched = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    patched.set(part, at);
    at += part.length;
  }
  return patched;
}

/** The encoding that `decodeText` uses, by its usual name. */
export function encodingOf(bytes: Uint8Array, { encoding = "utf-8" }: ReadOptions): string {
  return getBOMEncoding(bytes) ?? normalizeEncoding(encoding) ?? encoding;
}

function isWhollyIn(encoding: string, bytes: Uint8Array): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Turns offsets in the text into offsets in the bytes. Ask for them in rising order. */
function offsetFinder(bytes: Uint8Array, encoding: string): (offset: number) => number {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  const markLength = encoding === "utf-8" ? 3 : 2;
  let read = getBOMEncoding(bytes) ? markLength : 0;
  let decoded = 0;
  return (offset) => {
    while (decoded < offset && read < bytes.length) {
      const chunk = bytes.subarray(read, read + Math.max(offset - decoded - MOST_PENDING, 1));
      decoded += decoder.decode(chunk, { stream: true }).length;
      read += chunk.length;
    }
    // A broken character only comes out together with the byte after it.
    return read - Math.max(decoded - offset, 0);
  };
}

function encoderFor(encoding: string): (text: string) => Uint8Array {
  if (encoding === "utf-8") return encodeText;
  if (encoding.startsWith("utf-16")) return (text) => encodeUtf16(text, encoding === "utf-16le");
  let table: Map<string, number[]> | undefined;
  const encodeCharacter = (character: string) => {
    if (character < "\x80") return [character.charCodeAt(0)];
    table ??= legacyTable(encoding);
    const code = table.get(character);
    if (!code) throw unexpected(`text that ${encoding} can hold`, character);
    return code;
  };
  return (text) => Uint8Array.from([...text].flatMap(encodeCharacter));
}

function encodeUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++)
    view.setUint16(at * 2, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** Asks the decoder for every code of one or two bytes: an encoder's tables would fill a web page. */
function legacyTable(encoding: string): Map<string, number[]> {
  const decoder = new TextDecoder(encoding);
  const table = new Map<string, number[]>();
  const learn = (...code: number[]) => {
    const character = decoder.decode(Uint8Array.from(code));
    if (!table.has(character)) table.set(character, code);
  };
  for (let lead = 0x80; lead <= 0xff; lead++) {
    learn(lead);
    for (let trail = 0x40; trail <= 0xff; trail++) learn(lead, trail);
  }
  table.delete("\ufffd");
  return table;
}
