import { createHash } from "node:crypto";
import type { Chart, GridNote, LaneNote } from "@rhythmkit/chart";
import { mirrorChart } from "@rhythmkit/chart/edit";

/** Two roundings to whole milliseconds, and a little more. */
const SAME_TIME = 0.0025;
/** Copies differ by this many seconds when synced for another game, or for how it starts an MP3. */
const SAME_START = 0.065;

interface Group<Item> {
  start: number;
  times: Float32Array;
  items: Item[];
}

/**
 * Gathers charts that have the same notes. Hashes will not do for that: formats round times, order
 * a chord and spell a roll each in their own way.
 */
export class Duplicates<Item> {
  readonly #byPattern = new Map<string, Group<Item>[]>();
  readonly #all: Group<Item>[] = [];

  /** @param mayBeTurned The file does not say which corner is (0,0), so it is tried both ways. */
  add(chart: Chart, item: Item, mayBeTurned = false): void {
    const shapes = [shapeOf(chart), ...(mayBeTurned ? [shapeOf(mirrorChart(chart, "both"))] : [])];
    if (shapes[0]?.times.length === 0) return;
    const matches = shapes.map((shape) => this.#find(shape));
    const group = matches.find(Boolean) ?? { ...(shapes[0] as Shape), items: [] };
    if (group.items.length === 0) {
      this.#all.push(group);
      for (const shape of shapes) this.#file(shape, group.items);
    }
    group.items.push(item);
  }

  /** The groups of two or more. */
  list(): Item[][] {
    return this.#all.map(({ items }) => items).filter((items) => items.length > 1);
  }

  #find({ pattern, start, times }: Shape): Group<Item> | undefined {
    const isSame = (group: Group<Item>) =>
      Math.abs(group.start - start) <= SAME_START &&
      times.every((time, index) => Math.abs(time - (group.times[index] as number)) <= SAME_TIME);
    return this.#byPattern.get(pattern)?.find(isSame);
  }

  #file({ pattern, start, times }: Shape, items: Item[]): void {
    const groups = this.#byPattern.get(pattern) ?? [];
    groups.push({ start, times, items });
    this.#byPattern.set(pattern, groups);
  }
}

type Shape = ReturnType<typeof shapeOf>;

/** What is where, as a digest, and when each note starts and ends, counted from the first. */
function shapeOf(chart: Chart) {
  const notes = (chart.notes as (GridNote | LaneNote)[]).filter((note) => !isFake(note));
  const start = notes[0]?.time ?? 0;
  // A stable sort by place keeps time order within each, whatever the order of a chord.
  const placed = notes.map((note) => ({ note, place: placeOf(note) }));
  placed.sort((a, b) => Number(a.place > b.place) - Number(a.place < b.place));
  const lanes = chart.field === "lanes" ? chart.lanes : 0;
  const places = placed.map(({ place }) => place).join(";");
  const ends = placed.flatMap(({ note }) => [note.time - start, note.time + note.duration - start]);
  return {
    pattern: createHash("sha256").update(`${lanes};${places}`).digest("base64"),
    start,
    times: Float32Array.from(ends),
  };
}

const isFake = (note: GridNote | LaneNote) => "kind" in note && note.kind === "fake";

function placeOf(note: GridNote | LaneNote): string {
  if ("lane" in note) return `${note.lane}${note.kind === "mine" ? "M" : ""}${note.flick ?? ""}`;
  // An .sspm has 32-bit floats, and a .txt six decimals.
  return [note.x, note.y].map((value) => Math.round(Number(value.toFixed(5)) * 1000)).join();
}
