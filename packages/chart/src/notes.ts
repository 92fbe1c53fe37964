import type { GridNote, LaneNote, LaneNoteKind } from "./model.ts";

/**
 * Turns a function that fills in `this` into a constructor of plain objects. A literal would be
 * simpler, but after one large chart V8 puts all that a literal makes straight into old memory,
 * which slows every later read by up to half.
 */
function plain<Note, Fields extends unknown[]>(fill: (this: Note, ...fields: Fields) => void) {
  fill.prototype = Object.prototype;
  return fill as unknown as new (
    ...fields: Fields
  ) => Note;
}

const PlainGridNote = /* @__PURE__ */ plain(function (
  this: GridNote,
  time: number,
  x: number,
  y: number,
) {
  this.time = time;
  this.duration = 0;
  this.x = x;
  this.y = y;
  this.size = 1;
  this.click = false;
});

const PlainLaneNote = /* @__PURE__ */ plain(function (
  this: LaneNote,
  time: number,
  lane: number,
  kind: LaneNoteKind,
) {
  this.time = time;
  this.duration = 0;
  this.lane = lane;
  this.kind = kind;
});

/** A grid note of size 1 that has no duration and needs no click. */
export function createGridNote(time: number, x: number, y: number): GridNote {
  return new PlainGridNote(time, x, y);
}

/** A lane note that has no duration. */
export function createLaneNote(time: number, lane: number, kind: LaneNoteKind = "tap"): LaneNote {
  return new PlainLaneNote(time, lane, kind);
}
