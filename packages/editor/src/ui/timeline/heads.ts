import type { GridNote, LaneNote } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import { DEFAULT_SKIN as SKIN } from "@rhythmkit/player";
import type { Note } from "../../model/state.ts";
import { endRowOf, type Geometry, type Shown } from "./geometry.ts";

type Pen = CanvasRenderingContext2D;

const SIGNS = { mine: "×", lift: "^", roll: "≈", left: "←", right: "→", up: "↑", down: "↓" };
/** Below this radius, in pixels, a head is a plain mark. */
const SMALLEST_DETAIL = 5;

const lookOf = ({ kind, looksLike }: LaneNote) => (kind === "fake" ? (looksLike ?? "tap") : kind);

function colourOf(note: Note): string {
  if (!("lane" in note)) return note.click ? SKIN.click : note.duration > 0 ? SKIN.hold : SKIN.tap;
  const look = lookOf(note);
  return note.flick ? SKIN.flick : look === "lift" ? "#b79bff" : SKIN[look];
}

const isOffGrid = ({ x, y }: GridNote) => ![x, y].every((at) => at === 0 || at === 1 || at === 2);

function signOf(note: Note): string | undefined {
  if (!("lane" in note)) return note.click ? "!" : undefined;
  return SIGNS[(note.flick ?? lookOf(note)) as keyof typeof SIGNS];
}

/** Draws a note in its row. A square is a note on a cell, and a disc one in a lane or between cells. */
export function drawNote(pen: Pen, at: Geometry, { note, row }: Shown, isSelected: boolean): void {
  const [x, y] = [at.xOf(note.time), at.yOf(row)];
  const radius = at.radius * ("size" in note ? clamp(note.size, 0.6, 1.3) : 1);
  const strength = "kind" in note && note.kind === "fake" ? 0.4 : 1;
  const colour = colourOf(note);
  if (note.duration > 0) {
    pen.globalAlpha = 0.5 * strength;
    pen.strokeStyle = colour;
    pen.lineWidth = Math.max(at.radius, 3);
    pen.beginPath();
    pen.moveTo(x, y);
    const lane = "lane" in note ? note.lane : 0;
    const path = ("path" in note && note.path) || [{ time: note.time + note.duration, lane }];
    for (const point of path) pen.lineTo(at.xOf(point.time), at.yOf(row + point.lane - lane));
    pen.stroke();
  }

  pen.globalAlpha = strength;
  pen.fillStyle = colour;
  if (at.radius < SMALLEST_DETAIL) {
    if (isSelected) pen.fillStyle = SKIN.light;
    pen.fillRect(x - radius / 2, y - at.rowHeight * 0.3, radius, at.rowHeight * 0.6);
    pen.globalAlpha = 1;
    return;
  }
  const corner = "lane" in note || isOffGrid(note) ? radius : 3;
  pen.beginPath();
  pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner);
  pen.fill();
  pen.globalAlpha = 1;
  if (isSelected) {
    pen.strokeStyle = pen.fillStyle = SKIN.light;
    pen.lineWidth = 3;
    pen.stroke();
  }
  if (isSelected || note.duration > 0) {
    pen.fillRect(
      at.gripOf(note) - 1.5,
      at.yOf(endRowOf({ note, row })) - at.radius,
      3,
      2 * at.radius,
    );
  }
  const sign = signOf(note);
  if (!sign) return;
  pen.fillStyle = SKIN.dark;
  pen.fillText(sign, x, y + 1);
}
