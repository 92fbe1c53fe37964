import { readFileSync } from "node:fs";
import { zipSync } from "fflate";

export const sample = readFileSync(
  new URL("../fixtures/lantern.map.json", import.meta.url),
  "utf8",
);

export const mapOf = (notes, fields = {}) =>
  JSON.stringify({ difficulties: [{ name: "Normal", notes }], ...fields });

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** A zip of text files, as a Buffer so that a test can edit its fields. */
export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([name, text]) => [name, bytesOf(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: "2020-02-02", ...options }));
}
