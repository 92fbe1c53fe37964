import { clamp } from "@rhythmkit/chart/format";
import { DEFAULT_SKIN, gradeColour, type Point } from "@rhythmkit/player";
import type { Hit, Review } from "../play/review.ts";
import { h } from "./dom.ts";
import { whole } from "./format.ts";

const [WIDTH, HEIGHT] = [400, 260];
/** Cells from the middle of the aim plot to its top. */
const AIM_RANGE = 0.5;
const CUBE_HALF = 52 / 166;

function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** How a play's hits were spread: over the cubes on a grid, and through the song in lanes. */
export function plotOf(reviewed: Review): HTMLElement {
  const { hits, judge } = reviewed;
  const isGrid = judge.ruleset.field === "grid";
  const errors = hits.map(({ aim, error }) =>
    aim ? Math.hypot(aim.x, aim.y) : error / judge.rate,
  );
  const mean = errors.reduce((sum, error) => sum + error, 0) / errors.length;
  const caption = isGrid
    ? `Aim: ${mean.toFixed(2)} cells from the centre on average`
    : `Timing: ${whole(Math.abs(mean) * 1000)} ms ${mean < 0 ? "early" : "late"} on average`;
  const marks = isGrid ? plotAim(reviewed) : plotTiming(reviewed);
  return h(
    "figure",
    {},
    svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" }, ...marks),
    h("figcaption", {}, hits.length > 0 ? caption : "No notes were hit"),
  );
}

/** One path of dots for each grade, since a play may have tens of thousands of hits. */
function dots({ hits, judge }: Review, placeOf: (hit: Hit) => Point): Element[] {
  return judge.ruleset.grades.map((grade) => {
    const places = hits.filter((hit) => hit.grade === grade).map(placeOf);
    const steps = new Set(places.map(({ x, y }) => `M${Math.round(x)} ${Math.round(y)}h0`));
    const stroke = gradeColour(grade, judge.ruleset);
    return svg("path", { class: "dots", stroke, d: [...steps].join("") });
  });
}

/** Where the cursor was on each cube that it caught. */
function plotAim(reviewed: Review): Element[] {
  const [x, y] = [WIDTH / 2, HEIGHT / 2];
  const scale = y / AIM_RANGE;
  const half = CUBE_HALF * scale;
  return [
    svg("rect", { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: half * 0.22 }),
    svg("path", { class: "faint", d: `M${x} 8V${HEIGHT - 8}M${x - y + 8} ${y}H${x + y - 8}` }),
    ...dots(reviewed, ({ aim = { x: 0, y: 0 } }) => ({
      x: clamp(x + aim.x * scale, 4, WIDTH - 4),
      y: clamp(y + aim.y * scale, 4, HEIGHT - 4),
    })),
  ];
}

/** How early or late each hit was, in real time, with a red line for each miss. */
function plotTiming(reviewed: Review): Element[] {
  const { hits, misses, judge } = reviewed;
  const start = judge.notes[0]?.time ?? 0;
  const xOf = (time: number) =>
    62 + (WIDTH - 74) * (clamp((time - start) / (judge.endTime - start), 0, 1) || 0);
  const worst = hits.reduce((most, { error }) => Math.max(most, Math.abs(error)), 0.001);
  const range = Math.ceil(worst / judge.rate / 0.05) * 0.05;
  const yOf = (error: number) => HEIGHT / 2 + (error / range) * (HEIGHT / 2 - 22);

  const lines = new Set(misses.map(({ time }) => `M${Math.round(xOf(time))} 22V${HEIGHT - 22}`));
  const axis = (error: number, word: string) => [
    svg("path", { class: word ? "faint" : "", d: `M58 ${yOf(error)}H${WIDTH - 8}` }),
    svg("text", { x: 30, y: yOf(error) + 3 }, `${Math.abs(Math.round(error * 1000))} ms`),
    svg("text", { x: 30, y: yOf(error) + 15 }, word),
  ];
  return [
    svg("path", { stroke: DEFAULT_SKIN.miss, d: [...lines].join("") }),
    ...axis(-range, "early"),
    ...axis(0, ""),
    ...axis(range, "late"),
    ...dots(reviewed, ({ time, error }) => ({ x: xOf(time), y: yOf(error / judge.rate) })),
  ];
}
