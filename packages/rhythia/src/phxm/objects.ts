import { ChartError, type Limits } from "@rhythmkit/chart";
import { checkLimit, unexpected } from "@rhythmkit/chart/format";
import type { PhxmNote, PhxmObjects } from "./document.ts";

const HEADER_BYTES = 8;
const sizeOf = (isFloat: boolean) => (isFloat ? 13 : 7);

/** A float as the short decimal that it was made from. */
function shorten(float: number): number {
  const short = Number(float.toPrecision(7));
  return Math.fround(short) === float ? short : float;
}

/** Reads `objects.phxmo`. Position bytes are signed, as the Quantum Editor means them. */
export function parseObjects(bytes: Uint8Array, limits: Limits): PhxmObjects {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const need = (end: number, what: string) => {
    if (end <= bytes.length) return;
    throw new ChartError("truncated", `The file ends within ${what}`, `byte ${bytes.length}`);
  };
  need(HEADER_BYTES, "its header");
  const count = view.getUint32(4, true);
  checkLimit("notes", count, limits, "byte 4");

  const notes: PhxmNote[] = [];
  let at = HEADER_BYTES;
  while (notes.length < count) {
    const isFloat = bytes[at + 4] !== 0;
    need(at + sizeOf(isFloat), "its notes");
    const ms = view.getInt32(at, true);
    if (Math.abs(ms) > limits.seconds * 1000)
      checkLimit("seconds", ms / 1000, limits, `byte ${at}`);
    const x = isFloat ? shorten(view.getFloat32(at + 5, true)) : view.getInt8(at + 5) - 1;
    const y = isFloat ? shorten(view.getFloat32(at + 9, true)) : view.getInt8(at + 6) - 1;
    notes.push({ ms, x, y, isFloat });
    at += sizeOf(isFloat);
  }
  return { kinds: view.getUint32(0, true), notes, effects: bytes.slice(at) };
}

const fits = (value: number, bits: number) =>
  Number.isInteger(value) && value >= -(2 ** (bits - 1)) && value < 2 ** (bits - 1);

/** @throws ChartError for a time or position that its bytes cannot hold. */
export function serializeObjects({ kinds, notes, effects }: PhxmObjects): Uint8Array<ArrayBuffer> {
  const end = notes.reduce((sum, { isFloat }) => sum + sizeOf(isFloat), HEADER_BYTES);
  const bytes = new Uint8Array(end + effects.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, kinds, true);
  view.setUint32(4, notes.length, true);
  let at = HEADER_BYTES;
  for (const [index, { ms, x, y, isFloat }] of notes.entries()) {
    if (!fits(ms, 32)) throw unexpected("whole milliseconds", ms, `notes[${index}].ms`);
    view.setInt32(at, ms, true);
    view.setUint8(at + 4, Number(isFloat));
    for (const [place, value] of [x, y].entries()) {
      const overflows = Number.isFinite(value) && !Number.isFinite(Math.fround(value));
      if (isFloat ? overflows : !fits(value + 1, 8)) {
        throw unexpected("a position that the file can store", value, `notes[${index}]`);
      }
      if (isFloat) view.setFloat32(at + 5 + place * 4, value, true);
      else view.setInt8(at + 5 + place, value + 1);
    }
    at += sizeOf(isFloat);
  }
  bytes.set(effects, end);
  return bytes;
}
