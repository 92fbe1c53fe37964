import { describeValue } from "@rhythmkit/chart/format";
import type { Context } from "./context.ts";

/** Makes an entry from its numbers, or nothing when they are not valid. */
export type EntryMaker<Entry> = (fields: number[]) => Entry | undefined;

/** Reads `beat=number,beat=number`. Blank entries and fields do not count. */
export function readEntries<Entry>(
  list: string,
  name: string,
  make: EntryMaker<Entry>,
  context: Context,
): Entry[] {
  const entries: Entry[] = [];
  if (list === "") return entries;
  for (const text of list.split(",")) {
    const fields = readFields(text, name, context);
    if (fields.length === 0) continue;
    const entry = make(fields);
    if (entry) entries.push(entry);
    else context.warn("invalid-timing", `${describeValue(text)} was skipped`, name);
  }
  return entries;
}

function readFields(entry: string, name: string, context: Context): number[] {
  const fields: number[] = [];
  for (let start = 0; start < entry.length; ) {
    const equals = entry.indexOf("=", start);
    const end = equals < 0 ? entry.length : equals;
    const field = entry.slice(start, end).trim();
    if (field !== "") fields.push(context.toNumber(field, name));
    start = end + 1;
  }
  return fields;
}
