import type { Judge } from "@rhythmkit/judge-core";
import type { Skin } from "../skin.ts";
import type { Layout } from "./layout.ts";
import { type Pen, write } from "./paint.ts";
import { writeWhole } from "./words.ts";

/** What a game without figures of its own is shown. */
export interface Figures {
  judge: Judge;
  /** Large, over the field: the count-in, "Paused" or the rank. */
  banner: string;
  hint: string;
}

export function drawFigures(pen: Pen, skin: Skin, layout: Layout, figures: Figures): void {
  const { judge, banner, hint } = figures;
  const { width, height, bar, reach, cast } = layout;
  const rows = [
    ["SCORE", Math.round(judge.score).toLocaleString("en")],
    ["ACCURACY", `${(judge.accuracy * 100).toFixed(2)}%`],
    ["COMBO", String(judge.combo)],
  ] as const;
  const beside = (reach.x + reach.width + width) / 2 + 12;
  const [top, step] = cast ? [0.08 * height, 0.13 * height] : [height / 2 - 70, 70];
  pen.fillStyle = skin.light;
  for (const [place, [name, value]] of rows.entries()) {
    const x = bar > 0 ? (width * (place + 0.5)) / rows.length : beside;
    const y = bar > 0 ? bar * 0.36 : top + place * step;
    pen.globalAlpha = 1;
    write(pen, skin, value, { x, y }, 24);
    pen.globalAlpha = 0.6;
    write(pen, skin, name, { x, y: y + 21 }, 11);
  }
  pen.globalAlpha = 1;
  if (banner) writeWhole(pen, skin, banner, { x: width / 2, y: height * 0.39 }, 84, layout);
  if (hint) writeWhole(pen, skin, hint, { x: width / 2, y: height * 0.93 }, 18, layout);
}
