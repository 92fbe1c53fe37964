/** A place on the grid: a cell when both are whole numbers. */
export interface Point {
  x: number;
  y: number;
}

/** When a note lands, and for how long it keeps the cursor. */
export interface Span {
  time: number;
  duration: number;
}

/** Where the cursor starts. */
const CENTRE: Point = { x: 1, y: 1 };

/** Cell 0 is the top-left and 8 the bottom-right. */
export function cellAt(index: number): Point {
  return { x: index % 3, y: Math.floor(index / 3) };
}

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(cellAt);

/** A move's length in columns plus rows, as Open Rhythm measures it. */
export function distance(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

/** Open Rhythm's longest move, by the seconds since the last note ended. */
export function reach(gap: number): number {
  if (gap < 0.18) return 1;
  if (gap < 0.28) return 2;
  return gap < 0.45 ? 3 : 4;
}

/** A time, a hold's length and the next time may each round by half a millisecond in a file. */
const ROUNDING = 0.002;
/** A hand cannot start moves faster than this, so quicker notes share a cell. */
const FASTEST_MOVE = 0.07;

/** Follows one cursor through a chart, so that no move asks more than a hand can do. */
export class Cursor {
  at = CENTRE;
  #freeSince = -Infinity;
  #movedAt = -Infinity;

  /** The longest move to a note at this time; 0 when the cursor has to stay. */
  reachAt(time: number): number {
    return time - this.#movedAt < FASTEST_MOVE ? 0 : reach(time - this.#freeSince - ROUNDING);
  }

  /** Takes a note on the cheapest cell within reach. */
  land({ time, duration }: Span, cost: (cell: Point) => number): Point {
    const longest = this.reachAt(time);
    let best = this.at;
    let lowest = Infinity;
    for (const cell of CELLS) {
      const price = distance(this.at, cell) <= longest ? cost(cell) : Infinity;
      if (price >= lowest) continue;
      best = cell;
      lowest = price;
    }
    if (distance(this.at, best) > 0) this.#movedAt = time;
    this.#freeSince = time + duration;
    this.at = best;
    return best;
  }
}
