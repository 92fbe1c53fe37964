import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText } from "@rhythmkit/chart/format";

/**
 * A path as the system has it, with one character for each byte, so that a name which is not UTF-8
 * still leads to its file. `node:path` takes it as it is, and `node:fs` through `bytesOf`.
 */
export type Place = string & { readonly isPlace: true };

const UNDECODABLE = "\ufffd";

export const placeOf = (path: string) => Buffer.from(path).toString("latin1") as Place;
export const bytesOf = (place: Place) => Buffer.from(place, "latin1");
export const childOf = (folder: Place, name: string) => join(folder, name) as Place;
export const parentOf = (place: Place) => dirname(place) as Place;

/** Where a place is, with every link followed. */
export function realPlaceOf(place: Place): Place {
  return realpathSync.native(bytesOf(place), "latin1") as Place;
}

/** What a place leads to, or undefined for a dead or looping link. */
export function statsOf(place: Place) {
  try {
    return statSync(bytesOf(place));
  } catch {
    return undefined;
  }
}

/** A folder's entries. Their names are parts of a `Place`. */
export function entriesOf(folder: Place) {
  const entries = readdirSync(bytesOf(folder), { withFileTypes: true, encoding: "buffer" });
  return entries.map((entry) => ({ entry, name: entry.name.toString("latin1") }));
}

/** A name as text: UTF-8 if it is that, and otherwise in `encoding`. */
export function nameAt(place: Place, encoding?: string): string {
  const bytes = bytesOf(basename(place) as Place);
  const text = bytes.toString();
  if (!text.includes(UNDECODABLE)) return text;
  // The second byte of a Shift-JIS character may be a backslash, which would part the name.
  return decodeText(bytes, { encoding }).replaceAll("\\", UNDECODABLE);
}

/** The places that an argument may mean, since Node has turned bytes that are not UTF-8 into U+FFFD. */
export function placesNamed(path: string): Place[] {
  const plain = placeOf(path);
  if (!path.includes(UNDECODABLE) || statsOf(plain)) return [plain];
  const matches = placesNamed(dirname(path)).flatMap((parent) =>
    (statsOf(parent)?.isDirectory() ? entriesOf(parent) : [])
      .filter(({ entry }) => entry.name.toString() === basename(path))
      .map(({ name }) => childOf(parent, name)),
  );
  return matches.length > 0 ? matches : [plain];
}
