import { encodeText, isJsonObject } from "@rhythmkit/chart/format";
import type { MapJsonDocument } from "./document.ts";

/** Writes a document as UTF-8 JSON with one note, event or hint on each line. */
export function serializeMapJson(document: MapJsonDocument): Uint8Array<ArrayBuffer> {
  return encodeText(`${format(document, "")}\n`);
}

const hasList = (value: unknown) => isJsonObject(value) && Object.values(value).some(Array.isArray);

/** The notes of a difficulty are this deep. Opening up more would let nesting multiply the size. */
const DEEPEST_INDENT = 4;

function format(value: unknown, indent: string): string {
  const isList = Array.isArray(value) && value.length > 0;
  if (indent.length === DEEPEST_INDENT || !(isList || hasList(value))) {
    return JSON.stringify(value) ?? "null";
  }
  const inner = `${indent}\t`;
  const lines = isList
    ? value.map((item) => format(item, inner))
    : Object.entries(value as object)
        .filter(([, item]) => item !== undefined)
        .map(([key, item]) => `${JSON.stringify(key)}: ${format(item, inner)}`);
  const [open, close] = isList ? "[]" : "{}";
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}
