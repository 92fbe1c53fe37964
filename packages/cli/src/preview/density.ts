import type { Chart } from "@rhythmkit/chart";
import { clock } from "../terminal/text.ts";
import { COLOURS, element, label, PAGE, roundStep, rule } from "./svg.ts";

export const DENSITY_HEIGHT = 110;
const MOST_BARS = 400;

/** Bars of notes a second from `start` to `end`, drawn from y = 0 down. */
export function drawDensity(chart: Chart, start: number, end: number): string {
  const barSeconds = Math.ceil((end - start) / MOST_BARS);
  const counts = new Float64Array(Math.floor((end - start) / barSeconds) + 1);
  for (const note of chart.notes) {
    if ("kind" in note && (note.kind === "mine" || note.kind === "fake")) continue;
    (counts[Math.floor((note.time - start) / barSeconds)] as number)++;
  }
  const rates = counts.map((count) => count / barSeconds);
  const step = roundStep(Math.max(...rates) / 4);
  const top = Math.max(Math.ceil(Math.max(...rates) / step), 1) * step;
  const barWidth = (PAGE.right - PAGE.left) / rates.length;
  const yOf = (rate: number) => DENSITY_HEIGHT * (1 - rate / top);

  const shapes = [label(PAGE.left, -12, "Notes a second", { "font-weight": 600 })];
  for (let rate = 0; rate <= top; rate += step) {
    shapes.push(
      rule(PAGE.left, yOf(rate), PAGE.right, yOf(rate)),
      label(PAGE.left - 10, yOf(rate) + 4, String(rate), { "text-anchor": "end" }),
    );
  }
  const tick = roundStep((end - start) / 14);
  for (let time = Math.ceil(start / tick) * tick; time <= end; time += tick) {
    const x = PAGE.left + ((time - start) / barSeconds) * barWidth;
    shapes.push(label(x, DENSITY_HEIGHT + 17, clock(time), { "text-anchor": "middle" }));
  }
  rates.forEach((rate, index) => {
    if (rate === 0) return;
    const box = { x: PAGE.left + index * barWidth, y: yOf(rate), width: barWidth * 0.85 };
    shapes.push(element("rect", { ...box, height: DENSITY_HEIGHT - box.y, fill: COLOURS.tap }));
  });
  return shapes.join("\n");
}
