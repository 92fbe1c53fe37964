import type { LaneNoteKind } from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";
import type { AutoKeysound } from "../extra.ts";
import { nearestTick, TICKS_PER_MEASURE } from "../ticks.ts";
import { NoteBuilder, type RowNote, type Stage } from "./note-builder.ts";

/** Notes and sounds, in order of beat. */
export interface Rows {
  notes: RowNote[];
  autoKeysounds: AutoKeysound[];
}

// An enum, because its members are compiled into the loops as plain numbers.
enum Byte {
  LineFeed = 10,
  Return = 13,
  Space = 32,
  Comma = 44,
  Zero = 48,
  Open = 91,
  Close = 93,
  FourZeros = 0x30303030,
}

const MEANINGS: Record<number, LaneNoteKind | "tail" | "keysound"> = {
  49: "tap", // 1
  50: "hold", // 2
  51: "tail", // 3
  52: "roll", // 4
  70: "fake", // F
  75: "keysound", // K
  76: "lift", // L
  77: "mine", // M
};

/** The cells of one measure that are not empty. Their ticks wait until its rows are counted. */
interface Measure {
  rows: number;
  /** The offset, row and lane of each cell, in a list that is used again for each measure. */
  cells: number[];
  length: number;
}

/** Reads one player's measures. */
export function readRows(text: string, stage: Stage): Rows {
  const { lanes, budget, context } = stage;
  const builder = new NoteBuilder(stage);
  const bytes = toBytes(text);
  const view = new DataView(bytes.buffer);
  const measure: Measure = { rows: 0, cells: [], length: 0 };
  // Each note has at most one tail, so a measure with more cells than this is past the limit.
  const mostCells = 2 * budget.limits.notes + 1;

  for (let start = 0, firstTick = 0; start < bytes.length; start++) {
    if (bytes[start] === Byte.Comma) continue;
    start = scanMeasure(view, start, measure, mostCells);
    if (start < 0) checkLimit("notes", budget.limits.notes + 1, budget.limits, context.owner);

    const { cells, rows, length } = measure;
    const step = TICKS_PER_MEASURE / rows;
    const isWhole = Number.isInteger(step);
    for (let i = 0; i < length; i += 3) {
      const at = cells[i] as number;
      const row = cells[i + 1] as number;
      const ticks = isWhole ? row * step : nearestTick((row * TICKS_PER_MEASURE) / rows);
      const tick = firstTick + (ticks | 0);
      const lane = cells[i + 2] as number;
      const meaning = MEANINGS[bytes[at] as number];
      if (tick !== builder.tick) builder.seek(tick);
      if (lane >= lanes) builder.warn("extra-columns");
      else if (meaning === undefined) builder.warn("unknown-note");
      else if (meaning === "tail") builder.closeHold(lane);
      else
        builder.add(
          meaning,
          lane,
          bytes[at + 1] === Byte.Open ? readIndex(bytes, at + 2) : undefined,
        );
    }
    firstTick += TICKS_PER_MEASURE;
  }
  return { notes: builder.finish(), autoKeysounds: builder.autoKeysounds };
}

const PADDING = 4;
const SCRATCH_BYTES = 262_144;
/** Used again for each chart that fits, as making a buffer costs more than filling it. */
let scratch: Uint8Array | undefined;

/** Bytes scan faster than a string. Commas end the last measure, and pad a four-byte read. */
function toBytes(text: string): Uint8Array {
  const most = 3 * text.length + PADDING;
  scratch ??= new Uint8Array(SCRATCH_BYTES);
  const bytes = most <= SCRATCH_BYTES ? scratch : new Uint8Array(most);
  const { written } = new TextEncoder().encodeInto(text, bytes);
  return bytes.subarray(0, written + PADDING).fill(Byte.Comma, written);
}

/** Fills `measure` and gives the offset of its comma, or -1 when it has more than `most` cells. */
function scanMeasure(view: DataView, start: number, measure: Measure, most: number): number {
  const { cells } = measure;
  let length = 0;
  let row = 0;
  let lane = 0;
  for (let at = start; ; at++) {
    // Zeros are most of a chart: skip up to four at once, as far as the first byte that differs.
    const zeros = Math.clz32(view.getInt32(at) ^ Byte.FourZeros) >> 3;
    at += zeros;
    lane += zeros;
    let code = view.getUint8(at);
    if (code === Byte.Return && view.getUint8(at + 1) === Byte.LineFeed) code = view.getUint8(++at);
    if (code === Byte.LineFeed || code === Byte.Comma) {
      if (lane > 0) row++;
      lane = 0;
      if (code === Byte.LineFeed) continue;
      measure.rows = row;
      measure.length = length;
      return at;
    }
    if (code === Byte.Zero) lane++;
    else if (code <= Byte.Space) lane &&= lane + 1;
    else if (code === Byte.Open && lane > 0) at = skipIndex(view, at);
    else if (length >= 3 * most) return -1;
    else {
      cells[length++] = at;
      cells[length++] = row;
      cells[length++] = lane++;
    }
  }
}

/** Gives the offset of the closing bracket, or of the row's last byte when there is none. */
function skipIndex(view: DataView, start: number): number {
  for (let at = start; ; at++) {
    const code = view.getUint8(at);
    if (code === Byte.Close) return at;
    if (code === Byte.LineFeed || code === Byte.Comma) return at - 1;
  }
}

function readIndex(bytes: Uint8Array, start: number): number | undefined {
  let index: number | undefined;
  for (let at = start; ; at++) {
    const digit = (bytes[at] as number) - Byte.Zero;
    if (digit < 0 || digit > 9) return index;
    index = (index ?? 0) * 10 + digit;
  }
}
