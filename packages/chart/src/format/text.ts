import { legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import type { Bytes, ReadOptions } from "../codec.ts";
import type { Diagnostics } from "../diagnostics.ts";
import { unexpected } from "../error.ts";
import { checkLimit, resolveLimits } from "../limits.ts";
import { toBytes } from "./bytes.ts";

/**
 * Turns a file into text without its byte-order mark. It never guesses: bytes that do not fit the
 * encoding become U+FFFD, with a warning.
 */
export function decodeText(
  source: Bytes | string,
  options: ReadOptions = {},
  warnings?: Diagnostics,
): string {
  const input = typeof source === "string" ? source : toBytes(source, "a Uint8Array or a string");
  checkLimit("textBytes", input.length, resolveLimits(options.limits));
  if (typeof input === "string") return input.startsWith("\ufeff") ? input.slice(1) : input;

  const encoding = options.encoding ?? defaultEncoding(input, options);
  const text = decode(input, encoding);
  const damaged = text.indexOf("\ufffd");
  if (damaged >= 0) {
    warnings?.add(
      "undecodable-text",
      `Some bytes are not ${encoding} text; set the encoding option, for example to shift_jis`,
      lineAt(text, damaged),
    );
  }
  return text;
}

function defaultEncoding(bytes: Uint8Array, { fallbackEncoding }: ReadOptions): string {
  return fallbackEncoding === undefined || isUtf8(bytes) ? "utf-8" : fallbackEncoding;
}

/** Whether all of the bytes are well-formed UTF-8. */
export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    return legacyHookDecode(bytes, encoding);
  } catch {
    throw unexpected(
      "a known encoding, for example shift_jis",
      encoding,
      "encoding",
      "invalid-option",
    );
  }
}

/** Turns text into UTF-8. */
export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}

/** Names the line that holds an offset, as "line 12". It counts from the top: keep it out of loops. */
export function lineAt(text: string, offset: number): string {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return `line ${line}`;
}
