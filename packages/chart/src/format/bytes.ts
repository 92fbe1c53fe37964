import type { Bytes } from "../codec.ts";
import { unexpected } from "../error.ts";

/**
 * Views a caller's bytes as a `Uint8Array`, without copying them.
 * @throws ChartError for anything that is not bytes, saying that it `expected` those.
 */
export function toBytes(input: Bytes, expected = "a Uint8Array or an ArrayBuffer"): Uint8Array {
  if (input instanceof Uint8Array) return input;
  const value: unknown = input;
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  // `instanceof` would refuse a buffer from another frame.
  if (Object.prototype.toString.call(value) === "[object ArrayBuffer]")
    return new Uint8Array(input);
  throw unexpected(expected, value, undefined, "invalid-input");
}
