import { decodeText } from "@rhythmkit/chart/format";

/** A line as it is and as it would be, cut to the part around the first change. */
export interface ChangedLine {
  line: number;
  before: string;
  after: string;
}

const SHOWN_BEFORE = 24;
const SHOWN_LENGTH = 64;

/** The lines that differ, or undefined for a file that is not text. */
export function changedLines(before: Uint8Array, after: Uint8Array, encoding?: string) {
  const isText = !decodeText(before.subarray(0, 64), { encoding }).includes("\0");
  if (!isText) return undefined;
  const [old = [], fresh = []] = [before, after].map((bytes) =>
    decodeText(bytes, { encoding }).split(/\r\n|\r|\n/),
  );
  const changed: ChangedLine[] = [];
  let added = 0;
  for (const [index, line] of fresh.entries()) {
    const was = old[index - added] ?? "";
    if (line === was) continue;
    // An edit changes lines and may add some. After an added one, the old line comes next.
    const isAdded = added < fresh.length - old.length && fresh[index + 1] === was;
    if (isAdded) added++;
    changed.push({ line: index + 1, ...aroundChange(isAdded ? "" : was, line) });
  }
  return changed;
}

function aroundChange(before: string, after: string) {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const start = Math.max(same - SHOWN_BEFORE, 0);
  const cut = (line: string) => {
    const end = start + SHOWN_LENGTH;
    return `${start > 0 ? "…" : ""}${line.slice(start, end).trim()}${end < line.length ? "…" : ""}`;
  };
  return { before: cut(before), after: cut(after) };
}
