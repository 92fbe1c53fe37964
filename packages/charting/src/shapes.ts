import { Cursor, cellAt, distance, type Point, reach, type Span } from "./grid.ts";

/** Loops of cells, each with the length of its longest step. */
const SHAPES = [
  { step: 1, cells: [0, 1, 2, 5, 8, 7, 6, 3] }, // circle
  { step: 1, cells: [0, 1, 2, 5, 4, 3] }, // two rows
  { step: 1, cells: [0, 1, 4, 7, 8, 5, 4, 3] }, // figure of eight
  { step: 1, cells: [0, 1, 2, 5, 4, 3, 6, 7, 8, 5, 4, 3] }, // rows, snaking
  { step: 2, cells: [1, 5, 7, 3] }, // diamond
  { step: 2, cells: [0, 4, 8, 2, 4, 6] }, // diagonals
  { step: 2, cells: [0, 2, 5, 3, 6, 8, 5, 3] }, // rows, end to end
  { step: 2, cells: [0, 2, 8, 6] }, // corners
  { step: 3, cells: [0, 5, 6, 1, 8, 3, 2, 7] }, // star
  { step: 3, cells: [1, 8, 6] }, // triangle
  { step: 4, cells: [0, 8, 2, 6] }, // cross
];

type Shape = (typeof SHAPES)[number];

/** Picks a whole number under `count`. */
export type Picker = (count: number) => number;

/** The same picks for the same seed, on every engine: a linear congruential generator. */
export function createPicker(seed: string): Picker {
  let state = 1;
  const advance = (added: number) => {
    state = (Math.imul(state, 1_664_525) + added) >>> 0;
  };
  for (let index = 0; index < seed.length; index++) advance(seed.charCodeAt(index));
  return (count) => {
    advance(1_013_904_223);
    return Math.floor((state / 2 ** 32) * count);
  };
}

/**
 * Gives a cell to each note of each phrase. A phrase follows one shape that suits its speed, with
 * steps no longer than `longestStep`, and the next phrase follows another.
 */
export function followShapes(phrases: Span[][], seed: string, longestStep: number): Point[] {
  const pick = createPicker(seed);
  const cursor = new Cursor();
  const points: Point[] = [];
  let previous: Shape | undefined;
  for (const phrase of phrases) {
    const step = Math.min(longestStep, reach(usualGap(phrase)));
    const suitable = SHAPES.filter(
      (shape) => shape !== previous && shape.step <= step && shape.step >= step - 2,
    );
    previous = suitable[pick(suitable.length)] as Shape;
    const loop = turnAtRandom(previous.cells.map(cellAt), pick);

    const away = loop.map((cell) => distance(cursor.at, cell));
    let next = away.indexOf(Math.min(...away));
    for (const note of phrase) {
      if (distance(cursor.at, loop[next] as Point) === 0) next = (next + 1) % loop.length;
      const aim = loop[next] as Point;
      points.push(cursor.land(note, (cell) => distance(cell, aim)));
    }
  }
  return points;
}

/** The gap that two thirds of the phrase's gaps are at least as long as. */
function usualGap(phrase: Span[]): number {
  const gaps = phrase.map(({ time }, index) => (phrase[index + 1]?.time ?? Infinity) - time);
  return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 3)] ?? Infinity;
}

function turnAtRandom(loop: Point[], pick: Picker): Point[] {
  const [flipX, flipY, swap] = [pick(2), pick(2), pick(2)];
  return loop
    .map(({ x, y }) => ({ x: flipX ? 2 - x : x, y: flipY ? 2 - y : y }))
    .map(({ x, y }) => (swap ? { x: y, y: x } : { x, y }));
}

/** Cuts a list into runs of items with the same key. */
export function splitRuns<Item>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => number,
): Item[][] {
  const runs: Item[][] = [];
  let previous: number | undefined;
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (key !== previous) runs.push([]);
    runs.at(-1)?.push(item);
    previous = key;
  });
  return runs;
}
