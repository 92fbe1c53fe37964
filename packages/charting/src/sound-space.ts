import { lastIndexAtMost } from "@rhythmkit/chart";
import type { Row } from "./follow-lanes.ts";
import { CELLS, CENTRE, type Point, Wear } from "./grid.ts";

/** Each move between cells, by its squared length: stay, side, diagonal, across, knight, corners. */
const MOVES = [0, 1, 2, 4, 5, 8];
const SHORTEST_JUMP = 4;

/** How often real maps make each of `MOVES`, in per cent, from each gap between notes upwards. */
const HABITS = [
  { gap: 0, shares: [38, 62, 0, 0, 0, 0] },
  { gap: 0.04, shares: [14, 80, 1, 2, 3, 0] },
  { gap: 0.06, shares: [9, 60, 3, 9, 16, 3] },
  { gap: 0.08, shares: [7, 50, 4, 12, 23, 4] },
  { gap: 0.1, shares: [6, 28, 6, 17, 37, 6] },
  { gap: 0.13, shares: [4, 17, 6, 20, 44, 9] },
  { gap: 0.16, shares: [4, 19, 11, 20, 38, 8] },
];

/** What each fault in a note's place costs. The cheapest cell wins. */
const COST = {
  /** For each move of its kind beyond what real maps would have made by now. */
  overused: 2,
  /** Mappers keep a run all jumps or all slides. */
  breakingARun: 7,
  againstTheLanes: 4,
  columnOff: 1,
  stackingUnasked: 4,
  doublingBack: 3,
  /** Jumps turn sharply, which draws stars and triangles. */
  bluntJump: 1.5,
  wornCell: 1.5,
};

/** Gaps that differ by less than this belong to one run. */
const SAME_GAP = 0.005;

/**
 * Gives a cell to each row as Sound Space's mappers do: slides through the fastest notes and jumps
 * across the grid elsewhere, each as often as in real maps at that speed.
 */
export function moveAsSoundSpace(rows: readonly Row[], followsLanes: boolean): Point[] {
  const habits = HABITS.map((habit) => ({ ...habit, surplus: MOVES.map(() => 0) }));
  const wear = new Wear();
  const points: Point[] = [];
  let lastGap = Infinity;

  rows.forEach((row, index) => {
    const previous = rows[index - 1] ?? row;
    const from = points[index - 1] ?? CENTRE;
    const before = points[index - 2] ?? from;
    const gap = index > 0 ? row.time - previous.time : Infinity;
    const habit = habits[lastIndexAtMost(habits, gap + 1e-6, (each) => each.gap)];
    const { shares, surplus } = habit as (typeof habits)[number];
    const wasJump = squaredDistance(before, from) >= SHORTEST_JUMP;
    const isInRun = Math.abs(gap - lastGap) < SAME_GAP;

    const costs = CELLS.map((cell) => {
      const length = squaredDistance(from, cell);
      const move = MOVES.indexOf(length);
      if (shares[move] === 0) return Infinity;
      const isJump = length >= SHORTEST_JUMP;
      let cost = COST.overused * (surplus[move] as number) + COST.wornCell * wear.at(cell);
      if (isInRun && isJump !== wasJump) cost += COST.breakingARun;
      if (length === 0 && row.pattern !== previous.pattern) cost += COST.stackingUnasked;
      if (length > 0 && squaredDistance(before, cell) === 0) cost += COST.doublingBack;
      if (isJump && !turnsSharply(before, from, cell)) cost += COST.bluntJump;
      if (!followsLanes) return cost;
      if ((cell.x - from.x) * (row.across - previous.across) < 0) cost += COST.againstTheLanes;
      return cost + COST.columnOff * Math.abs(cell.x - row.across);
    });

    const point = CELLS[costs.indexOf(Math.min(...costs))] as Point;
    const made = MOVES.indexOf(squaredDistance(from, point));
    shares.forEach((share, move) => {
      surplus[move] = (surplus[move] as number) + (move === made ? 1 : 0) - share / 100;
    });
    wear.add(point);
    points.push(point);
    lastGap = gap;
  });
  return points;
}

function squaredDistance(from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return x * x + y * y;
}

function turnsSharply(before: Point, at: Point, next: Point): boolean {
  return (at.x - before.x) * (next.x - at.x) + (at.y - before.y) * (next.y - at.y) < 0;
}
