import type { Limits } from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";

const LINE_FEED = 10;
const SPACE = 32;
const ZERO = 48;

/** The lines of one measure. Their ticks depend on how many there are, so they are counted first. */
export interface Measure {
  /** Blank lines do not count. */
  rowCount: number;
  /** The rows with anything but zeros, and where each starts and ends in the text. */
  filled: { row: number; start: number; end: number }[];
  /** Whether every row of zeros is as wide as the chart. */
  isEven: boolean;
}

/** Scans `text` from `from` up to `to`. */
export function scanMeasure(
  text: string,
  from: number,
  to: number,
  lanes: number,
  limits: Limits,
): Measure {
  const measure: Measure = { rowCount: 0, filled: [], isEven: true };
  let at = from;
  while (at < to) {
    if (text.charCodeAt(at) <= SPACE) {
      at++;
      continue;
    }
    const start = at;
    while (at < to && text.charCodeAt(at) === ZERO) at++;
    const afterZeros = at;
    let end = at;
    for (; at < to; at++) {
      const code = text.charCodeAt(at);
      if (code === LINE_FEED) break;
      if (code > SPACE) end = at + 1;
    }
    if (end > afterZeros) measure.filled.push({ row: measure.rowCount, start, end });
    else if (end - start !== lanes) measure.isEven = false;
    measure.rowCount++;
    // Each note has at most one tail, so more rows than this hold too many notes.
    if (measure.filled.length > 2 * limits.notes + 1) {
      checkLimit("notes", limits.notes + 1, limits);
    }
  }
  return measure;
}
