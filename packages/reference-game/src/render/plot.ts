import type { Review } from "../play/review.ts";
import { gradeColour } from "./grades.ts";
import { COLOURS, clamp, fill, type Pen, stroke, traceRing, traceSquare, write } from "./paint.ts";

export const PLOT = { width: 400, height: 260 };

/** Cells from the middle of the aim plot to its top. */
const AIM_RANGE = 0.5;
const CUBE_HALF = 52 / 166;

/** Where the cursor was on each cube that it caught. */
export function plotAim(pen: Pen, { hits, judge }: Review): void {
  const middle = { x: PLOT.width / 2, y: PLOT.height / 2 };
  const scale = middle.y / AIM_RANGE;
  traceSquare(pen, middle, CUBE_HALF * scale);
  fill(pen, "white", 0.05);
  stroke(pen, "white", 1.5, 0.35);
  pen.beginPath();
  pen.rect(middle.x - 0.5, 8, 1, PLOT.height - 16);
  pen.rect(middle.x - middle.y + 8, middle.y - 0.5, PLOT.height - 16, 1);
  fill(pen, "white", 0.15);
  for (const { aim = { x: 0, y: 0 }, grade } of hits) {
    const x = clamp(middle.x + aim.x * scale, 4, PLOT.width - 4);
    const y = clamp(middle.y + aim.y * scale, 4, PLOT.height - 4);
    traceRing(pen, { x, y }, 3);
    fill(pen, gradeColour(grade, judge.ruleset), 0.7);
  }
}

/** How early or late each hit was through the song, with a red line for each miss. */
export function plotTiming(pen: Pen, { hits, misses, judge }: Review): void {
  const start = judge.notes[0]?.time ?? 0;
  const xOf = (time: number) =>
    62 + (PLOT.width - 74) * (clamp((time - start) / (judge.endTime - start)) || 0);
  const worst = hits.reduce((most, { error }) => Math.max(most, Math.abs(error)), 0.001);
  const range = Math.ceil(worst / 0.05) * 0.05;
  const yOf = (error: number) => PLOT.height / 2 + (error / range) * (PLOT.height / 2 - 22);

  pen.beginPath();
  for (const { time } of misses) pen.rect(xOf(time), yOf(-range), 1, yOf(range) - yOf(-range));
  fill(pen, COLOURS.red, 0.25);
  for (const error of [-range, 0, range]) {
    pen.beginPath();
    pen.rect(58, yOf(error), PLOT.width - 66, 1);
    fill(pen, "white", error === 0 ? 0.4 : 0.12);
    pen.globalAlpha = 0.6;
    write(pen, `${Math.abs(Math.round(error * 1000))} ms`, 30, yOf(error), 10);
    if (error !== 0) write(pen, error < 0 ? "early" : "late", 30, yOf(error) + 12, 10);
  }
  for (const { time, error, grade } of hits) {
    traceRing(pen, { x: xOf(time), y: yOf(error) }, 2.2);
    fill(pen, gradeColour(grade, judge.ruleset), 0.85);
  }
}
