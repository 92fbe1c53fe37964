import { checkLimit } from "@rhythmkit/chart/format";
import type { ByteReader } from "./byte-reader.ts";
import { parseIsQuantum } from "./parse-values.ts";

/** Lets `readSspm` get the model's notes straight from the bytes, with no copy in between. */
export type MakeNote<Note> = (ms: number, x: number, y: number) => Note;

/** Reads the position of a note whose time has been read. Gives nothing for one that is skipped. */
export function parseNote<Note>(
  reader: ByteReader,
  ms: number,
  makeNote: MakeNote<Note>,
): Note | undefined {
  const { view, limits, warnings } = reader.source;
  if (ms / 1000 > limits.seconds) checkLimit("seconds", ms / 1000, limits, reader.where);

  const isQuantum = parseIsQuantum(reader);
  const at = reader.skip(isQuantum ? 8 : 2);
  const x = isQuantum ? view.getFloat32(at, true) : view.getInt8(at);
  const y = isQuantum ? view.getFloat32(at + 4, true) : view.getInt8(at + 1);
  // Sound Space Plus stores a whole coordinate of -1 as the byte 255.
  if (!isQuantum && (x < 0 || y < 0)) {
    warnings.add("wrapped-position", "Positions above 127 were read as negative", reader.where);
  }
  if (Number.isFinite(x + y)) return makeNote(ms, x, y);
  warnings.add("invalid-position", "Notes without a position were skipped", reader.where);
  return undefined;
}
