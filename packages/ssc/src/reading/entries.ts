import { describeValue } from "@rhythmkit/chart";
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
  text: string,
  name: string,
  make: EntryMaker<Entry>,
  context: Context,
): Entry[] {
  const entries: Entry[] = [];
  let fields: number[] = [];
  for (let at = 0, entryStart = 0; at <= text.length; at++) {
    while (at < text.length && text.charCodeAt(at) <= Code.Space) at++;
    const start = at;
    let digits = 0;
    let scale = 0;
    let code: number = Code.Comma;
    for (; at < text.length; at++) {
      code = text.charCodeAt(at);
      if (code === Code.Comma || code === Code.Equals) break;
      if (code >= Code.Zero && code <= Code.Nine) {
        digits = digits * 10 + (code - Code.Zero);
        scale *= 10;
      } else if (code === Code.Point && scale === 0) scale = 1;
      else digits = Number.NaN;
    }
    if (at > start) {
      const isPlain = digits >= 0 && at - start <= LONGEST_PLAIN_NUMBER;
      fields.push(isPlain ? digits / (scale || 1) : context.toNumber(text.slice(start, at), name));
    }
    if (code === Code.Equals && at < text.length) continue;

    if (fields.length > 0) {
      const entry = make(
        fields.length,
        fields[0] ?? 0,
        fields[1] ?? 0,
        fields[2] ?? 0,
        fields[3] ?? 0,
      );
      if (entry) entries.push(entry);
      else {
        const shown = describeValue(text.slice(entryStart, at).trim());
        context.warn("invalid-timing", `The entry ${shown} was skipped`, name);
      }
      fields = [];
    }
    entryStart = at + 1;
  }
  return entries;
}
