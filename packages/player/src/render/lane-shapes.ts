import type { Direction, LaneNote } from "@rhythmkit/chart";
import type { Point } from "../geometry.ts";
import type { Skin } from "../skin.ts";
import { type Pen, TURN } from "./paint.ts";

const TURNS = { right: 0, down: 0.25, left: 0.5, up: 0.75 };
const ARROWS = ["left", "down", "up", "right"] as const;

/** The way that a lane's arrow points. */
export const directionOf = (lane: number) => ARROWS[lane % 4] as Direction;

export interface ShapeLook {
  /** The lane, when lanes are arrows. */
  arrow?: number;
  isMine?: boolean;
  flick?: LaneNote["flick"];
  /** Hollow without one. */
  inside?: string;
  edge: string;
  opacity: number;
}

/** Draws a skin's notes and receptors. */
export class LaneShapes {
  readonly #pen: Pen;
  readonly #dark: string;
  readonly #paths: Record<keyof Skin["shapes"], Path2D>;

  constructor(pen: Pen, { dark, shapes }: Skin) {
    this.#pen = pen;
    this.#dark = dark;
    this.#paths = {
      arrow: new Path2D(shapes.arrow),
      disc: new Path2D(shapes.disc),
      flick: new Path2D(shapes.flick),
      mine: new Path2D(shapes.mine),
    };
  }

  draw({ x, y }: Point, width: number, look: ShapeLook): void {
    const [pen, paths] = [this.#pen, this.#paths];
    const { arrow, isMine, flick, inside, edge, opacity } = look;
    const direction = flick ?? (arrow === undefined ? "right" : directionOf(arrow));
    const shape = isMine ? paths.mine : arrow === undefined || flick ? paths.disc : paths.arrow;
    pen.save();
    pen.translate(x, y);
    pen.scale(width / 100, width / 100);
    pen.rotate(TURN * TURNS[direction]);
    pen.globalAlpha = inside ? opacity : opacity * 0.67;
    pen.fillStyle = inside ?? this.#dark;
    pen.fill(shape);
    pen.globalAlpha = opacity;
    pen.strokeStyle = edge;
    pen.lineWidth = inside ? 5 : 6;
    pen.stroke(shape);
    if (flick) {
      pen.strokeStyle = this.#dark;
      pen.lineWidth = 11;
      pen.stroke(paths.flick);
    }
    pen.restore();
  }
}
