export type Pen = CanvasRenderingContext2D;

export interface Point {
  x: number;
  y: number;
}

export const TURN = 2 * Math.PI;

export const COLOURS = {
  cyan: "#5ee7ff",
  violet: "#b79bff",
  mint: "#6ff2b0",
  gold: "#ffd75e",
  ember: "#ff9142",
  red: "#ff5c7a",
  grey: "#77778f",
  ink: "#0b0b16",
};

export const clamp = (value: number, min = 0, max = 1) => Math.min(Math.max(value, min), max);

/** Centred, bold text, edged so that it can be read over a note. */
export function write(pen: Pen, text: string, x: number, y: number, size: number): void {
  pen.font = `800 ${Math.round(size)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = `${COLOURS.ink}99`;
  pen.lineWidth = Math.min(size / 6, 4);
  pen.strokeText(text, x, y);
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
  pen.globalAlpha = clamp(opacity);
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, opacity = 1): void {
  pen.globalAlpha = clamp(opacity);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
