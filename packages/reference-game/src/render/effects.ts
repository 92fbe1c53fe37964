import type { RulesetInfo } from "@rhythmkit/judge-core";
import type { Verdict } from "../play/verdicts.ts";
import type { Comfort } from "../storage/settings.ts";
import { gradeColour, gradeName } from "./grades.ts";
import {
  COLOURS,
  fill,
  type Pen,
  type Point,
  stroke,
  TURN,
  traceRing,
  traceSquare,
  write,
} from "./paint.ts";

/** A verdict, some seconds after it was given. */
export interface Effect {
  pen: Pen;
  verdict: Verdict;
  age: number;
  comfort: Comfort;
  ruleset: RulesetInfo;
}

const BURST_SECONDS = 0.32;
const GRADE_SECONDS = 0.55;
const SPARKS = 7;

const colourOf = ({ verdict, ruleset }: Effect) =>
  verdict.isMine || verdict.state === "missed" ? COLOURS.red : gradeColour(verdict.grade, ruleset);

/** A shock wave and sparks around a note that was hit. */
export function drawBurst(effect: Effect, at: Point, half: number): void {
  const { pen, verdict, age, comfort } = effect;
  const left = Math.min(1, 1 - age / BURST_SECONDS);
  if (left <= 0 || verdict.state === "missed") return;
  const colour = verdict.grade ? colourOf(effect) : "white";
  const spread = comfort.reduceMotion ? 0 : 1 - left ** 3;
  // Round, so that it is never taken for a cube.
  traceRing(pen, at, half * (1 + spread * 0.55));
  if (!comfort.reduceFlashes) fill(pen, colour, left ** 3 * 0.4);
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
export function drawGrade(effect: Effect, { x, y }: Point, size: number): void {
  const { pen, verdict, age, comfort } = effect;
  const left = Math.min(1, 1 - age / GRADE_SECONDS);
  if (left <= 0) return;
  pen.globalAlpha = Math.min(1, left * 2.5);
  pen.fillStyle = colourOf(effect);
  const rise = comfort.reduceMotion ? 0 : (1 - left ** 3) * size * 0.6;
  write(
    pen,
    gradeName(verdict.grade, effect.ruleset).toUpperCase(),
    x,
    y - rise,
    Math.max(size, 14),
  );
}
