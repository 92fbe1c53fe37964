import { unexpected } from "../error.ts";
import { tidy } from "../format/numbers.ts";
import type { LaneNote } from "../model.ts";
import type { Timeline } from "../timeline.ts";
import type { Note } from "./selection.ts";

/** Files round their times, so a stated beat may miss its time by this many seconds. */
const SAME_TIME = 0.001;

/** The beat of a time. A stated beat that still gives the time wins: in a warp, many do. */
export function beatOf(timeline: Timeline, time: number, stated?: number): number {
  const holds = stated !== undefined && Math.abs(timeline.timeAt(stated) - time) <= SAME_TIME;
  return holds ? stated : tidy(timeline.beatAt(time));
}

/** Brings the beats that a fresh copy of a note states into line with its times. */
export function renumber(note: Note, timeline: Timeline | undefined): void {
  const stating = note as LaneNote;
  if (!timeline) {
    delete stating.beat;
    delete stating.endBeat;
    return;
  }
  if (stating.beat !== undefined) stating.beat = tidy(timeline.beatAt(note.time));
  if (stating.endBeat !== undefined) {
    stating.endBeat = tidy(timeline.beatAt(note.time + note.duration));
  }
}

/** A copy of a note with its head, its end and the points of its slide at other times. */
export function atTimes<Moved extends Note>(note: Moved, move: (time: number) => number): Moved {
  if (typeof note.time !== "number") throw unexpected("a number as the time", note.time);
  const time = move(note.time);
  const moved: Note = { ...note, time };
  if (note.duration > 0) moved.duration = tidy(move(note.time + note.duration) - time);
  if ("path" in moved && moved.path) {
    moved.path = moved.path.map((point) => ({ ...point, time: move(point.time) }));
  }
  return moved as Moved;
}
