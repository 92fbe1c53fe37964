import type { GridNote } from "@rhythmkit/chart";
import type { Judge } from "@rhythmkit/judge-core";
import { drawCube, type Face, recede, shrinkAt, traceWalls } from "./cube.ts";
import { drawBurst, drawGrade } from "./effects.ts";
import { COLOURS, clamp, fill, type Point, stroke, traceRing, traceSquare } from "./paint.ts";
import type { Frame, ViewContext } from "./view.ts";
import { VisibleNotes } from "./visible.ts";

/** Half the width of a cube of size 1, in cells. */
const HALF = 52 / 166;
const FLIGHT_SECONDS = 1;
const GUIDE_SECONDS = 3;
const MOST_GUIDES = 3;
const MOST_GRADES = 2;
/** Some maps draw pictures with hundreds of cubes a second. Those further back are outlines. */
const MOST_IN_DETAIL = 32;
const BLACKOUT_SECONDS = 0.8;
const TRAIL_SECONDS = 0.12;

/** The cell under a pixel. */
export function cellAt({ x, y }: Point, box: DOMRect, zoom: number): Point {
  const cell = (box.width / 3) * zoom;
  return {
    x: 1 + (x - box.x - box.width / 2) / cell,
    y: 1 + (y - box.y - box.height / 2) / cell,
  };
}

/** Draws cubes flying at the 3×3 frame. Inside, the origin is the middle of the frame. */
export class GridField {
  readonly #context: ViewContext;
  readonly #judge: Judge<GridNote>;
  readonly #visible: VisibleNotes<GridNote>;
  readonly #trails = new Map<Judge, (Point & { time: number })[]>();
  #cell = 0;

  constructor(context: ViewContext) {
    this.#context = context;
    this.#judge = context.session.player.judge as Judge<GridNote>;
    this.#visible = new VisibleNotes(this.#judge.notes);
  }

  draw(frame: Frame): void {
    const { pen, box, time, zoom } = frame;
    const { session, comfort } = this.#context;
    const { states, recent } = session.verdicts;
    const { ruleset } = this.#judge;
    this.#cell = (box.width / 3) * zoom;
    pen.translate(box.x + box.width / 2, box.y + box.height / 2);

    const coming = this.#visible.update(
      (note) => note.time < time + GUIDE_SECONDS,
      (_, index) => states.has(index) && states.get(index) !== "holding",
    );
    this.#drawFrame(frame);
    if (!this.#has("hidden")) {
      coming.slice(0, MOST_GUIDES).forEach(({ note, index }, place) => {
        this.#drawGuide(frame, note, index, place);
      });
    }
    coming.toReversed().forEach(({ note, index }, fromBack) => {
      this.#drawNote(frame, note, index, coming.length - fromBack > MOST_IN_DETAIL);
    });
    if (coming[0] && this.#has("target")) this.#drawTarget(frame, coming[0].note);

    for (const [place, verdict] of recent.entries()) {
      const face = this.#faceOf(this.#judge.notes[verdict.note] as GridNote);
      const effect = { pen, verdict, age: time - verdict.time, comfort, ruleset };
      drawBurst(effect, face, face.half);
      if (place < recent.length - MOST_GRADES) continue;
      drawGrade(effect, { x: face.x, y: face.y - this.#cell * 0.2 }, this.#cell * 0.125);
    }
    if (session.rival) this.#drawCursor(frame, session.rival.judge, COLOURS.gold);
    this.#drawCursor(frame, this.#judge, "white");
  }

  #has(modifier: string): boolean {
    return this.#judge.options.modifiers.includes(modifier);
  }

  #pixelOf({ x, y }: Point): Point {
    return { x: (x - 1) * this.#cell, y: (y - 1) * this.#cell };
  }

  #faceOf(note: GridNote): Face {
    return { ...this.#pixelOf(note), half: Math.abs(HALF * note.size * this.#cell) };
  }

  #drawFrame({ pen, time, pulse }: Frame): void {
    const { stage, comfort } = this.#context;
    const edge = { x: 0, y: 0, half: this.#cell * 1.5 };
    const { x, y, half } = edge;
    pen.beginPath();
    pen.roundRect(x - half, y - half, 2 * half, 2 * half, half * 0.06);
    fill(pen, COLOURS.ink, 0.42);
    stroke(pen, "white", 2 + pulse * 1.5, 0.35 + pulse * 0.4);

    traceWalls(pen, recede(edge, 0.01), recede(edge, FLIGHT_SECONDS * 1.5));
    stroke(pen, "white", 1, 0.05);
    // The tunnel's ribs are the beats to come.
    const next = Math.ceil(stage.beats.beatAt(time));
    for (let beat = next; beat < next + 4 && !comfort.reduceMotion; beat++) {
      const seconds = stage.beats.timeAt(beat) - time;
      const rib = half * shrinkAt(seconds);
      pen.beginPath();
      pen.roundRect(-rib, -rib, 2 * rib, 2 * rib, rib * 0.06);
      stroke(pen, "white", 1, 0.13 * (1 - seconds / 1.5));
    }
    for (let cell = 0; cell < 9; cell++) {
      traceRing(pen, this.#pixelOf({ x: cell % 3, y: Math.floor(cell / 3) }), this.#cell * 0.018);
      fill(pen, "white", 0.3 + pulse * 0.3);
    }
  }

  #drawGuide({ pen, time }: Frame, note: GridNote, index: number, place: number): void {
    const face = this.#faceOf(note);
    const nearness = clamp(1 - (note.time - time) / GUIDE_SECONDS);
    traceSquare(pen, face, face.half);
    stroke(
      pen,
      colourOf(note, index),
      place === 0 ? 2.5 : 1.5,
      (nearness * 0.75) / (1 + 1.5 * place),
    );
  }

  #drawNote({ pen, time }: Frame, note: GridNote, index: number, isSketch: boolean): void {
    const seconds = note.time - time;
    if (seconds > FLIGHT_SECONDS) return;
    const { stage, storyboard, session } = this.#context;
    const face = this.#faceOf(note);
    const colour = colourOf(note, index);
    const isHeld = session.verdicts.states.has(index);
    let opacity = clamp((FLIGHT_SECONDS - seconds) * 5) * clamp(1.2 - seconds * 0.6);
    if (this.#has("blackout") && !isHeld) opacity *= clamp(1 - (BLACKOUT_SECONDS - seconds) / 0.55);

    if (isSketch) {
      const front = recede(face, seconds);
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
    const skin = note.texture ?? storyboard.skinAt(note.time - FLIGHT_SECONDS);
    const picture = stage.pictures.get(skin);
    drawCube(pen, face, seconds, { colour, opacity, picture, isSolid: note.click });

    if (note.duration > 0 && seconds <= 0) {
      traceRing(pen, face, face.half * 0.56, clamp(left / note.duration));
      stroke(pen, "white", face.half * 0.16, isHeld ? 1 : 0.4);
    } else if (note.click) {
      const front = recede(face, seconds);
      traceRing(pen, front, front.half * (1.5 + 2 * Math.max(seconds, 0)));
      stroke(pen, colour, 1 + front.half * 0.06, opacity);
    }
  }

  #drawTarget({ pen }: Frame, note: GridNote): void {
    const face = this.#faceOf(note);
    traceSquare(pen, face, face.half * 1.18);
    fill(pen, "white", 0.12);
    stroke(pen, "white", 3, 0.9);
  }

  #drawCursor({ pen, time }: Frame, judge: Judge, colour: string): void {
    const trail = (this.#trails.get(judge) ?? []).filter(
      (point) => point.time < time && time - point.time < TRAIL_SECONDS,
    );
    trail.push({ ...judge.cursor, time });
    if (!this.#context.comfort.reduceMotion) this.#trails.set(judge, trail);
    const radius = Math.max(6, this.#cell * 0.055);
    const points = trail.map((point) => this.#pixelOf(point));
    pen.lineCap = "butt";
    points.forEach((point, index) => {
      const previous = points[index - 1] ?? point;
      pen.beginPath();
      pen.moveTo(previous.x, previous.y);
      pen.lineTo(point.x, point.y);
      stroke(pen, colour, (1.6 * radius * (index + 1)) / points.length, 0.25);
    });
    traceRing(pen, this.#pixelOf(judge.cursor), radius);
    stroke(pen, COLOURS.ink, 4, 0.6);
    fill(pen, colour);
  }
}

/** Plain cubes alternate, which shows their order when they overlap. */
function colourOf({ click, duration }: GridNote, index: number): string {
  if (click) return COLOURS.ember;
  if (duration > 0) return COLOURS.mint;
  return index % 2 === 0 ? COLOURS.cyan : COLOURS.violet;
}
