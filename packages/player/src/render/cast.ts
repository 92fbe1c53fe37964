import type { LaneChart, Sprite } from "@rhythmkit/chart";
import type { Box } from "../geometry.ts";
import type { Frame, ViewContext } from "./frame.ts";
import { fill, TURN } from "./paint.ts";
import { frameAt, singingOf, singingOfPlayer } from "./poses.ts";

/** Back to front. */
const ROLES = ["bystander", "opponent", "player"] as const;
/** However tall the other singer is, a character fills this much of what its place allows. */
const LEAST_SHARE = 0.7;
const BYSTANDER_OPACITY = 0.85;

/** A character's sprite, if its first picture could be decoded. */
function spriteOf({ song, pictures }: ViewContext, role: (typeof ROLES)[number]) {
  const sprite = song.characters?.[role]?.sprite;
  return pictures.has(sprite?.idle[0]?.frames[0]?.file ?? "") ? sprite : undefined;
}

export const hasCast = (context: ViewContext) =>
  context.chart.field === "lanes" && ROLES.some((role) => spriteOf(context, role));

/** Something to stand on, which also sets dark art off from the sky. */
function drawSpotlight({ pen, skin }: ViewContext, { x, y, width, height }: Box): void {
  pen.beginPath();
  pen.ellipse(x + width / 2, y + height * 0.975, width * 0.42, height * 0.05, 0, 0, TURN);
  fill(pen, skin.light, 0.1);
}

const fitOf = (sprite: Sprite, box: Box) =>
  0.92 * Math.min(box.width / sprite.width, box.height / sprite.height);

/** Draws the song's characters, idling, singing and missing. */
export function drawCast(context: ViewContext, chart: LaneChart, frame: Frame): void {
  const { pen, pictures, beats } = context;
  const { layout, time, play } = frame;
  const { cast } = layout;
  if (!cast) return;
  const singing = {
    bystander: undefined,
    opponent: singingOf(chart.opponent ?? [], time),
    player: play ? singingOfPlayer(chart.notes, play.verdicts, time) : singingOf(chart.notes, time),
  };
  const actors = ROLES.flatMap((role) => {
    const sprite = spriteOf(context, role);
    return sprite ? [{ role, sprite, box: cast[role], fit: fitOf(sprite, cast[role]) }] : [];
  });
  // One scale for all keeps their heights in proportion.
  const common = Math.min(...actors.map(({ fit }) => fit));

  for (const { role, sprite, box, fit } of actors) {
    if (role !== "bystander") drawSpotlight(context, box);
    const { file, x, y, width, height, transform } = frameAt(sprite, beats, time, singing[role]);
    const sheet = pictures.get(file);
    if (!sheet || width === 0 || height === 0) continue;
    const scale = Math.max(common, fit * LEAST_SHARE);
    pen.save();
    pen.globalAlpha = role === "bystander" ? BYSTANDER_OPACITY : 1;
    pen.imageSmoothingEnabled = !sprite.pixelated;
    pen.translate(box.x + box.width / 2, box.y + box.height);
    pen.scale(scale, scale);
    pen.transform(...transform);
    pen.drawImage(sheet, x, y, width, height, 0, 0, width, height);
    pen.restore();
  }
}
