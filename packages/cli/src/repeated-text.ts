import type { Song } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";

const LONGEST_REPEATED = 1000;
const MOST_HASHED = 16_000_000;

/** A song's text for a report that repeats it for each chart, where a huge title would multiply. */
export function repeatable(text: string): string {
  return text.length > LONGEST_REPEATED ? `${text.slice(0, LONGEST_REPEATED)}…` : text;
}

/** @throws ChartError when hashing would take too long, since each chart hash covers the whole id. */
export function checkHashable({ id, charts }: Song): void {
  if (id.length * charts.length <= MOST_HASHED) return;
  const expected = `at most ${MOST_HASHED} characters of the song's id in all its charts' hashes`;
  throw unexpected(expected, id.length * charts.length, undefined, "limit-exceeded");
}
