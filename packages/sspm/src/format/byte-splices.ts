import type { Layout } from "../byte-reader.ts";
import { ByteWriter, joinBytes } from "../byte-writer.ts";

/** Puts `bytes` in the place of those from `at` up to `end`. */
export interface ByteSplice {
  at: number;
  end: number;
  bytes: Uint8Array;
}

const POINTERS = 0x30;

/** A splice of whatever `write` writes. Without `end`, it replaces just as many bytes. */
export function splice(at: number, write: (out: ByteWriter) => void, end?: number): ByteSplice {
  const out = new ByteWriter();
  write(out);
  return { at, end: end ?? at + out.length, bytes: out.finish().slice() };
}

/** The file with its splices, and with the pointers of version 2 moved by as much as their blocks. */
export function applySplices(file: Uint8Array, splices: ByteSplice[], { blocks }: Layout) {
  const parts: Uint8Array[] = [];
  let copied = 0;
  for (const { at, end, bytes } of splices.toSorted((a, b) => a.at - b.at)) {
    parts.push(file.subarray(copied, at), bytes);
    copied = end;
  }
  const spliced = joinBytes([...parts, file.subarray(copied)]);

  const growthBefore = (offset: number) =>
    splices.reduce(
      (sum, { at, end, bytes }) => (at < offset ? sum + bytes.length - (end - at) : sum),
      0,
    );
  const view = new DataView(spliced.buffer);
  const add = (at: number, amount: number) =>
    view.setBigUint64(at, view.getBigUint64(at, true) + BigInt(amount), true);
  for (const [index, { at, end }] of blocks.entries()) {
    add(POINTERS + index * 16, growthBefore(at));
    add(POINTERS + index * 16 + 8, growthBefore(end) - growthBefore(at));
  }
  return spliced;
}
