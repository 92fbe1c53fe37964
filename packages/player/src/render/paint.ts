import { clamp } from "@rhythmkit/chart/format";
import type { Point } from "../geometry.ts";
import type { Skin } from "../skin.ts";

export type Pen = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;

export function setFont(pen: Pen, { font }: Skin, size: number): void {
  pen.font = `800 ${Math.round(size)}px ${font}`;
}

/** Centred, bold text in the pen's fill, edged so that it can be read over a note. */
export function write(pen: Pen, skin: Skin, text: string, { x, y }: Point, size: number): void {
  const opacity = pen.globalAlpha;
  setFont(pen, skin, size);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = skin.dark;
  pen.lineWidth = Math.min(size / 6, 4);
  pen.globalAlpha = opacity * 0.6;
  pen.strokeText(text, x, y);
  pen.globalAlpha = opacity;
  pen.fillText(text, x, y);
}

export function traceSquare(pen: Pen, { x, y }: Point, half: number): void {
  pen.beginPath();
  pen.roundRect(x - half, y - half, 2 * half, 2 * half, half * 0.22);
}

/** Clockwise from the top, for `share` of the way round. */
export function traceRing(pen: Pen, { x, y }: Point, radius: number, share = 1): void {
  pen.beginPath();
  pen.arc(x, y, radius, -TURN / 4, TURN * (share - 0.25));
}

export function fill(pen: Pen, colour: string, opacity = 1): void {
  pen.globalAlpha = clamp(opacity, 0, 1);
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, opacity = 1): void {
  pen.globalAlpha = clamp(opacity, 0, 1);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
