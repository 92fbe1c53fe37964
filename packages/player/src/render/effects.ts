import type { Point } from "../geometry.ts";
import type { Verdict } from "../play/verdicts.ts";
import type { ViewContext } from "./frame.ts";
import { gradeColour } from "./grades.ts";
import { fill, stroke, TURN, traceRing, traceSquare, write } from "./paint.ts";

const BURST_SECONDS = 0.32;
const GRADE_SECONDS = 0.55;
const SPARKS = 7;

const colourOf = ({ skin, ruleset }: ViewContext, { isMine, state, grade }: Verdict) =>
  isMine || state === "missed" ? skin.miss : gradeColour(grade, ruleset, skin);

/** A shock wave and sparks around a note that was hit. */
export function drawBurst(
  context: ViewContext,
  verdict: Verdict,
  time: number,
  at: Point,
  half: number,
): void {
  const { pen, skin } = context;
  const left = Math.min(1, 1 - (time - verdict.time) / BURST_SECONDS);
  if (left <= 0 || verdict.state === "missed") return;
  const colour = verdict.grade ? colourOf(context, verdict) : skin.light;
  const spread = context.reduceMotion ? 0 : 1 - left ** 3;
  // Round, so that it is never taken for a cube.
  traceRing(pen, at, half * (1 + spread * 0.55));
  if (!context.reduceFlashes) fill(pen, colour, left ** 3 * 0.4);
  stroke(pen, colour, 1 + half * 0.1 * left, left * 0.9);

  for (let spark = 0; spark < SPARKS && spread > 0; spark++) {
    const angle = verdict.note + (spark * TURN) / SPARKS;
    const reach = half * (1 + spread * (0.7 + 0.35 * (spark % 3)));
    const point = { x: at.x + reach * Math.cos(angle), y: at.y + reach * Math.sin(angle) };
    traceSquare(pen, point, half * 0.1 * left);
    fill(pen, colour, left);
  }
}

/** The grade's name, drifting up as it fades. */
export function drawGrade(
  context: ViewContext,
  verdict: Verdict,
  time: number,
  { x, y }: Point,
  size: number,
): void {
  const { pen, skin, ruleset } = context;
  const left = Math.min(1, 1 - (time - verdict.time) / GRADE_SECONDS);
  if (left <= 0) return;
  pen.globalAlpha = Math.min(1, left * 2.5);
  pen.fillStyle = colourOf(context, verdict);
  const rise = context.reduceMotion ? 0 : (1 - left ** 3) * size * 0.6;
  const label = ruleset.gradeLabels[verdict.grade] ?? "";
  write(pen, skin, label.toUpperCase(), { x, y: y - rise }, Math.max(size, 14));
}
