import { DEFAULT_LIMITS } from "@rhythmkit/chart";
import { deflateSync, Inflate } from "fflate";
import { MAX_INPUT_SECONDS } from "../inputs.ts";
import type { Input } from "../types.ts";
import { MAX_CELLS, STEPS_PER_CELL, snap, toMs } from "../units.ts";
import { ByteReader, ByteWriter, damaged } from "./bytes.ts";

/** A time step of 5 bytes, then two coordinates of 5. */
export const MAX_BYTES_PER_INPUT = 15;

const TYPES = ["move", "click", "press", "release"] as const;
const FIRST_MS = -MAX_INPUT_SECONDS * 1000;

/** Deflate can grow a byte about a thousandfold, so this much overshoots by at most 4 MB. */
const INFLATE_CHUNK = 4096;

/** One coordinate of the cursor, stored as its change of speed, which is small for a hand. */
class Axis {
  private place = STEPS_PER_CELL;
  private speed = 0;

  encode(cells: number): number {
    const change = snap(cells) * STEPS_PER_CELL - this.place - this.speed;
    this.decode(change);
    return change;
  }

  decode(change: number): number {
    this.speed += change;
    this.place += this.speed;
    return this.place / STEPS_PER_CELL;
  }
}

/** Deflates checked inputs. `size` is their length before that. */
export function packInputs(inputs: readonly Input[]): { size: number; packed: Uint8Array } {
  const steps = new ByteWriter();
  const details = new ByteWriter();
  const [x, y] = [new Axis(), new Axis()];
  let now = FIRST_MS;
  for (const input of inputs) {
    const wait = Math.max(toMs(input.time) - now, 0);
    now += wait;
    steps.unsigned(wait * TYPES.length + TYPES.indexOf(input.type));
    if (input.type === "move") {
      details.signed(x.encode(input.x));
      details.signed(y.encode(input.y));
    } else if (input.type !== "click") {
      details.unsigned(input.lane);
    }
  }
  steps.bytes(details.written());
  return { size: steps.written().length, packed: deflateSync(steps.written()) };
}

/** Reads `count` inputs back. The caller has bounded `count` and `size`. */
export function unpackInputs(packed: Uint8Array, size: number, count: number): Input[] {
  const stream = inflateExactly(packed, size);
  const steps = new ByteReader(stream, "the inputs");
  const details = new ByteReader(stream, "the inputs");
  for (let index = 0; index < count; index++) details.unsigned();

  const coordinate = (axis: Axis) => {
    const cells = axis.decode(details.signed());
    if (Math.abs(cells) > MAX_CELLS) throw details.fault(`at most ${MAX_CELLS} cells`, cells);
    return cells;
  };
  const [x, y] = [new Axis(), new Axis()];
  const inputs: Input[] = [];
  let now = FIRST_MS;
  while (inputs.length < count) {
    const step = steps.unsigned();
    now += Math.floor(step / TYPES.length);
    const time = now / 1000;
    if (time > MAX_INPUT_SECONDS) throw steps.fault(`at most ${MAX_INPUT_SECONDS} seconds`, time);
    const type = TYPES[step % TYPES.length] as Input["type"];
    if (type === "move") inputs.push({ time, type, x: coordinate(x), y: coordinate(y) });
    else if (type === "click") inputs.push({ time, type });
    else inputs.push({ time, type, lane: details.unsigned(DEFAULT_LIMITS.lanes - 1) });
  }
  if (details.remaining > 0) throw details.fault("the end", `${details.remaining} more bytes`);
  return inputs;
}

/** Inflates piece by piece, so that a bomb stops as soon as it passes the size it declared. */
function inflateExactly(packed: Uint8Array, size: number): Uint8Array {
  const stream = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    if (length + chunk.length <= size) stream.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length && length <= size; at += INFLATE_CHUNK) {
      const end = at + INFLATE_CHUNK;
      inflater.push(packed.subarray(at, end), end >= packed.length);
    }
  } catch {
    throw damaged("deflated inputs", "other bytes");
  }
  if (length !== size) throw damaged(`${size} bytes of inputs`, length > size ? "more" : length);
  return stream;
}
