import { type Bytes, ChartError, type ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  Diagnostics,
  decodeText,
  describeValue,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import { SIGNATURE, type SspmNote } from "../document.ts";
import type { SoundSpaceTextDocument } from "./document.ts";

/** Keeps out what `Number` takes and the games do not, such as "0x10" and "". */
const PLAIN_NOTE = /^([\d.e+-]+)\|([\d.e+-]+)\|([\d.e+-]+)$/i;

/**
 * Parses a Sound Space `.txt` map.
 * @throws ChartError when the text is not such a map, or is past a limit.
 */
export function parseSoundSpaceText(
  input: Bytes | string,
  options: ReadOptions = {},
): SoundSpaceTextDocument {
  return parseText(input, options, new Diagnostics());
}

export function parseText(
  input: Bytes | string,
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
    const note =
      parseNote(entry) ?? (entry && index > 0 ? repairNote(entry, index, warnings) : undefined);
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

const isSound = ({ ms, x, y }: SspmNote) => Number.isFinite(x + y) && !Number.isNaN(ms);

export function parseNote(entry: string): SspmNote | undefined {
  const match = PLAIN_NOTE.exec(entry);
  const note = match && { ms: Number(match[3]), x: Number(match[1]), y: Number(match[2]) };
  return note && isSound(note) ? note : undefined;
}

/** Sound Space Plus takes any three parts, each as far as it is a number. */
export function repairNote(
  entry: string,
  index: number,
  warnings: Diagnostics,
): SspmNote | undefined {
  const [x, y, ms = Number.NaN, ...more] = entry.split("|", 4).map(Number.parseFloat);
  const note = { ms, x: x || 0, y: y || 0 };
  if (more.length > 0 || !isSound(note)) return undefined;
  const message = `Entries with blank parts or stray characters were repaired: ${describeValue(entry)} became "${note.x}|${note.y}|${ms}"`;
  warnings.add("repaired-entry", message, `entry ${index}`);
  return note;
}
