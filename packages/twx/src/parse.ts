import { type Bytes, ChartError, type Limits, type ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  checkShape,
  type Diagnostics,
  decodeText,
  isJsonObject,
  type JsonObject,
  lineAt,
  parseJson,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import {
  DOCUMENT_KEYS,
  headerSchema,
  METADATA_KEYS,
  Mode,
  NOTE_KEYS,
  noteSchema,
  type TwxDocument,
} from "./document.ts";

/**
 * Parses and checks a TWx file, leaving it as it is stored but for the letter case of known keys.
 * @throws ChartError naming the line or JSON path of the first fault.
 */
export function parseTwx(input: Bytes | string, options: ReadOptions = {}): TwxDocument {
  return parseDocument(input, options);
}

export function parseDocument(
  input: Bytes | string,
  options: ReadOptions,
  warnings?: Diagnostics,
): TwxDocument {
  const limits = resolveLimits(options.limits);
  const file = parseText(decodeText(input, options, warnings), limits);
  if (!isJsonObject(file)) {
    throw unexpected("a TWx beatmap, which is an object", file, undefined, "wrong-format");
  }
  const document = respellDocument(file, warnings);
  if (!Array.isArray(document.notes)) {
    throw unexpected("the list of notes of a TWx beatmap", document.notes, "notes", "wrong-format");
  }
  if (isJsonObject(document.metadata)) {
    document.metadata = respellMetadata(document.metadata, warnings);
  }

  let unlinked = 0;
  const notes = document.notes.map((item: unknown, index) => {
    const where = `notes[${index}]`;
    if (!isJsonObject(item)) throw unexpected("an object", item, where);
    const note = checkShape(noteSchema, respellNote(item, warnings), where);
    checkLimit("seconds", note.Time, limits, `${where}.Time`);
    // A linked entry may be part of another note. The reader counts those once it knows.
    if (note.Mode !== Mode.clock && !note.PrevIDs?.some(Boolean)) unlinked++;
    checkLimit("notes", unlinked, limits, where);
    return note;
  });
  return { ...checkShape(headerSchema, document), notes };
}

const BRACKETED_METADATA = /"metadata"\s*:\s*\[\s*"\w+"\s*:/i;

function parseText(text: string, limits: Limits): unknown {
  try {
    return parseJson(text, limits);
  } catch (error) {
    const isSyntax = error instanceof ChartError && error.code === "invalid-json";
    const at = isSyntax ? text.search(BRACKETED_METADATA) : -1;
    if (at < 0) throw error;
    throw new ChartError(
      "invalid-json",
      `"metadata" is in square brackets, as in the example on the TWx spec page, and that is not JSON. Write it in curly braces: "metadata": { "level": 4, "artist": "…", "mapper": "…", "density": 30 }`,
      lineAt(text, at),
    );
  }
}

/** Makes a function that gives an object's keys the letter case that the game needs. */
function respeller(keys: ReadonlySet<string>) {
  const byLowerCase = new Map([...keys].map((key) => [key.toLowerCase(), key]));
  return (object: JsonObject, warnings?: Diagnostics): JsonObject => {
    const spell = (key: string) => {
      const proper = keys.has(key) ? key : byLowerCase.get(key.toLowerCase());
      return proper === undefined || proper in object ? key : proper;
    };
    const wrong = Object.keys(object).find((key) => spell(key) !== key);
    if (wrong === undefined) return object;
    warnings?.add("key-case", `The key "${wrong}" was read as "${spell(wrong)}"`);
    return Object.fromEntries(Object.entries(object).map(([key, value]) => [spell(key), value]));
  };
}

const respellDocument = respeller(DOCUMENT_KEYS);
const respellMetadata = respeller(METADATA_KEYS);
const respellNote = respeller(NOTE_KEYS);
