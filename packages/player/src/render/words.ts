import { clamp } from "@rhythmkit/chart/format";
import type { Point } from "../geometry.ts";
import type { Skin } from "../skin.ts";
import type { Layout } from "./layout.ts";
import { type Pen, setFont, write } from "./paint.ts";

const MARGIN = 10;
/** Text shrinks to this size before it takes a second line. */
const SMALLEST = 20;
const LINE_HEIGHT = 1.2;

/** Writes a text of any length near `at`, shrunk, wrapped and moved so that all of it is seen. */
export function writeWhole(
  pen: Pen,
  skin: Skin,
  text: string,
  at: Point,
  wantedSize: number,
  { width, height, bar }: Layout,
): void {
  const room = width - 2 * MARGIN;
  const widthOf = (line: string) => pen.measureText(line).width;
  setFont(pen, skin, wantedSize);
  const fitting = Math.floor((Math.round(wantedSize) * room) / widthOf(text)) - 1;
  const size = Math.min(wantedSize, Math.max(fitting, SMALLEST));
  setFont(pen, skin, size);
  const lines = wrap(text, (line) => widthOf(line) <= room);

  const halfWidth = Math.max(...lines.map(widthOf)) / 2;
  const halfHeight = (lines.length * size * LINE_HEIGHT) / 2;
  const x = clamp(at.x, MARGIN + halfWidth, width - MARGIN - halfWidth);
  const top = clamp(at.y, bar + halfHeight, height - halfHeight) - halfHeight;
  for (const [index, line] of lines.entries()) {
    write(pen, skin, line, { x, y: top + (index + 0.5) * size * LINE_HEIGHT }, size);
  }
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  if (fits(text)) return [text];
  const pieces = text.split(/(?<=\s)/).flatMap((word) => (fits(word) ? word : [...word]));
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    if (line && !fits((line + piece).trimEnd())) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}
