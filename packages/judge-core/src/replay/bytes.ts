import { ChartError } from "@rhythmkit/chart";
import { strFromU8, strToU8 } from "fflate";

/** Seven bytes of seven bits hold any number that a replay stores, and stay exact in a double. */
const MAX_NUMBER_BYTES = 7;
const MAX_TEXT_BYTES = 128;

/** The error for a file that this library did not write as it stands. */
export function damaged(expected: string, actual: string | number, where?: string): ChartError {
  return new ChartError("invalid-replay", `Expected ${expected}, got ${actual}`, where);
}

/** Builds a file from the front. */
export class ByteWriter {
  private buffer = new Uint8Array(256);
  private length = 0;

  byte(value: number): void {
    this.reserve(1);
    this.buffer[this.length++] = value;
  }

  bytes(values: Uint8Array): void {
    this.reserve(values.length);
    this.buffer.set(values, this.length);
    this.length += values.length;
  }

  /** LEB128: seven bits a byte, lowest first. */
  unsigned(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.byte((rest % 128) + 128);
    this.byte(rest);
  }

  signed(value: number): void {
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  double(value: number): void {
    this.reserve(8);
    new DataView(this.buffer.buffer).setFloat64(this.length, value, true);
    this.length += 8;
  }

  text(value: string): void {
    const bytes = strToU8(value);
    this.unsigned(bytes.length);
    this.bytes(bytes);
  }

  /** A view of what has been written. */
  written(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** Reads what a `ByteWriter` wrote, and throws a `ChartError` at anything else. */
export class ByteReader {
  private offset = 0;

  /** `part` names the bytes in messages. */
  constructor(
    private readonly source: Uint8Array,
    private readonly part: string,
  ) {}

  get remaining(): number {
    return this.source.length - this.offset;
  }

  fault(expected: string, actual: string | number): ChartError {
    return damaged(expected, actual, `byte ${this.offset} of ${this.part}`);
  }

  byte(): number {
    if (this.remaining === 0) throw this.fault("another byte", "the end");
    return this.source[this.offset++] as number;
  }

  bytes(count: number): Uint8Array {
    if (count > this.remaining) throw this.fault(`${count} more bytes`, this.remaining);
    this.offset += count;
    return this.source.subarray(this.offset - count, this.offset);
  }

  unsigned(max = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let index = 0, scale = 1; index < MAX_NUMBER_BYTES; index++, scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (value > max) throw this.fault(`a number up to ${max}`, value);
      if (byte < 128) return value;
    }
    throw this.fault(`a number of at most ${MAX_NUMBER_BYTES} bytes`, "a longer one");
  }

  signed(): number {
    const value = this.unsigned();
    return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
  }

  double(): number {
    const { buffer, byteOffset } = this.bytes(8);
    return new DataView(buffer, byteOffset, 8).getFloat64(0, true);
  }

  text(): string {
    return strFromU8(this.bytes(this.unsigned(MAX_TEXT_BYTES)));
  }
}
