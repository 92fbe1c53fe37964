import type { Judge } from "@rhythmkit/judge-core";
import type { Box, Point } from "../geometry.ts";
import type { ViewContext } from "./frame.ts";
import type { Layout } from "./layout.ts";
import { fill, stroke } from "./paint.ts";

const THICKNESS = 8;
/** Under this share of its side's health, an icon shows its second face. */
const LOSING = 0.2;

/** The bar lies under the figures on an upright canvas, and otherwise stands beside the field. */
export function healthBox({ width, height, bar, reach, cast }: Layout): Box {
  // Icons stand out past the ends.
  const margin = cast ? 30 : 16;
  if (bar > 0) return { x: margin, y: bar - 18, width: width - 2 * margin, height: THICKNESS };
  const x = Math.min(reach.x + reach.width + (cast ? 22 : 12), width - THICKNESS - 2);
  const [y, length] = cast ? [0.09 * height, 0.3 * height] : [0.25 * height, 0.5 * height];
  return { x, y, width: THICKNESS, height: length };
}

/** Health fills the bar from the player's end. The characters' icons meet where it stops. */
export function drawHealth(context: ViewContext, layout: Layout, { health }: Judge): void {
  const { pen, skin, song, chart } = context;
  const box = healthBox(layout);
  const isLying = box.width > box.height;
  const hasIcons = chart.field === "lanes" && song.characters !== undefined;
  const trace = ({ x, y, width, height }: Box) => {
    pen.beginPath();
    pen.roundRect(x, y, width, height, THICKNESS / 2);
  };
  trace(box);
  fill(pen, skin.dark, 0.6);
  stroke(pen, skin.light, 1, 0.35);

  const [across, up] = [box.width * health, box.height * health];
  // The player stands on the right, so in a duet their health grows from there.
  const full = isLying
    ? { ...box, x: hasIcons ? box.x + box.width - across : box.x, width: across }
    : { ...box, y: box.y + box.height - up, height: up };
  trace(full);
  if (health > 0) fill(pen, health < LOSING ? skin.miss : skin.hold);
  if (!hasIcons) return;

  const side = isLying ? 30 : 42;
  const at = (way: number): Point =>
    isLying
      ? { x: full.x + way * side * 0.45, y: box.y + THICKNESS / 2 }
      : { x: box.x + THICKNESS / 2, y: full.y + way * side * 0.45 };
  drawIcon(context, song.characters?.opponent?.icon, at(-1), side, 1 - health < LOSING, 1);
  drawIcon(context, song.characters?.player?.icon, at(1), side, health < LOSING, -1);
}

function drawIcon(
  { pen, pictures }: ViewContext,
  file: string | undefined,
  { x, y }: Point,
  side: number,
  isLosing: boolean,
  facing: 1 | -1,
): void {
  const faces = pictures.get(file ?? "");
  if (!faces) return;
  const face = faces.width / Math.max(1, Math.round(faces.width / faces.height));
  const left = isLosing && face < faces.width ? face : 0;
  pen.save();
  pen.globalAlpha = 1;
  pen.imageSmoothingQuality = "high";
  pen.translate(x, y);
  pen.scale(facing, 1);
  pen.drawImage(faces, left, 0, face, faces.height, -side / 2, -side / 2, side, side);
  pen.restore();
}
