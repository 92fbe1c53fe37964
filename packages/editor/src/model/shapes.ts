import {
  createGridNote,
  createLaneNote,
  type LaneNote,
  type LaneNoteKind,
  type Timeline,
} from "@rhythmkit/chart";
import { tidy } from "@rhythmkit/chart/format";
import type { Place } from "./rows.ts";
import type { Note } from "./state.ts";

/** What the next note will be. */
export interface Brush {
  kind: LaneNoteKind;
  size: number;
  click: boolean;
}

const isHeld = (kind: string | undefined) => kind === "hold" || kind === "roll";

/** A copy without these optional fields. */
export function without<Item extends object>(item: Item, ...keys: (keyof Item)[]): Item {
  const copy = { ...item };
  for (const key of keys) delete copy[key];
  return copy;
}

/** Sets an optional field, or removes it where the value is empty. */
export function withField<Item extends object, Key extends keyof Item>(
  item: Item,
  key: Key,
  value: Item[Key] | "",
): Item {
  return value === undefined || value === "" ? without(item, key) : { ...item, [key]: value };
}

export function createNote(time: number, place: Place, brush: Brush, beats: Timeline): Note {
  if ("lane" in place) return withKind(createLaneNote(time, place.lane), brush.kind, beats);
  return { ...createGridNote(time, place.x, place.y), size: brush.size, click: brush.click };
}

/** The time `count` beats on, among the beats of `to`. One within a stop stays as far past its beat. */
export function beatsLater(beats: Timeline, time: number, count: number, to = beats): number {
  const beat = beats.beatAt(time);
  return tidy(to.timeAt(beat + count) + tidy(time - beats.timeAt(beat)));
}

/** A hold or roll that had no length gets one beat, and any other kind loses its length. */
export function withKind(note: LaneNote, kind: LaneNoteKind, beats: Timeline): LaneNote {
  if (kind === note.kind) return note;
  if (kind === "fake") {
    return withField(
      { ...note, kind },
      "looksLike",
      note.kind === "tap" ? "" : (note.kind as "hold"),
    );
  }
  const changed = without({ ...note, kind }, "looksLike");
  if (!isHeld(kind)) return { ...without(changed, "path", "endBeat"), duration: 0 };
  return note.duration > 0 ? changed : withEnd(changed, beatsLater(beats, note.time, 1));
}

/** Makes a note end at a time. It becomes a hold, or a tap again, and a slide is stretched to fit. */
export function withEnd<Sized extends Note>(note: Sized, end: number): Sized {
  const duration = Math.max(0, tidy(end - note.time));
  if (duration === note.duration) return note;
  if (!("lane" in note)) return { ...note, duration };

  const sized: LaneNote = { ...without<LaneNote>(note, "endBeat"), duration };
  const look = sized.kind === "fake" ? "looksLike" : "kind";
  if (duration === 0) {
    const tap = isHeld(sized[look]) ? withField(sized, look, look === "kind" ? "tap" : "") : sized;
    return without(tap, "path") as Sized;
  }
  if (!isHeld(sized[look])) sized[look] = "hold";
  if (sized.path && note.duration > 0) {
    const stretch = (time: number) => note.time + ((time - note.time) * duration) / note.duration;
    sized.path = sized.path.map((point) => ({ ...point, time: tidy(stretch(point.time)) }));
  }
  return sized as Sized;
}

/** Makes a slide through these points, the last of which is its end. None make a straight hold. */
export function withPath(note: LaneNote, points: NonNullable<LaneNote["path"]>): LaneNote {
  const path = points.filter(({ time }) => time > note.time).sort((a, b) => a.time - b.time);
  const straight = without(note, "path");
  const end = path.at(-1)?.time;
  return end === undefined ? straight : { ...withEnd(straight, end), path };
}

/** A copy with each of its times moved. The beats that its file stated no longer hold. */
export function atTimes(note: Note, move: (time: number) => number): Note {
  const time = move(note.time);
  const duration = note.duration && Math.max(0, tidy(move(note.time + note.duration) - time));
  if (!("lane" in note)) return { ...note, time, duration };
  const moved = { ...without(note, "beat", "endBeat"), time, duration };
  if (note.path) moved.path = note.path.map((point) => ({ ...point, time: move(point.time) }));
  return moved;
}
