import { type LaneNote, lastIndexAtMost } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import type { Box } from "../geometry.ts";
import type { NoteState } from "../play/verdicts.ts";
import { inTurn } from "../skin.ts";
import type { Frame, ViewContext } from "./frame.ts";
import { LaneShapes } from "./lane-shapes.ts";
import { fill, stroke, traceSquare } from "./paint.ts";
import { VisibleNotes } from "./visible.ts";

/** Where a set of lanes is on this frame, in pixels. */
export interface TrackLayout {
  box: Box;
  laneWidth: number;
  /** The width of a note. */
  size: number;
  /** Where notes are hit. */
  line: number;
  yOf(time: number, beat?: number): number;
}

/** A field that has stopped scrolling would otherwise show the whole chart in one pile. */
const FURTHEST_SECONDS = 12;
/** Notes this close are let in wherever a gimmick has put them. */
const NEAREST_SECONDS = 0.5;
const LINGER_SECONDS = 0.6;
const MOST_SLIDE_POINTS = 200;

const timeOf = (point: { time: number }) => point.time;

export const centreOf = (lane: number, { box, laneWidth }: TrackLayout) =>
  box.x + (lane + 0.5) * laneWidth;

/** The falling notes and the receptors of the player, or of the opponent. */
export class LaneTrack {
  readonly lanes: number;
  readonly #context: ViewContext;
  readonly #visible: VisibleNotes<LaneNote>;
  readonly #shapes: LaneShapes;
  readonly #hasArrows: boolean;
  readonly #opacity: number;

  constructor(context: ViewContext, notes: readonly LaneNote[], lanes: number, opacity: number) {
    this.lanes = lanes;
    this.#context = context;
    this.#visible = new VisibleNotes(notes);
    this.#shapes = new LaneShapes(context.pen, context.skin);
    this.#hasArrows = context.ruleset.looks.notes === "arrows" && (lanes === 4 || lanes === 8);
    this.#opacity = opacity;
  }

  drawReceptor({ pulse }: Frame, layout: TrackLayout, lane: number, isDown: boolean): void {
    const { skin } = this.#context;
    const at = { x: centreOf(lane, layout), y: layout.line };
    this.#shapes.draw(at, layout.size * (isDown ? 0.9 : 1), {
      arrow: this.#hasArrows ? lane : undefined,
      inside: isDown ? skin.dim : undefined,
      edge: skin.light,
      opacity: isDown ? 1 : 0.35 + pulse * 0.25,
    });
  }

  drawNotes(
    { time, selected }: Frame,
    layout: TrackLayout,
    stateOf: (note: LaneNote, index: number) => NoteState | undefined,
  ): void {
    const { pen, skin } = this.#context;
    const top = layout.box.y - layout.size;
    const shown = this.#visible.find(
      time - LINGER_SECONDS,
      (note) =>
        note.time < time + NEAREST_SECONDS ||
        (note.time < time + FURTHEST_SECONDS && layout.yOf(note.time, note.beat) > top),
      (note, index) => stateOf(note, index) === "hit",
    );
    for (const { note, index } of shown.toReversed()) {
      if (selected?.has(note)) {
        const head = { x: centreOf(note.lane, layout), y: layout.yOf(note.time, note.beat) };
        traceSquare(pen, head, layout.size * 0.54);
        fill(pen, skin.light, 0.15);
        stroke(pen, skin.light, 2, 0.9);
      }
      this.#drawNote(time, layout, note, stateOf(note, index));
    }
  }

  #colourOf(note: LaneNote): string {
    const { skin, beats, ruleset, chart } = this.#context;
    if ((note.looksLike ?? note.kind) === "roll") return skin.roll;
    if (ruleset.looks.scroll === "beats" && chart.timing) {
      const beat = note.beat ?? beats.beatAt(note.time);
      const fits = (parts: number) => Math.abs(beat - Math.round(beat * parts) / parts) < 0.01;
      return inTurn(skin.beats, ([1, 2, 3, 4].find(fits) ?? 5) - 1);
    }
    if (this.#hasArrows) return inTurn(skin.lanes, note.lane);
    return note.flick ? skin.flick : note.duration > 0 ? skin.hold : skin.tap;
  }

  #drawNote(time: number, layout: TrackLayout, note: LaneNote, state?: NoteState): void {
    const { pen, skin } = this.#context;
    const { box, size } = layout;
    const kind = note.looksLike ?? note.kind;
    const colour = state === "missed" ? skin.dim : this.#colourOf(note);
    const opacity = this.#opacity * (state === "missed" || note.kind === "fake" ? 0.45 : 1);
    const arrow = this.#hasArrows ? note.lane : undefined;
    const look = { arrow, inside: colour, edge: skin.light, opacity };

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
        const near = clamp(y, box.y - box.height, box.y + 2 * box.height);
        end = { x: centreOf(point.lane, layout), y: note.path ? y : near };
        pen.lineTo(end.x, end.y);
        if (y < box.y - size) break;
      }
      stroke(pen, colour, size * 0.46, opacity * (state === "holding" ? 0.8 : 0.45));
      pen.setLineDash(kind === "roll" && !note.path ? [0, size * 0.36] : []);
      stroke(pen, skin.light, size * (kind === "roll" ? 0.2 : 0.06), opacity * 0.7);
      pen.setLineDash([]);
      if (note.flick) this.#shapes.draw(end, size * 0.8, { ...look, flick: note.flick });
      this.#shapes.draw(head, size, look);
    } else if (kind === "mine") {
      this.#shapes.draw(head, size, { isMine: true, edge: skin.mine, opacity });
    } else if (kind === "lift") {
      this.#shapes.draw(head, size, { ...look, inside: undefined, edge: colour });
    } else {
      this.#shapes.draw(head, size, { ...look, flick: note.flick });
    }
  }
}

/** Where a slide has got to. Any other note stays in its lane. */
export function laneAt(note: LaneNote, time: number): number {
  const { path = [] } = note;
  const index = lastIndexAtMost(path, time, timeOf);
  const [from, to] = [path[index] ?? note, path[index + 1]];
  if (!to || time <= from.time) return from.lane;
  return from.lane + ((to.lane - from.lane) * (time - from.time)) / (to.time - from.time);
}
