import type { Splice } from "@rhythmkit/chart/format";
import { bracedCellAt } from "../reading/cells.ts";
import type { LocatedValue } from "./located-tags.ts";

/** A line without the space around it. A routine's two players are parted by `&`. */
const ROW = /[^\s,&](?:[^\r\n,&]*[^\s,&])?/g;
const KEYSOUNDS = /(?:\[[^\]]*\]?)*/y;

/** Moves each cell of a chart to its new lane. Columns past the last lane stay where they are. */
export function mirrorRows(
  { start, text }: LocatedValue,
  lanes: number,
  laneOf: (lane: number) => number,
): Splice[] {
  const targets = Array.from({ length: lanes }, (_, lane) => laneOf(lane));
  const splices: Splice[] = [];
  for (const { 0: row, index } of text.matchAll(ROW)) {
    if (!/[^0]/.test(row)) continue;
    const cells = new Array<string>(lanes).fill("0");
    let at = 0;
    for (const target of targets) {
      if (at >= row.length) break;
      KEYSOUNDS.lastIndex = at + (bracedCellAt(row, at)?.length ?? 1);
      KEYSOUNDS.exec(row);
      // A space is an empty column, but at the start of a row it would be trimmed.
      cells[target] = row.slice(at, KEYSOUNDS.lastIndex).replace(/^\s/, "0");
      at = KEYSOUNDS.lastIndex;
    }
    const mirrored = cells.join("");
    if (mirrored === row.slice(0, at)) continue;
    splices.push({ start: start + index, end: start + index + at, text: mirrored });
  }
  return splices;
}
