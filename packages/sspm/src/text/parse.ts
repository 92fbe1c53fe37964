import {
  ChartError,
  checkLimit,
  Diagnostics,
  decodeText,
  describeValue,
  type ReadOptions,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart";
import { SIGNATURE, type SspmNote } from "../document.ts";
import type { SoundSpaceTextDocument } from "./document.ts";

/** Three decimal numbers and nothing else. */
const PLAIN_NOTE = /^([+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?(\||$)){3}$/i;

/**
 * Parses a Sound Space `.txt` map.
 * @throws ChartError when the text is not such a map, or is past a limit.
 */
export function parseSoundSpaceText(
  input: Uint8Array | string,
  options: ReadOptions = {},
): SoundSpaceTextDocument {
  return parseText(input, options, new Diagnostics());
}

export function parseText(
  input: Uint8Array | string,
  options: ReadOptions,
  warnings: Diagnostics,
): SoundSpaceTextDocument {
  const limits = resolveLimits(options.limits);
  const text = decodeText(input, options, warnings).trim();
  rejectOtherFormats(text);

  const map: SoundSpaceTextDocument = { id: "", entries: [] };
  let blanks = 0;
  for (let start = 0, index = 0; start <= text.length; index++) {
    const comma = text.indexOf(",", start);
    const entry = text.slice(start, comma < 0 ? text.length : comma).trim();
    start = (comma < 0 ? text.length : comma) + 1;
    const note = entry ? parseNote(entry, index, warnings) : undefined;
    if (index === 0 && !note) map.id = entry;
    else if (entry === "") blanks++;
    else {
      if (index === 0) warnings.add("missing-id", "The map starts with a note in place of its id");
      const seconds = Math.abs(note?.ms ?? 0) / 1000;
      if (map.entries.length + 1 > limits.notes || seconds > limits.seconds) {
        checkLimit("notes", map.entries.length + 1, limits, `entry ${index}`);
        checkLimit("seconds", seconds, limits, `entry ${index}`);
      }
      map.entries.push(note ?? entry);
    }
  }
  warnings.add("blank-entry", "Blank entries were skipped", undefined, blanks);
  checkHasNotes(map);
  return map;
}

function rejectOtherFormats(text: string): void {
  if (text.startsWith(SIGNATURE)) {
    throw new ChartError("wrong-format", "Expected a .txt map, got an .sspm file; use readSspm");
  }
  if (text.startsWith("ssmapv2`")) {
    const message = "Expected id,x|y|ms entries, got the Quantum Editor's ssmapv2 text";
    throw new ChartError("unsupported-version", message, "line 1");
  }
}

/** Any text is an id followed by entries, so a map without one note must be no more than an id. */
function checkHasNotes({ id, entries }: SoundSpaceTextDocument): void {
  if (entries.some((entry) => typeof entry !== "string")) return;
  if (entries.length === 0 && /^[^\p{Cc}|{<]+$/u.test(id)) return;
  const expected = "a Sound Space map, id,x|y|ms,x|y|ms";
  throw unexpected(expected, entries[0] ?? (id || undefined), undefined, "wrong-format");
}

/** Sound Space Plus takes any three parts, each as far as it is a number. An id never counts. */
function parseNote(entry: string, index: number, warnings: Diagnostics): SspmNote | undefined {
  const isPlain = PLAIN_NOTE.test(entry);
  const parts = entry.split("|", 4).map(Number.parseFloat);
  const [x, y, ms = Number.NaN] = parts;
  const note = { ms, x: x || 0, y: y || 0 };
  if (parts.length !== 3 || Number.isNaN(ms) || !Number.isFinite(note.x + note.y)) return undefined;
  if (isPlain) return note;
  if (index === 0) return undefined;
  const message = `Entries with blank parts or stray characters were repaired: ${describeValue(entry)} became "${note.x}|${note.y}|${ms}"`;
  warnings.add("repaired-entry", message, `entry ${index}`);
  return note;
}
