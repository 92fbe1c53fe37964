import { nearestTick, TICKS_PER_MEASURE } from "../ticks.ts";
import { bracedCellAt, type Cell } from "./cells.ts";
import { type Measure, scanMeasure } from "./measure.ts";
import { type ChartSetup, NoteBuilder, type Rows } from "./note-builder.ts";

/** What may follow a cell: an index into `KEYSOUNDS`, up to its bracket or the row's end. */
const KEYSOUND = /\[(\d*)[^\]\n,]*\]?/y;

/** Reads one player's measures. */
export function readRows(text: string, setup: ChartSetup): Rows {
  const builder = new NoteBuilder(setup);
  let firstTick = 0;
  let endsEmpty = false;
  for (let from = 0, to = 0; from < text.length; from = to + 1) {
    const comma = text.indexOf(",", from);
    to = comma < 0 ? text.length : comma;
    if (comma >= 0 && !isAloneOnLine(text, comma)) builder.isRespelled = true;
    if (to === from) continue;

    const measure = scanMeasure(text, from, to, setup.lanes, setup.budget.limits);
    for (const { row, start, end } of measure.filled) {
      builder.seek(firstTick + nearestTick((row * TICKS_PER_MEASURE) / measure.rowCount));
      readRow(text, start, end, builder, setup);
    }
    if (!isSpelledAsWritten(measure)) builder.isRespelled = true;
    endsEmpty = firstTick > 0 && measure.filled.length === 0;
    firstTick += TICKS_PER_MEASURE;
  }
  if (endsEmpty || firstTick === 0 || text.endsWith(",")) builder.isRespelled = true;
  return builder.finish();
}

function readRow(text: string, start: number, end: number, notes: NoteBuilder, setup: ChartSetup) {
  let lane = 0;
  for (let at = start; at < end; lane++) {
    const character = text.charAt(at++);
    if (character === "0" && text.charAt(at) !== "[") continue;

    let cell: Cell | undefined = setup.cells[character];
    const braced = character === "{" ? bracedCellAt(text, at - 1) : undefined;
    if (braced) {
      cell = braced.cell;
      at += braced.length - 1;
    }
    let keysound: number | undefined;
    while (text.charAt(at) === "[") {
      KEYSOUND.lastIndex = at;
      const digits = KEYSOUND.exec(text)?.[1];
      if (digits) keysound ??= Number(digits);
      at = KEYSOUND.lastIndex;
    }

    const isBlank = character <= " " || cell?.kind === "empty";
    if (isBlank || braced) notes.isRespelled = true;
    if (isBlank) continue;
    if (lane >= setup.lanes) notes.warn("extra-columns");
    else if (cell) notes.add(cell, lane, keysound);
    else notes.skipUnknown(character, lane);
    // The game counts a column for each byte of UTF-8.
    if (character > "\x7f") lane += character > "\u07ff" ? 2 : 1;
  }
  if (lane !== setup.lanes) notes.isRespelled = true;
}

function isAloneOnLine(text: string, at: number): boolean {
  return isLineEdge(text, at, -1) && isLineEdge(text, at, 1);
}

function isLineEdge(text: string, from: number, step: 1 | -1): boolean {
  let at = from + step;
  while (text[at] === " " || text[at] === "\t") at += step;
  return text[at] === "\n" || text[at] === "\r";
}

/**
 * Whether a writer would give the measure the same rows, apart from the halving that the GrooveStats
 * hash does. That leaves a factor of 3, which a writer uses only where a note needs it.
 */
function isSpelledAsWritten({ rowCount, filled, isEven }: Measure): boolean {
  if (!isEven || rowCount === 0) return false;
  let hasTriplets = false;
  for (const { row } of filled) {
    const tick = (row * TICKS_PER_MEASURE) / rowCount;
    if (!Number.isInteger(tick)) return false;
    if (tick % 3 !== 0) hasTriplets = true;
  }
  let oddFactor = rowCount;
  while (oddFactor % 2 === 0) oddFactor /= 2;
  return oddFactor === (hasTriplets ? 3 : 1);
}
