import type { Character, Direction, Pose, SpriteFrame } from "@rhythmkit/chart";
import { paint } from "../pictures.ts";
import { CELL, type Face, type Singer } from "./singers.ts";

/** The cells of a sheet, from the left. */
const FACES: Face[] = ["idle", "left", "down", "up", "right", "miss"];
/** Sheets have this many pixels for each unit of a drawing. */
const DETAIL = 2;
const SIDE = CELL * DETAIL;

/** How far a body leans to the right, and stretches upwards, for each arrow. */
const GESTURES: Record<Direction, [lean: number, stretch: number]> = {
  left: [-0.16, 0],
  down: [0, -0.16],
  up: [0, 0.13],
  right: [0.16, 0],
};

function paintFaces(singer: Singer, faces: Face[], side: number): OffscreenCanvas {
  return paint(side * faces.length, side, (pen) => {
    for (const [index, face] of faces.entries()) {
      pen.setTransform(side / CELL, 0, 0, side / CELL, side * (index + 0.5), side);
      singer(pen, face);
    }
  });
}

export const paintSheet = (singer: Singer) => paintFaces(singer, FACES, SIDE);

export const paintIcon = (singer: Singer) => paintFaces(singer, ["idle", "miss"], 128);

/** Animates a sheet by leaning and squashing its cells. `facing` is 1 for the right, as drawn. */
export function characterOf(name: string, facing: 1 | -1): Character {
  const file = `${name.toLowerCase()}.png`;
  const frame = (face: Face, lean: number, stretch: number): SpriteFrame => {
    const [across, up] = [facing * (1 - stretch / 2), 1 + stretch];
    const transform: SpriteFrame["transform"] = [
      across,
      0,
      -lean,
      up,
      (lean - across / 2) * SIDE,
      -up * SIDE,
    ];
    return { file, x: FACES.indexOf(face) * SIDE, y: 0, width: SIDE, height: SIDE, transform };
  };
  const pose = (face: Face, [lean, stretch]: [number, number], shares: number[]): Pose => {
    const frames = shares.map((share) => frame(face, lean * share, stretch * share));
    return { frames, fps: 24, loop: false };
  };
  const inEachDirection = (poseOf: (direction: Direction) => Pose) => ({
    left: poseOf("left"),
    down: poseOf("down"),
    up: poseOf("up"),
    right: poseOf("right"),
  });
  // A mirrored character looks to its own right to look to the screen's left.
  const mirrored = { left: "right", right: "left", up: "up", down: "down" } as const;
  const faceOf = (direction: Direction) => (facing < 0 ? mirrored[direction] : direction);

  const sprite = {
    width: SIDE,
    height: SIDE,
    pixelated: false,
    idle: [pose("idle", [0, -0.06], [1, 0.9, 0.7, 0.45, 0.2, 0.05, 0])],
    idleBeats: 1,
    sing: inEachDirection((way) => pose(faceOf(way), GESTURES[way], [1.25, 1.1, 0.9, 0.8])),
    singBeats: 0.75,
    alt: {},
    miss: inEachDirection((way) => pose("miss", GESTURES[way], [0.8, 0.2, 0.6, 0.3, 0.4])),
    missBeats: 1,
  };
  return { name, icon: `${name.toLowerCase()}-icon.png`, sprite };
}
