import { zipSync } from "fflate";

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** A zip of text files, as a Buffer so that a test can edit its fields. */
export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([name, text]) => [name, bytesOf(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: "2020-02-02", ...options }));
}
