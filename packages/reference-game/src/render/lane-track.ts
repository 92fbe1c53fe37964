import { type LaneNote, lastIndexAtMost } from "@rhythmkit/chart";
import type { NoteState } from "../play/verdicts.ts";
import { drawShape } from "./lane-shapes.ts";
import { COLOURS, type Pen, stroke } from "./paint.ts";
import { VisibleNotes } from "./visible.ts";

/** Where a set of lanes is on this frame, in pixels. */
export interface TrackLayout {
  left: number;
  laneWidth: number;
  /** The width of a note. */
  size: number;
  /** Where notes are hit. */
  line: number;
  height: number;
  yOf(time: number, beat?: number): number;
}

/** How one side's notes look. */
export interface TrackStyle {
  hasArrows: boolean;
  opacity: number;
  colourOf(note: LaneNote): string;
  stateOf(note: LaneNote, index: number): NoteState | undefined;
}

/** A field that has stopped scrolling would otherwise show the whole chart in one pile. */
const FURTHEST_SECONDS = 12;
/** Notes this close are let in wherever a gimmick has put them. */
const NEAREST_SECONDS = 0.5;
const LINGER_SECONDS = 0.6;
const MOST_SLIDE_POINTS = 200;

const timeOf = (point: { time: number }) => point.time;

export const centreOf = (lane: number, { left, laneWidth }: TrackLayout) =>
  left + (lane + 0.5) * laneWidth;

/** The falling notes of the player, or of the opponent. */
export class LaneTrack {
  readonly #visible: VisibleNotes<LaneNote>;
  readonly #style: TrackStyle;

  constructor(notes: readonly LaneNote[], style: TrackStyle) {
    this.#visible = new VisibleNotes(notes);
    this.#style = style;
  }

  draw(pen: Pen, time: number, layout: TrackLayout): void {
    const { stateOf } = this.#style;
    const shown = this.#visible.update(
      (note) =>
        note.time < time + NEAREST_SECONDS ||
        (note.time < time + FURTHEST_SECONDS && layout.yOf(note.time, note.beat) > -layout.size),
      (note, index) =>
        stateOf(note, index) === "hit" || note.time + note.duration < time - LINGER_SECONDS,
    );
    for (const { note, index } of shown.toReversed()) {
      this.#drawNote(pen, time, layout, note, stateOf(note, index));
    }
  }

  #drawNote(pen: Pen, time: number, layout: TrackLayout, note: LaneNote, state?: NoteState): void {
    const { hasArrows, colourOf } = this.#style;
    const kind = note.looksLike ?? note.kind;
    const colour =
      state === "missed" ? COLOURS.grey : kind === "roll" ? COLOURS.ember : colourOf(note);
    const opacity = this.#style.opacity * (state === "missed" || note.kind === "fake" ? 0.45 : 1);
    const look = {
      arrow: hasArrows ? note.lane : undefined,
      inside: colour,
      edge: "white",
      opacity,
    };

    const isHeld = state === "holding" && time >= note.time;
    const head = isHeld
      ? { x: centreOf(laneAt(note, time), layout), y: layout.line }
      : { x: centreOf(note.lane, layout), y: layout.yOf(note.time, note.beat) };

    if (note.duration > 0) {
      const path = note.path ?? [{ time: note.time + note.duration, lane: note.lane }];
      const passed = isHeld ? lastIndexAtMost(path, time, timeOf) + 1 : 0;
      let end = head;
      pen.beginPath();
      pen.moveTo(head.x, head.y);
      for (const point of path.slice(passed, passed + MOST_SLIDE_POINTS)) {
        const y = layout.yOf(point.time, note.path ? undefined : note.endBeat);
        // Dashes are worked out along the whole line, so a straight tail stops off screen.
        end = { x: centreOf(point.lane, layout), y: note.path ? y : keepNear(y, layout) };
        pen.lineTo(end.x, end.y);
        if (y < -layout.size) break;
      }
      stroke(pen, colour, layout.size * 0.46, opacity * (state === "holding" ? 0.8 : 0.45));
      pen.setLineDash(kind === "roll" && !note.path ? [0, layout.size * 0.36] : []);
      stroke(pen, "white", layout.size * (kind === "roll" ? 0.2 : 0.06), opacity * 0.7);
      pen.setLineDash([]);
      if (note.flick) drawShape(pen, end, layout.size * 0.8, { ...look, flick: note.flick });
      drawShape(pen, head, layout.size, look);
    } else if (kind === "mine") {
      drawShape(pen, head, layout.size, {
        isMine: true,
        inside: "#3a0d1a",
        edge: COLOURS.red,
        opacity,
      });
    } else if (kind === "lift") {
      drawShape(pen, head, layout.size, { ...look, inside: undefined, edge: colour });
    } else {
      drawShape(pen, head, layout.size, { ...look, flick: note.flick });
    }
  }
}

const keepNear = (y: number, { height }: TrackLayout) => Math.min(Math.max(y, -height), 2 * height);

/** Where a slide has got to. Any other note stays in its lane. */
export function laneAt(note: LaneNote, time: number): number {
  const { path = [] } = note;
  const index = lastIndexAtMost(path, time, timeOf);
  const [from, to] = [path[index] ?? note, path[index + 1]];
  if (!to || time <= from.time) return from.lane;
  return from.lane + ((to.lane - from.lane) * (time - from.time)) / (to.time - from.time);
}
