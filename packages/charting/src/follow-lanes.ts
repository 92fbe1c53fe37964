import type { Sound } from "@rhythmkit/chart";
import { Cursor, distance, type Point, type Span, Wear } from "./grid.ts";

/** What is played at one instant of a lane chart. */
export interface Row extends Span {
  /** The middle of its notes, from 0 at the left lane to 2 at the right. */
  across: number;
  /** Equal for rows that use the same lanes. */
  pattern: string;
  isChord: boolean;
  sounds?: Sound[];
  /** The grid row that its arrow points to, if it is an up or down arrow. */
  height?: number;
}

/** What each fault in a note's place costs. The cheapest cell within reach wins. */
const COST = {
  againstTheLanes: 8,
  standingStill: 6,
  leavingAStack: 6,
  columnOff: 3,
  doublingBack: 1.5,
  rowOff: 0.8,
  spacingOff: 0.5,
  wornCell: 1.2,
};

/** Quick repeats of one lane stay on their cell, but a stack longer than this is dull. */
const LONGEST_STACK = 3;

/**
 * Gives a cell to each row. The column follows the lane, and the cursor never goes left when the
 * lanes go right. Height is free, and is spent on flow: longer gaps and chords get longer jumps,
 * fast runs curve instead of shaking, and every cell gets its turn.
 */
export function followLanes(rows: readonly Row[]): Point[] {
  const cursor = new Cursor();
  const points: Point[] = [];
  const wear = new Wear();
  let stack = 0;

  rows.forEach((row, index) => {
    const from = cursor.at;
    const before = points[index - 2];
    const longest = cursor.reachAt(row.time);
    const direction = Math.sign(row.across - (rows[index - 1] ?? row).across);
    const isRepeat = row.pattern === rows[index - 1]?.pattern;
    const isTrill = row.pattern === rows[index - 2]?.pattern;
    const shouldStay = isRepeat && longest <= 1 && stack < LONGEST_STACK;
    const spacing = row.isChord ? longest : Math.min(longest, 2.5);

    const point = cursor.land(row, (cell) => {
      const moved = distance(from, cell);
      let cost = COST.columnOff * Math.abs(cell.x - row.across);
      cost += COST.rowOff * Math.abs(cell.y - (row.height ?? cell.y));
      cost += COST.spacingOff * Math.abs(moved - spacing);
      if ((cell.x - from.x) * direction < 0) cost += COST.againstTheLanes;
      if (moved === 0 && !shouldStay) cost += COST.standingStill;
      if (moved > 0 && shouldStay) cost += COST.leavingAStack;
      if (isTrill && !isRepeat) return cost;
      if (before && distance(before, cell) === 0) cost += COST.doublingBack;
      return cost + COST.wornCell * wear.at(cell);
    });

    stack = distance(from, point) === 0 ? stack + 1 : 1;
    wear.add(point);
    points.push(point);
  });
  return points;
}
