import { checkLimit, encodeText, type LaneNoteKind, type Limits } from "@rhythmkit/chart";
import type { AutoKeysound } from "../extra.ts";
import { nearestTick, TICKS_PER_MEASURE, toBeat } from "../ticks.ts";
import { NoteBuilder, type RowNote, type RowProblem } from "./note-builder.ts";
import type { Context } from "./timing.ts";

/** Counts the notes of a whole song, so that the limit is met before the memory is taken. */
export interface NoteBudget {
  used: number;
  limits: Limits;
}

/** One player's notes and sounds, in order of beat. */
export interface Rows {
  notes: RowNote[];
  autoKeysounds: AutoKeysound[];
}

const Byte = { lineFeed: 10, space: 32, comma: 44, zero: 48, open: 91, close: 93 } as const;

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

const PROBLEMS: Record<RowProblem, string> = {
  "unknown-note": "A character that is not a note was read as an empty column",
  "extra-columns": "A row with notes beyond the last lane was cut short",
  "unmatched-tail": "A tail without a head was skipped",
  "unclosed-hold": "A hold or roll without a tail was skipped",
  "stacked-notes": "A note was replaced by a later one on the same tick",
};

/** The cells of one measure that are not empty. Their beats wait until its rows are counted. */
interface Measure {
  rows: number;
  /** The offset, row and lane of each cell, in a list that is used again for each measure. */
  cells: number[];
  length: number;
}

/** Reads one player's measures. */
export function readRows(text: string, lanes: number, budget: NoteBudget, context: Context): Rows {
  const { warnings, owner } = context;
  const warn = (code: RowProblem, beat: number) =>
    warnings.add(code, PROBLEMS[code], `measure ${Math.floor(beat / 4)} of ${owner}`);
  const builder = new NoteBuilder(lanes, warn);
  // Bytes scan faster than a string, and the comma ends the last measure like any other.
  const bytes = encodeText(`${text},`);
  const measure: Measure = { rows: 0, cells: [], length: 0 };
  const { cells } = measure;

  for (let start = 0, firstTick = 0; start < bytes.length; start++) {
    if (bytes[start] === Byte.comma) continue;
    // Each note has at most one tail, so a measure with more cells than this is past the limit.
    start = scanMeasure(bytes, start, measure, 2 * budget.limits.notes + 1);
    if (start < 0) checkLimit("notes", budget.limits.notes + 1, budget.limits, owner);

    for (let i = 0; i < measure.length; i += 3) {
      const at = cells[i] as number;
      const ticks = ((cells[i + 1] as number) * TICKS_PER_MEASURE) / measure.rows;
      const beat = toBeat(firstTick + nearestTick(ticks));
      const lane = cells[i + 2] as number;
      const meaning = MEANINGS[bytes[at] as number];
      if (lane >= lanes) warn("extra-columns", beat);
      else if (meaning === undefined) warn("unknown-note", beat);
      else if (meaning === "tail") builder.closeHold(lane, beat);
      else {
        if (++budget.used > budget.limits.notes)
          checkLimit("notes", budget.used, budget.limits, owner);
        const keysound = bytes[at + 1] === Byte.open ? readIndex(bytes, at + 2) : undefined;
        builder.add(meaning, lane, beat, keysound);
      }
    }
    firstTick += TICKS_PER_MEASURE;
  }
  return { notes: builder.finish(), autoKeysounds: builder.autoKeysounds };
}

/** Fills `measure` and gives the offset of its comma, or -1 when it has more than `most` cells. */
function scanMeasure(bytes: Uint8Array, start: number, measure: Measure, most: number): number {
  const { lineFeed, space, comma, zero, open, close } = Byte;
  const { cells } = measure;
  let length = 0;
  let row = 0;
  let lane = 0;
  for (let at = start; ; at++) {
    const code = bytes[at] as number;
    if (code === zero) {
      lane++;
    } else if (code === lineFeed || code === comma) {
      if (lane > 0) row++;
      lane = 0;
      if (code === lineFeed) continue;
      measure.rows = row;
      measure.length = length;
      return at;
    } else if (code <= space) {
      if (lane > 0) lane++;
    } else if (code === open && lane > 0) {
      while (bytes[at] !== close && bytes[at + 1] !== lineFeed && bytes[at + 1] !== comma) at++;
    } else {
      if (length >= 3 * most) return -1;
      cells[length++] = at;
      cells[length++] = row;
      cells[length++] = lane++;
    }
  }
}

function readIndex(bytes: Uint8Array, start: number): number | undefined {
  let index: number | undefined;
  for (let at = start; ; at++) {
    const digit = (bytes[at] as number) - Byte.zero;
    if (digit < 0 || digit > 9) return index;
    index = (index ?? 0) * 10 + digit;
  }
}
