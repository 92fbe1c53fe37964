import type { Point } from "../geometry.ts";
import { fill, type Pen, stroke, traceSquare } from "./paint.ts";

/** How much smaller things look for each second that they are away. */
const PERSPECTIVE = 2.4;
/** A cube's depth, in seconds of flight. */
const THICKNESS = 0.1;

/** A square that faces the player, in pixels from the vanishing point. */
export interface Face extends Point {
  half: number;
}

export const shrinkAt = (seconds: number) => 1 / (1 + PERSPECTIVE * Math.max(seconds, 0));

/** Where a face is seen when it is still some seconds away. */
export function recede({ x, y, half }: Face, seconds: number): Face {
  const scale = shrinkAt(seconds);
  return { x: x * scale, y: y * scale, half: half * scale };
}

const CORNERS = [-1, 1, 1, -1, -1];

/** The four walls between a near face and a far one. */
export function traceWalls(pen: Pen, near: Face, far: Face): void {
  const corner = ({ x, y, half }: Face, index: number): [number, number] => [
    x + half * (CORNERS[index % 4] as number),
    y + half * (CORNERS[(index + 3) % 4] as number),
  ];
  pen.beginPath();
  for (let side = 0; side < 4; side++) {
    pen.moveTo(...corner(near, side));
    pen.lineTo(...corner(near, side + 1));
    pen.lineTo(...corner(far, side + 1));
    pen.lineTo(...corner(far, side));
    pen.closePath();
  }
}

export interface CubeLook {
  colour: string;
  dark: string;
  opacity: number;
  picture?: ImageBitmap;
  /** Filled like an ember, where others are glass. */
  isSolid: boolean;
}

export function drawCube(pen: Pen, landed: Face, seconds: number, look: CubeLook): void {
  const { colour, dark, opacity, picture, isSolid } = look;
  const front = recede(landed, seconds);
  const inset = { ...landed, half: landed.half * 0.94 };
  traceWalls(pen, recede(inset, seconds), recede(inset, Math.max(seconds, 0) + THICKNESS));
  fill(pen, colour, opacity * 0.3);
  stroke(pen, colour, 1, opacity * 0.6);

  traceSquare(pen, front, front.half);
  // A wide, faint line makes a glow at a fraction of the cost of a blur.
  stroke(pen, colour, front.half * 0.45, opacity * 0.14);
  if (picture) {
    pen.globalAlpha = opacity;
    pen.drawImage(
      picture,
      front.x - front.half,
      front.y - front.half,
      2 * front.half,
      2 * front.half,
    );
  } else {
    fill(pen, dark, opacity * 0.6);
    fill(pen, colour, opacity * (isSolid ? 0.85 : 0.38));
  }
  stroke(pen, colour, front.half * (picture ? 0.06 : 0.15), opacity);
}
