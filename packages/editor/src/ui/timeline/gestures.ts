import type { Point } from "@rhythmkit/player";
import { deleteNotes, noteAt, placeNote, removeCovered } from "../../model/notes.ts";
import type { Place } from "../../model/rows.ts";
import {
  moveSelectedAcross,
  moveSelectedInTime,
  notesInBox,
  resizeSelected,
} from "../../model/selection.ts";
import type { Note, State } from "../../model/state.ts";
import type { Drag } from "../dragging.ts";
import type { Workspace } from "../workspace.ts";
import { endRowOf, type Geometry, GUTTER, HEADER, type Shown } from "./geometry.ts";

/** What a gesture needs of the timeline. Its geometry changes as the playhead moves. */
export interface Surface {
  readonly geometry: Geometry;
  pointOf(event: Point): Point;
  box: { times: [number, number]; rows: [number, number] } | undefined;
}

/** Pixels that a drag may stray sideways before it counts as a move in time. */
const STEADY = 6;

export type Hit = Shown & { part: "head" | "body" | "grip" };

/** The note at a point. Heads come before grips, and grips before the bodies of holds. */
export function hitAt(
  at: Geometry,
  { selection }: State,
  point: Point,
  slack = 2,
): Hit | undefined {
  const row = at.rowAt(point.y);
  const shown = at.shown();
  const inRow = shown.filter((each) => each.row === row);
  const from = ({ note }: Shown) => Math.abs(at.xOf(note.time) - point.x);
  const [nearest] = inRow.toSorted((a, b) => from(a) - from(b));
  if (nearest && from(nearest) <= at.radius + 1) return { ...nearest, part: "head" };
  const endInRow = shown.filter((each) => endRowOf(each) === row);
  const gripped = endInRow.find(({ note }) => {
    const hasGrip = note.duration > 0 || selection.has(note);
    return hasGrip && Math.abs(at.gripOf(note) - point.x) <= 3 + slack;
  });
  if (gripped) return { ...gripped, part: "grip" };
  if (nearest && from(nearest) <= at.radius + slack) return { ...nearest, part: "head" };
  const time = at.timeAt(point.x);
  const held = inRow.find(({ note }) => note.time < time && time < note.time + note.duration);
  return held && { ...held, part: "body" };
}

/** Decides what a press on the timeline does. */
export function pressTimeline(work: Workspace, surface: Surface, press: PointerEvent): Drag {
  const at = surface.geometry;
  const point = surface.pointOf(press);
  if (point.y < HEADER || press.button === 1) return scrub(work, at, point, press);
  if (point.x < GUTTER) return {};
  const hit = hitAt(at, work.state, point, press.pointerType === "touch" ? 6 : 2);
  const erase = () => hit && work.edit("Delete", (state) => deleteNotes(state, [hit.note]));
  if (press.button === 2) return { click: erase };
  if (work.tool === "Erase") return { ...boxOf(work, surface, point, false, true), click: erase };

  const holdsControl = press.ctrlKey || press.metaKey;
  if (hit && (press.shiftKey || holdsControl)) return { click: () => flip(work, hit.note) };
  if (hit) {
    const wasSelected = work.state.selection.has(hit.note);
    const adds = work.tool === "Select" && press.pointerType === "touch";
    if (!wasSelected) work.history.select([...(adds ? work.state.selection : []), hit.note]);
    const click = () =>
      adds ? wasSelected && flip(work, hit.note) : work.history.select([hit.note]);
    return { move: dragNotes(work, surface, point, hit), click, longPress: erase };
  }
  const draws = holdsControl || (work.tool === "Draw" && !press.shiftKey);
  return draws ? draw(work, surface, point) : boxOf(work, surface, point, press.shiftKey, false);
}

function flip({ history, state }: Workspace, note: Note): void {
  const selection = new Set(state.selection);
  if (!selection.delete(note)) selection.add(note);
  history.select(selection);
}

/** A click on the waveform goes there, and a drag pulls the song past the playhead. */
function scrub(work: Workspace, at: Geometry, point: Point, press: Point): Drag {
  const { playback } = work;
  return {
    click: () => playback.scrub(work.snapped(at.timeAt(point.x))),
    move: ({ x }) => playback.scrub(at.time - (x - press.x) / at.pixelsPerSecond),
    end: () => playback.isPlaying || playback.seek(work.now),
  };
}

/** Places a note, which a drag to the right makes a hold. */
function draw(work: Workspace, surface: Surface, point: Point): Drag {
  const at = surface.geometry;
  const time = work.snapped(at.timeAt(point.x));
  const place = at.rows[at.rowAt(point.y)] as Place;
  const there = noteAt(work.state.chart, time, place);
  if (there) return { click: () => work.history.select([there]) };
  const amend = work.history.gesture("Place");
  const placed = (state: State) => placeNote(state, time, place, work.brush);
  return {
    click: () => amend(placed),
    move(event) {
      const end = work.snapped(surface.geometry.timeAt(surface.pointOf(event).x));
      amend((before) => {
        const state = placed(before);
        const [note] = state.selection;
        if (!note || end <= time) return state;
        return resizeSelected(
          state,
          state.beats.beatAt(end) - state.beats.beatAt(time + note.duration),
        );
      });
    },
  };
}

const laneOf = (place: Place) => ("lane" in place ? place.lane : 0);

/** The note that was grabbed lands on a line, and the rest of the selection keeps its distance. */
function dragNotes(work: Workspace, surface: Surface, point: Point, { note, row, part }: Hit) {
  const { rows, pixelsPerSecond } = surface.geometry;
  const grabbedAt = surface.geometry.timeAt(point.x);
  const anchor = part === "grip" ? note.time + note.duration : note.time;
  const amend = work.history.gesture(part === "grip" ? "Resize" : "Move");
  let last = "";
  return (event: PointerEvent) => {
    const { x, y } = surface.pointOf(event);
    const time = surface.geometry.timeAt(x);
    const isSteady = Math.abs(time - grabbedAt) * pixelsPerSecond < STEADY;
    const target = isSteady
      ? anchor
      : work.snapped(part === "grip" ? time : anchor + time - grabbedAt);
    const toRow = surface.geometry.rowAt(y);
    if (last === `${target} ${toRow}`) return;
    last = `${target} ${toRow}`;
    const count = work.state.beats.beatAt(target) - work.state.beats.beatAt(anchor);
    const [from, to] = [rows[row], rows[toRow]] as [Place, Place];
    const by =
      "x" in from && "x" in to
        ? { x: to.x - from.x, y: to.y - from.y }
        : { lane: laneOf(to) - laneOf(from) };
    amend((state) =>
      part === "grip"
        ? resizeSelected(state, count)
        : removeCovered(moveSelectedAcross(moveSelectedInTime(state, count), by)),
    );
  };
}

function boxOf(
  work: Workspace,
  surface: Surface,
  point: Point,
  adds: boolean,
  erases: boolean,
): Drag {
  const start = surface.geometry;
  const kept = adds ? [...work.state.selection] : [];
  return {
    click: () => work.history.select(kept),
    move(event) {
      const { x, y } = surface.pointOf(event);
      const at = surface.geometry;
      const times: [number, number] = [start.timeAt(point.x), at.timeAt(x)];
      const rows: [number, number] = [start.rowAt(point.y), at.rowAt(y)];
      surface.box = { times, rows };
      work.history.select([...kept, ...notesInBox(work.state.chart, times, rows)]);
    },
    end() {
      if (erases && surface.box) work.edit("Delete", deleteNotes);
      surface.box = undefined;
      work.refresh();
    },
  };
}
