import type { Chart } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import { VisibleNotes } from "@rhythmkit/player";
import { type Place, rowOf, rowsOf } from "../../model/rows.ts";
import { type Note, notesOf, SIDES } from "../../model/state.ts";

/** In pixels: the rows' names at the left, and the ruler and the waveform above the rows. */
export const GUTTER = 34;
export const RULER = 34;
export const HEADER = RULER + 60;

/** More notes on a side than there are pixels to show them in. */
const MOST_SHOWN = 4000;
const PLAYHEAD_AT = 0.3;

const indexes = new WeakMap<Note[], VisibleNotes<Note>>();

export interface Shown {
  note: Note;
  row: number;
}

/** The row in which a note ends, which for a slide is not the one in which it begins. */
export function endRowOf({ note, row }: Shown): number {
  const end = "path" in note && note.path?.at(-1);
  return end && "lane" in note ? row + Math.round(end.lane - note.lane) : row;
}

/** Where times and rows are on the timeline, for one frame or one press. */
export class Geometry {
  readonly rows: Place[];
  readonly rowHeight: number;
  /** Half the width of a note's head. */
  readonly radius: number;

  constructor(
    readonly size: { width: number; height: number },
    readonly chart: Chart,
    readonly time: number,
    readonly pixelsPerSecond: number,
  ) {
    this.rows = rowsOf(chart);
    this.rowHeight = (size.height - HEADER) / this.rows.length;
    this.radius = clamp(Math.min(this.rowHeight * 0.38, pixelsPerSecond / 18), 2, 12);
  }

  xOf(time: number): number {
    return Math.round(this.size.width * PLAYHEAD_AT) + (time - this.time) * this.pixelsPerSecond;
  }

  timeAt(x: number): number {
    return this.time + (x - this.xOf(this.time)) / this.pixelsPerSecond;
  }

  /** The middle of a row. */
  yOf(row: number): number {
    return HEADER + (row + 0.5) * this.rowHeight;
  }

  rowAt(y: number): number {
    return clamp(Math.floor((y - HEADER) / this.rowHeight), 0, this.rows.length - 1);
  }

  /** The grip by which a note's end is dragged. */
  gripOf({ time, duration }: Note): number {
    return Math.max(this.xOf(time + duration), this.xOf(time) + this.radius + 4);
  }

  /** The notes that reach into the picture. */
  shown(): Shown[] {
    const [from, to] = [this.timeAt(0), this.timeAt(this.size.width + this.radius)];
    return SIDES.flatMap((side) => {
      const notes = notesOf(this.chart, side);
      const index = indexes.get(notes) ?? new VisibleNotes(notes, MOST_SHOWN);
      indexes.set(notes, index);
      const found = index.find(
        from,
        ({ time }) => time <= to,
        () => false,
      );
      return found.map(({ note }) => ({ note, row: rowOf(this.chart, note, side) }));
    });
  }
}
