import type { GridNote } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import type { Point } from "../geometry.ts";
import { inTurn } from "../skin.ts";
import { drawCube, type Face, recede, shrinkAt, traceWalls } from "./cube.ts";
import { Cursors } from "./cursors.ts";
import { drawBurst, drawGrade } from "./effects.ts";
import type { Frame, PlayState, ViewContext } from "./frame.ts";
import { CUBE_HALF } from "./layout.ts";
import { fill, stroke, traceRing, traceSquare } from "./paint.ts";
import { VisibleNotes } from "./visible.ts";

const FLIGHT_SECONDS = 1;
const GUIDE_SECONDS = 3;
/** Seconds past its end for which a note may await its verdict, or is shown when nobody plays. */
const LINGER = { played: 0.5, unplayed: 0.02 };
const MOST_GUIDES = 3;
const MOST_GRADES = 2;
/** Some maps draw pictures with hundreds of cubes a second. Those further back are outlines. */
const MOST_IN_DETAIL = 32;
const BLACKOUT_SECONDS = 0.8;
const CENTRE = { x: 0, y: 0 };

/** Draws cubes flying at the 3×3 frame. Inside, the origin is the middle of the frame. */
export class GridField {
  readonly #context: ViewContext;
  readonly #notes: readonly GridNote[];
  readonly #visible: VisibleNotes<GridNote>;
  readonly #cursors: Cursors;
  #cell = 0;

  constructor(context: ViewContext, notes: readonly GridNote[]) {
    this.#context = context;
    this.#notes = notes;
    this.#visible = new VisibleNotes(notes);
    this.#cursors = new Cursors(context);
  }

  draw(frame: Frame): void {
    const { layout, time, zoom, play } = frame;
    const { field } = layout;
    this.#cell = (field.width / 3) * zoom;
    this.#context.pen.translate(field.x + field.width / 2, field.y + field.height / 2);

    const coming = this.#visible.find(
      time - (play ? LINGER.played : LINGER.unplayed),
      (note) => note.time < time + GUIDE_SECONDS,
      (_, index) => (play?.verdicts.states.get(index) ?? "holding") !== "holding",
    );
    this.#drawFrame(frame);
    if (!this.#has("hidden")) {
      coming.slice(0, MOST_GUIDES).forEach(({ note, index }, place) => {
        this.#drawGuide(time, note, index, place);
      });
    }
    coming.toReversed().forEach(({ note, index }, fromBack) => {
      this.#drawNote(frame, note, index, coming.length - fromBack > MOST_IN_DETAIL);
    });
    if (coming[0] && this.#has("target")) this.#outline(this.#faceOf(coming[0].note));
    if (!play) return;
    this.#drawVerdicts(play, time);
    this.#cursors.draw(play, time, this.#cell);
  }

  #has(modifier: string): boolean {
    return this.#context.modifiers.some(({ name }) => name === modifier);
  }

  #pixelOf({ x, y }: Point): Point {
    return { x: (x - 1) * this.#cell, y: (y - 1) * this.#cell };
  }

  #faceOf(note: GridNote): Face {
    return { ...this.#pixelOf(note), half: Math.abs(CUBE_HALF * note.size * this.#cell) };
  }

  #colourOf({ click, duration }: GridNote, index: number): string {
    const { skin } = this.#context;
    if (click) return skin.click;
    return duration > 0 ? skin.hold : inTurn(skin.cubes, index);
  }

  #drawFrame({ time, pulse }: Frame): void {
    const { pen, skin, beats, modifiers, reduceMotion } = this.#context;
    const half = this.#cell * 1.5;
    const edge = { ...CENTRE, half };
    pen.beginPath();
    pen.roundRect(-half, -half, 2 * half, 2 * half, half * 0.06);
    fill(pen, skin.dark, 0.42);
    stroke(pen, skin.light, 2 + pulse * 1.5, 0.35 + pulse * 0.4);

    traceWalls(pen, recede(edge, 0.01), recede(edge, FLIGHT_SECONDS * 1.5));
    stroke(pen, skin.light, 1, 0.05);
    // The tunnel's ribs are the beats to come.
    const next = Math.ceil(beats.beatAt(time));
    for (let beat = next; beat < next + 4 && !reduceMotion; beat++) {
      const seconds = beats.timeAt(beat) - time;
      const rib = half * shrinkAt(seconds);
      pen.beginPath();
      pen.roundRect(-rib, -rib, 2 * rib, 2 * rib, rib * 0.06);
      stroke(pen, skin.light, 1, 0.13 * (1 - seconds / 1.5));
    }
    for (let cell = 0; cell < 9; cell++) {
      traceRing(pen, this.#pixelOf({ x: cell % 3, y: Math.floor(cell / 3) }), this.#cell * 0.018);
      fill(pen, skin.light, 0.3 + pulse * 0.3);
    }
    for (const { cursorRadius } of modifiers) {
      if (cursorRadius === undefined) continue;
      traceRing(pen, CENTRE, cursorRadius * this.#cell);
      stroke(pen, skin.light, 2, 0.55);
    }
  }

  #drawGuide(time: number, note: GridNote, index: number, place: number): void {
    const { pen } = this.#context;
    const face = this.#faceOf(note);
    const nearness = clamp(1 - (note.time - time) / GUIDE_SECONDS, 0, 1);
    const opacity = (nearness * 0.75) / (1 + 1.5 * place);
    traceSquare(pen, face, face.half);
    stroke(pen, this.#colourOf(note, index), place === 0 ? 2.5 : 1.5, opacity);
  }

  #drawNote(frame: Frame, note: GridNote, index: number, isSketch: boolean): void {
    const seconds = note.time - frame.time;
    if (seconds > FLIGHT_SECONDS) return;
    const { pen, skin, pictures, storyboard } = this.#context;
    const face = this.#faceOf(note);
    const front = recede(face, seconds);
    const colour = this.#colourOf(note, index);
    const isHeld = frame.play?.verdicts.states.has(index) ?? seconds <= 0;
    let opacity = clamp((FLIGHT_SECONDS - seconds) * 5, 0, 1) * clamp(1.2 - seconds * 0.6, 0, 1);
    if (this.#has("blackout") && !isHeld)
      opacity *= clamp(1 - (BLACKOUT_SECONDS - seconds) / 0.55, 0, 1);
    if (frame.selected?.has(note)) this.#outline(front);

    if (isSketch) {
      traceSquare(pen, front, front.half);
      stroke(pen, colour, 1, opacity * 0.6);
      return;
    }

    const left = seconds + note.duration;
    if (note.duration > 0 && left > 0) {
      const tail = { ...face, half: face.half * 0.6 };
      traceWalls(pen, recede(tail, seconds), recede(tail, left));
      fill(pen, colour, opacity * 0.22);
      stroke(pen, colour, 1, opacity * 0.5);
    }
    const picture = pictures.get(note.texture ?? storyboard.skinAt(note.time - FLIGHT_SECONDS));
    drawCube(pen, face, seconds, {
      colour,
      dark: skin.dark,
      opacity,
      picture,
      isSolid: note.click,
    });

    if (note.duration > 0 && seconds <= 0) {
      traceRing(pen, face, face.half * 0.56, clamp(left / note.duration, 0, 1));
      stroke(pen, skin.light, face.half * 0.16, isHeld ? 1 : 0.4);
    } else if (note.click) {
      traceRing(pen, front, front.half * (1.5 + 2 * Math.max(seconds, 0)));
      stroke(pen, colour, 1 + front.half * 0.06, opacity);
    }
  }

  #outline(face: Face): void {
    const { pen, skin } = this.#context;
    traceSquare(pen, face, face.half * 1.18);
    fill(pen, skin.light, 0.12);
    stroke(pen, skin.light, 3, 0.9);
  }

  #drawVerdicts({ verdicts: { recent } }: PlayState, time: number): void {
    for (const [place, verdict] of recent.entries()) {
      const face = this.#faceOf(this.#notes[verdict.note] as GridNote);
      drawBurst(this.#context, verdict, time, face, face.half);
      if (place < recent.length - MOST_GRADES) continue;
      const above = { x: face.x, y: face.y - this.#cell * 0.2 };
      drawGrade(this.#context, verdict, time, above, this.#cell * 0.125);
    }
  }
}
