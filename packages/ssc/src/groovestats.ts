import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encodeText, unexpected } from "@rhythmkit/chart/format";
import { hashedTempos } from "./derived.ts";
import type { SscDocument } from "./document.ts";
import { getTag } from "./tags.ts";

const HASH_DIGITS = 16;
/** Each line is held as a string of its own. An hour of 16th notes has under 100,000. */
const MOST_LINES = 2_000_000;

/**
 * The GrooveStats (version 3) hash of the chart with this index, by which ITG scores are kept.
 * @throws ChartError when the document has no such chart, or the chart has millions of lines.
 */
export function grooveStatsHash(document: SscDocument, chart: number): string {
  const section = document.charts[chart];
  const rows = section && getTag(section, "NOTES");
  if (!section || rows === undefined) {
    const expected = `the index of one of the ${document.charts.length} charts`;
    throw unexpected(expected, chart, "chart", "invalid-option");
  }
  const own = getTag(section, "BPMS");
  const tempos = own?.length ? own : (getTag(document, "BPMS") ?? []);
  return bytesToHex(sha1(encodeText(minimize(rows) + hashedTempos(tempos)))).slice(0, HASH_DIGITS);
}

function minimize(rows: string): string {
  const measures: string[][] = [[]];
  let lines = 0;
  for (const [spaced] of rows.matchAll(/\S[^\r\n]*/g)) {
    if (++lines > MOST_LINES) {
      throw unexpected(`at most ${MOST_LINES} lines in a chart`, lines, "#NOTES", "limit-exceeded");
    }
    const line = spaced.replace(/\s+/g, "");
    if (line === ",") measures.push([]);
    else measures.at(-1)?.push(line);
  }
  return measures.flatMap((lines, i) => (i > 0 ? [","] : []).concat(halve(lines))).join("\n");
}

/** Drops every second line for as long as all of those are empty. */
function halve(lines: string[]): string[] {
  const isEven = lines.length > 0 && lines.length % 2 === 0;
  const canHalve = isEven && lines.every((line, i) => i % 2 === 0 || /^0+$/.test(line));
  return canHalve ? halve(lines.filter((_, i) => i % 2 === 0)) : lines;
}
