import type { Limits } from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";
import { TICKS_PER_MEASURE } from "../ticks.ts";

const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;

/** The lines of one measure. Their ticks depend on how many there are, so they are counted first. */
export interface Measure {
  /** Blank lines do not count. */
  rowCount: number;
  /** The rows with anything but zeros, and where each starts and ends. */
  filled: { row: number; start: number; end: number }[];
  /** Whether every row of zeros is as wide as the chart. */
  isEven: boolean;
  /** The offset of its comma, or the end of the rows. */
  end: number;
}

/** Scans the measure that starts at an offset. */
export function scanMeasure(
  bytes: Uint8Array,
  from: number,
  lanes: number,
  limits: Limits,
): Measure {
  const { length } = bytes;
  const filled: Measure["filled"] = [];
  let rowCount = 0;
  let isEven = true;
  let at = from;
  while (at < length && bytes[at] !== COMMA) {
    if ((bytes[at] as number) <= SPACE) {
      at++;
      continue;
    }
    const start = at;
    while (at < length && bytes[at] === ZERO) at++;
    const afterZeros = at;
    let end = at;
    for (; at < length; at++) {
      const code = bytes[at] as number;
      if (code === LINE_FEED || code === COMMA) break;
      if (code > SPACE) end = at + 1;
    }
    if (end > afterZeros) {
      filled.push({ row: rowCount, start, end });
      // Each note has at most one tail, so more rows than this hold too many notes.
      if (filled.length > 2 * limits.notes + 1) checkLimit("notes", limits.notes + 1, limits);
    } else if (end - start !== lanes) isEven = false;
    rowCount++;
  }
  return { rowCount, filled, isEven, end: at };
}

/**
 * Whether a writer would give the measure the same rows, apart from the halving that the GrooveStats
 * hash does. That leaves a factor of 3, which a writer uses only where a note needs it.
 */
export function isSpelledAsWritten(measure: Measure, bytes: Uint8Array): boolean {
  const { rowCount, filled, isEven, end } = measure;
  if (!isEven || rowCount === 0) return false;
  if (end < bytes.length && !(isLineEdge(bytes, end, -1) && isLineEdge(bytes, end, 1)))
    return false;
  const isOnTick = ({ row }: { row: number }) => (row * TICKS_PER_MEASURE) % rowCount === 0;
  if (TICKS_PER_MEASURE % rowCount !== 0 && !filled.every(isOnTick)) return false;
  let oddFactor = rowCount;
  while (oddFactor % 2 === 0) oddFactor /= 2;
  return oddFactor === 1 || (oddFactor === 3 && filled.some(({ row }) => row % 3 !== 0));
}

function isLineEdge(bytes: Uint8Array, from: number, step: 1 | -1): boolean {
  let at = from + step;
  while (bytes[at] === SPACE || bytes[at] === TAB) at += step;
  return bytes[at] === LINE_FEED || bytes[at] === RETURN;
}
