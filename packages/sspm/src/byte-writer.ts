import { encodeText, unexpected } from "@rhythmkit/chart/format";

/** Collects little-endian values, and refuses one that does not fit. `what` names it in the error. */
export class ByteWriter {
  #bytes = new Uint8Array(256);
  #view = new DataView(this.#bytes.buffer);
  length = 0;

  /** Makes room for `length` more bytes and gives their offset. It may replace the view. */
  #grow(length: number): number {
    const at = this.length;
    this.length += length;
    if (this.length > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(this.length, at * 2));
      larger.set(this.#bytes);
      this.#bytes = larger;
      this.#view = new DataView(larger.buffer);
    }
    return at;
  }

  u8(value: number, what = "a value"): void {
    const at = this.#grow(1);
    this.#view.setUint8(at, checkRange(value, 0xff, what));
  }

  u16(value: number, what = "a value"): void {
    const at = this.#grow(2);
    this.#view.setUint16(at, checkRange(value, 0xffff, what), true);
  }

  u32(value: number, what = "a value"): void {
    const at = this.#grow(4);
    this.#view.setUint32(at, checkRange(value, 0xffffffff, what), true);
  }

  u64(value: number | string, what = "a value"): void {
    if (!/^\d{1,20}$/.test(String(value)) || BigInt(value) >> 64n) {
      throw unexpected(`${what} of decimal digits that fit 64 bits`, value);
    }
    const at = this.#grow(8);
    this.#view.setBigUint64(at, BigInt(value), true);
  }

  f32(value: number): void {
    const at = this.#grow(4);
    this.#view.setFloat32(at, value, true);
  }

  f64(value: number): void {
    const at = this.#grow(8);
    this.#view.setFloat64(at, value, true);
  }

  bytes(bytes: Uint8Array): void {
    const at = this.#grow(bytes.length);
    this.#bytes.set(bytes, at);
  }

  /** Bytes after their length. */
  sized(lengthType: "u16" | "u32" | "u64", bytes: Uint8Array, what: string): void {
    this[lengthType](bytes.length, `the byte length of ${what}`);
    this.bytes(bytes);
  }

  text(text: string, what: string): void {
    this.sized("u16", encodeText(text), what);
  }

  /** A view of what has been written. */
  finish(): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(0, this.length);
  }
}

function checkRange(value: number, highest: number, what: string): number {
  if (Number.isInteger(value) && value >= 0 && value <= highest) return value;
  throw unexpected(`${what} to be a whole number from 0 to ${highest}`, value);
}

/** Joins the parts of a file, so that audio is copied once. */
export function joinBytes(parts: (Uint8Array | undefined)[]): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(parts.reduce((length, part) => length + (part?.length ?? 0), 0));
  let at = 0;
  for (const part of parts) {
    if (!part) continue;
    file.set(part, at);
    at += part.length;
  }
  return file;
}
