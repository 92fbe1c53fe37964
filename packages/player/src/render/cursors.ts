import type { Judge } from "@rhythmkit/judge-core";
import type { Point } from "../geometry.ts";
import type { PlayState, ViewContext } from "./frame.ts";
import { fill, stroke, traceRing, write } from "./paint.ts";

const TRAIL_SECONDS = 0.12;

/** The player's cursor over those of the rivals, each with its trail. */
export class Cursors {
  readonly #context: ViewContext;
  readonly #trails = new WeakMap<Judge, (Point & { time: number })[]>();

  constructor(context: ViewContext) {
    this.#context = context;
  }

  /** The origin is the middle of the frame, and `cell` is a cell's width in pixels. */
  draw({ judge, rivals = [] }: PlayState, time: number, cell: number): void {
    const { pen, skin } = this.#context;
    for (const rival of rivals) {
      const { x, y } = this.#drawOne(rival.judge, rival.colour, time, cell);
      pen.globalAlpha = 0.8;
      write(pen, skin, rival.name.slice(0, 24), { x, y: y + 12 + cell * 0.055 }, 12);
    }
    this.#drawOne(judge, skin.light, time, cell);
  }

  #drawOne(judge: Judge, colour: string, time: number, cell: number): Point {
    const { pen, skin, reduceMotion } = this.#context;
    const trail = (this.#trails.get(judge) ?? []).filter(
      (point) => point.time < time && time - point.time < TRAIL_SECONDS,
    );
    trail.push({ ...judge.cursor, time });
    if (!reduceMotion) this.#trails.set(judge, trail);
    const radius = Math.max(6, cell * 0.055);
    const points = trail.map(({ x, y }) => ({ x: (x - 1) * cell, y: (y - 1) * cell }));
    pen.lineCap = "butt";
    points.forEach((point, index) => {
      const previous = points[index - 1] ?? point;
      pen.beginPath();
      pen.moveTo(previous.x, previous.y);
      pen.lineTo(point.x, point.y);
      stroke(pen, colour, (1.6 * radius * (index + 1)) / points.length, 0.25);
    });
    const tip = points.at(-1) as Point;
    traceRing(pen, tip, radius);
    stroke(pen, skin.dark, 4, 0.6);
    fill(pen, colour);
    return tip;
  }
}
