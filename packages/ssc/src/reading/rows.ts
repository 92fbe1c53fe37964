import { encodeText } from "@rhythmkit/chart/format";
import { nearestTick, TICKS_PER_MEASURE } from "../ticks.ts";
import { bracedCellAt, LONGEST_CELL } from "./cells.ts";
import { isSpelledAsWritten, scanMeasure } from "./measure.ts";
import { type ChartSetup, NoteBuilder, type Rows } from "./note-builder.ts";

const SPACE = 32;
const ZERO = 48;
const NINE = 57;
const OPEN_BRACKET = 91;
const CLOSE_BRACKET = 93;
const OPEN_BRACE = 123;

/** Reads one player's measures. Like the game, it counts a column for each byte of UTF-8. */
export function readRows(text: string, setup: ChartSetup): Rows {
  const bytes = encodeText(text);
  const builder = new NoteBuilder(setup);
  let firstTick = 0;
  let endsEmpty = false;
  for (let from = 0; from < bytes.length; from++) {
    const measure = scanMeasure(bytes, from, setup.lanes, setup.budget.limits);
    if (!isSpelledAsWritten(measure, bytes)) builder.isRespelled = true;
    if (measure.end === from) continue;

    for (const { row, start, end } of measure.filled) {
      builder.seek(firstTick + nearestTick((row * TICKS_PER_MEASURE) / measure.rowCount));
      readRow(bytes, start, end, builder, setup);
    }
    endsEmpty = firstTick > 0 && measure.filled.length === 0;
    firstTick += TICKS_PER_MEASURE;
    from = measure.end;
  }
  if (endsEmpty || firstTick === 0) builder.isRespelled = true;
  return builder.finish();
}

function readRow(
  bytes: Uint8Array,
  start: number,
  end: number,
  builder: NoteBuilder,
  { lanes, cells }: ChartSetup,
): void {
  let lane = 0;
  for (let at = start; at < end; lane++) {
    const code = bytes[at] as number;
    const braced = code === OPEN_BRACE ? bracedCellAt(textAt(bytes, at), 0) : undefined;
    at += braced ? braced.length : 1;
    let keysound: number | undefined;
    while (at < end && bytes[at] === OPEN_BRACKET) {
      keysound ??= readIndex(bytes, at + 1);
      while (at < end && bytes[at] !== CLOSE_BRACKET) at++;
      at++;
      if (code === ZERO) builder.isRespelled = true;
    }
    if (code === ZERO) continue;

    const cell = braced ? braced.cell : cells[code];
    if (braced || code <= SPACE) builder.isRespelled = true;
    if (code <= SPACE || cell?.kind === "empty") continue;
    if (lane >= lanes) builder.warn("extra-columns");
    else if (cell) builder.add(cell, lane, keysound);
    else builder.skipUnknown(String.fromCharCode(code), lane);
  }
  if (lane !== lanes) builder.isRespelled = true;
}

function textAt(bytes: Uint8Array, start: number): string {
  let text = "";
  const end = Math.min(start + LONGEST_CELL, bytes.length);
  for (let at = start; at < end; at++) text += String.fromCharCode(bytes[at] as number);
  return text;
}

/** An index into `KEYSOUNDS`. */
function readIndex(bytes: Uint8Array, start: number): number | undefined {
  let index: number | undefined;
  for (let at = start; at < bytes.length; at++) {
    const code = bytes[at] as number;
    if (code < ZERO || code > NINE) break;
    index = (index ?? 0) * 10 + code - ZERO;
  }
  return Number.isSafeInteger(index) ? index : undefined;
}
