import { describeValue } from "@rhythmkit/chart/format";
import type { Context } from "./context.ts";

/** Makes an entry from its fields, of which there are `count`, or nothing when it is not valid. */
export type EntryMaker<Entry> = (
  count: number,
  beat: number,
  value: number,
  third: number,
  fourth: number,
) => Entry | false;

enum Code {
  Space = 32,
  Comma = 44,
  Point = 46,
  Zero = 48,
  Nine = 57,
  Equals = 61,
}

/** Up to here, a whole number divided by a power of ten is exactly what `Number` would give. */
const LONGEST_PLAIN_NUMBER = 15;

/** Reads `beat=number,beat=number` in one pass, as gimmick charts have thousands of entries. */
export function readEntries<Entry>(
  list: string,
  name: string,
  make: EntryMaker<Entry>,
  context: Context,
): Entry[] {
  const entries: Entry[] = [];
  if (list === "") return entries;
  // A last comma ends the last entry. Added with `+`, V8 builds the string anew within the loop.
  const text = [list, ""].join();
  const fields = [0, 0, 0, 0];
  let count = 0;
  for (let at = 0, entryStart = 0; at < text.length; at++) {
    while (text.charCodeAt(at) <= Code.Space) at++;
    const start = at;
    let digits = 0;
    let scale = 0;
    let code = text.charCodeAt(at);
    for (
      ;
      code === Code.Point ? scale === 0 : code >= Code.Zero && code <= Code.Nine;
      code = text.charCodeAt(++at)
    ) {
      if (code === Code.Point) scale = 1;
      else {
        digits = digits * 10 + (code - Code.Zero);
        scale *= 10;
      }
    }
    let isPlain = at - start <= LONGEST_PLAIN_NUMBER;
    for (; code !== Code.Comma && code !== Code.Equals; code = text.charCodeAt(++at)) {
      isPlain &&= code <= Code.Space;
    }
    if (at > start) {
      fields[count++] = isPlain
        ? digits / (scale || 1)
        : context.toNumber(text.slice(start, at), name);
    }
    if (code === Code.Equals) continue;

    if (count > 0) {
      const entry = make(count, fields[0] ?? 0, fields[1] ?? 0, fields[2] ?? 0, fields[3] ?? 0);
      if (entry) entries[entries.length] = entry;
      else
        context.warn(
          "invalid-timing",
          `${describeValue(text.slice(entryStart, at))} was skipped`,
          name,
        );
    }
    count = fields[3] = 0;
    entryStart = at + 1;
  }
  return entries;
}
