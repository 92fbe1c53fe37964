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
export const CENTRE: Point = { x: 1, y: 1 };

/** Cell 0 is the top-left and 8 the bottom-right. */
export function cellAt(index: number): Point {
  return { x: index % 3, y: Math.floor(index / 3) };
}

export const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(cellAt);

/** A move's length in columns plus rows, as Open Rhythm measures it. */
export function distance(from: Point, to: Point): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
}

/**
 * The longest move that is laid out, by the seconds since the last note ended. These are an early
 * Open Rhythm's times, which stored replays depend on; `lint` has the game's present ones.
 */
export function reach(gap: number): number {
  if (gap < 0.18) return 1;
  if (gap < 0.28) return 2;
  return gap < 0.45 ? 3 : 4;
}

/** How much of a cell's wear is left after each further note. */
const WEAR_KEPT = 0.85;

/** How much each cell has been used of late, so that every cell gets its turn. */
export class Wear {
  #cells = CELLS.map(() => 0);

  at({ x, y }: Point): number {
    return this.#cells[x + 3 * y] as number;
  }

  add(point: Point): void {
    this.#cells[point.x + 3 * point.y] = this.at(point) + 1;
    this.#cells = this.#cells.map((wear) => wear * WEAR_KEPT);
  }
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
