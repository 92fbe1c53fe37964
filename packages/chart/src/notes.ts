import type { GridNote, LaneNote, LaneNoteKind } from "./model.ts";

/** A grid note of size 1 that has no duration and needs no click. */
export function createGridNote(time: number, x: number, y: number): GridNote {
  return { time, duration: 0, x, y, size: 1, click: false };
}

/** A lane note that has no duration. */
export function createLaneNote(time: number, lane: number, kind: LaneNoteKind = "tap"): LaneNote {
  return { time, duration: 0, lane, kind };
}
