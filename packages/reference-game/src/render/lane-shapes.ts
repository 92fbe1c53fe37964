import type { LaneNote } from "@rhythmkit/chart";
import { COLOURS, type Pen, type Point, TURN } from "./paint.ts";

// Each shape is 100 wide, around the origin. Those with a direction point right.
const ARROW = new Path2D("M46 0 2-44-10-32 8-14H-44V14H8L-10 32 2 44Z");
const DISC = new Path2D("M40 0A40 40 0 1 0-40 0 40 40 0 1 0 40 0Z");
const FLICK = new Path2D("M-10-20 12 0-10 20");
const MINE = new Path2D(
  "M42 0 22 9 30 30 9 22 0 42-9 22-30 30-22 9-42 0-22-9-30-30-9-22 0-42 9-22 30-30 22-9Z",
);

const TURNS = { right: 0, down: 0.25, left: 0.5, up: 0.75 };
const ARROWS = ["left", "down", "up", "right"] as const;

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

export function drawShape(pen: Pen, { x, y }: Point, width: number, look: ShapeLook): void {
  const { arrow, isMine, flick, inside, edge, opacity } = look;
  const direction = flick ?? (arrow === undefined ? "right" : (ARROWS[arrow % 4] ?? "right"));
  const shape = isMine ? MINE : arrow === undefined || flick ? DISC : ARROW;
  pen.save();
  pen.translate(x, y);
  pen.scale(width / 100, width / 100);
  pen.rotate(TURN * TURNS[direction]);
  pen.globalAlpha = opacity;
  pen.fillStyle = inside ?? `${COLOURS.ink}aa`;
  pen.fill(shape);
  pen.strokeStyle = edge;
  pen.lineWidth = inside ? 5 : 6;
  pen.stroke(shape);
  if (flick) {
    pen.strokeStyle = COLOURS.ink;
    pen.lineWidth = 11;
    pen.stroke(FLICK);
  }
  pen.restore();
}
