import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { ReadOptions } from "../codec.ts";
import type { Diagnostics } from "../diagnostics.ts";
import { unexpected } from "../error.ts";
import { checkLimit, resolveLimits } from "../limits.ts";

/**
 * Turns a file into text without its byte-order mark. It never guesses: bytes that do not fit the
 * encoding become U+FFFD, with a warning.
 */
export function decodeText(
  input: Uint8Array | string,
  options: ReadOptions = {},
  warnings?: Diagnostics,
): string {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw unexpected("a Uint8Array or a string", input, undefined, "invalid-input");
  }
  checkLimit("textBytes", input.length, resolveLimits(options.limits));
  if (typeof input === "string") return input.startsWith("\ufeff") ? input.slice(1) : input;

  const encoding = options.encoding ?? "utf-8";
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
export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Names the line that holds an offset, as "line 12". It counts from the top: keep it out of loops. */
export function lineAt(text: string, offset: number): string {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return `line ${line}`;
}
