import { encodeText } from "@rhythmkit/chart/format";
import type { TwxDocument, TwxNote } from "./document.ts";

/** The game casts these to double, which its JSON library refuses to do with `1`. */
const DECIMAL_KEYS = new Set(["Time", "Speed", "StartLine", "EndLine"]);

/** Writes a document as UTF-8 JSON with a note on each line, and decimal points where needed. */
export function serializeTwx(document: TwxDocument): Uint8Array<ArrayBuffer> {
  const notes = `[${document.notes.map((note) => `\n${formatNote(note)}`).join(",")}\n]`;
  const text = formatObject(document, (key, value) =>
    key === "notes" ? notes : JSON.stringify(value),
  );
  return encodeText(`${text}\n`);
}

function formatNote(note: TwxNote): string {
  return formatObject(note, (key, value) => {
    const text = JSON.stringify(value);
    return DECIMAL_KEYS.has(key) ? text.replace(/^-?\d+(?=e|$)/, "$&.0") : text;
  });
}

function formatObject(object: object, format: (key: string, value: unknown) => string): string {
  const members = Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}:${format(key, value)}`);
  return `{${members.join(",")}}`;
}
