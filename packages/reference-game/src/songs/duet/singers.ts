import type { Direction } from "@rhythmkit/chart";
import { paint } from "../pictures.ts";

type Pen = OffscreenCanvasRenderingContext2D;

export type Face = "idle" | "miss" | Direction;

/** Draws a character that faces right and stands on the origin, within a square of `CELL`. */
export type Singer = (pen: Pen, face: Face) => void;

export const CELL = 240;

const INK = "#1a1330";
const GAZES: Record<Face, [number, number]> = {
  idle: [2, 0],
  miss: [0, 0],
  left: [-5, 0],
  down: [1, 5],
  up: [1, -6],
  right: [6, 0],
};

const isSinging = (face: Face) => face !== "idle" && face !== "miss";

/** An SVG path, filled unless `colour` is empty, in a cartoon's outline. */
function shape(pen: Pen, colour: string, outline: string, edge = 5): void {
  const path = new Path2D(outline);
  Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: edge });
  pen.lineJoin = pen.lineCap = "round";
  if (colour) pen.fill(path);
  if (edge > 0) pen.stroke(path);
}

const oval = (x: number, y: number, across: number, up = across) =>
  `M${x - across} ${y}a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0`;

function eye(pen: Pen, x: number, y: number, face: Face): void {
  if (face === "miss") {
    shape(pen, "", `M${x - 9} ${y - 9}l18 18m0-18l-18 18`);
    return;
  }
  const [right, down] = GAZES[face];
  shape(pen, "white", oval(x, y, 13, 15), 4);
  shape(pen, INK, oval(x + right, y + down, 6.5, 7.5), 0);
  shape(pen, "white", oval(x + right + 2, y + down - 3, 2.2), 0);
}

export const drawKettle: Singer = (pen, face) => {
  const copper = face === "miss" ? "#a88a94" : "#ff8a5c";
  shape(pen, "#5a4680", "M-70-128C-84-236 56-236 42-128L30-132C40-218-68-218-58-132Z");
  shape(pen, "#5a4680", `${oval(-52, -11, 20, 8)}${oval(24, -11, 20, 8)}`);
  shape(pen, copper, "M46-52C84-56 88-96 106-128L84-136C74-112 66-100 44-98Z");
  shape(pen, "#ffd75e", "M80-134l28 11 5-13-28-11Z", 4);
  shape(pen, copper, "M-84-18C-104-84-74-146-14-146S76-84 56-18Z");
  shape(pen, "#00000022", "M-86-36H58L55-20H-83Z", 0);
  shape(pen, "#ffffff66", "M-76-78C-75-100-66-116-54-125C-61-110-66-96-67-78Z", 0);
  shape(pen, "#ffd75e", `M-50-138C-42-164 14-164 22-138Z`);
  shape(pen, "#5a4680", oval(-14, -166, 9), 4);
  eye(pen, -22, -98, face);
  eye(pen, 18, -98, face);
  shape(pen, "#ff5c7a88", `${oval(-44, -70, 10, 6)}${oval(40, -70, 8, 6)}`, 0);
  if (!isSinging(face)) {
    shape(pen, "", face === "miss" ? "M-16-56q8-12 15-4t15-4" : "M-16-66q15 15 30 0");
    return;
  }
  shape(pen, "#5c1530", oval(0, -59, face === "down" ? 19 : 12, face === "up" ? 18 : 12), 4);
  shape(pen, "#ffffffdd", `${oval(102, -162, 8)}${oval(99, -186, 12)}${oval(84, -214, 15)}`, 0);
};

export const drawWren: Singer = (pen, face) => {
  const [coat, wing] = face === "miss" ? ["#8f93b8", "#6d7096"] : ["#5ee7ff", "#3aa6e0"];
  shape(pen, "#ffd75e", "M-24-36V-13H-34v9H-6v-9H-15V-36ZM12-36V-13H4v9H34v-9H21V-36Z", 3);
  shape(
    pen,
    wing,
    "M-52-66C-92-74-112-112-108-150C-92-146-84-136-80-126C-80-140-76-150-68-158C-54-140-46-116-44-96Z",
  );
  shape(
    pen,
    wing,
    "M-4-164C-22-176-26-192-20-204C-8-198 0-190 4-180C4-194 10-204 20-208C26-194 24-176 18-164Z",
  );
  shape(pen, coat, "M-64-90C-64-140-32-172 8-172S72-140 72-98C72-52 44-28 2-28S-64-52-64-90Z");
  shape(pen, "#fff4d6", "M-8-32C-12-66 14-92 44-90C56-89 64-84 68-78C60-48 36-30-8-32Z", 0);
  shape(
    pen,
    wing,
    isSinging(face)
      ? "M-14-84C-44-66-78-88-84-122C-56-124-26-114-14-84Z"
      : "M-12-96C-8-64-34-46-66-52C-62-80-42-102-12-96Z",
  );
  eye(pen, 26, -128, face);
  shape(pen, "#ff8aa888", oval(22, -102, 10, 6), 0);
  if (!isSinging(face)) {
    shape(pen, "#ffd75e", "M60-128L98-114L62-102Z", 4);
    if (face === "miss") shape(pen, "#d8f1ff", "M66-188q-14 22 0 22t0-22", 3);
    return;
  }
  shape(pen, "#ffd75e", "M58-130L98-136L64-114ZM64-114L94-98L62-100Z", 4);
  shape(pen, "#ffffff", `${oval(88, -164, 8, 6)}M93-164V-198l16 8v7l-13-6V-164Z`, 0);
};

export const paintDuet = () =>
  paint(360, 360, (pen) => {
    const sky = pen.createLinearGradient(0, 0, 0, 360);
    sky.addColorStop(0, "#1b3f8f");
    sky.addColorStop(1, "#7a5cc9");
    pen.fillStyle = sky;
    pen.fillRect(0, 0, 360, 360);
    shape(pen, "#2a1d55", oval(180, 360, 280, 84), 0);
    pen.setTransform(0.85, 0, 0, 0.85, 96, 300);
    drawKettle(pen, "up");
    pen.setTransform(-0.75, 0, 0, 0.75, 274, 300);
    drawWren(pen, "right");
  });
