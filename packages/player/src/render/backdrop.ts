import { clamp } from "@rhythmkit/chart/format";
import type { Frame, ViewContext } from "./frame.ts";
import type { Layout } from "./layout.ts";
import type { Pen } from "./paint.ts";
import type { Scene } from "./storyboard.ts";
import { writeWhole } from "./words.ts";

/** The height of the screen for which storyboards give their pixels. */
const STORYBOARD_HEIGHT = 720;
/** Faint enough for the figures to be read over a white picture. */
const BACKGROUND_OPACITY = 0.2;
const VIDEO_OPACITY = 0.4;
/** A video may hold anything, so it is made too faint for its flashes to count as such. */
const CALM_VIDEO_OPACITY = 0.12;
const LONGEST_TEXT = 200;

/** What lies behind the field: the song's background and video, and the storyboard's pictures. */
export function drawBackdrop(context: ViewContext, { layout, video }: Frame, scene: Scene): void {
  const { pen, skin, song, pictures, reduceFlashes } = context;
  const background = pictures.get(song.background ?? "");
  if (video) cover(pen, layout, video, reduceFlashes ? CALM_VIDEO_OPACITY : VIDEO_OPACITY);
  else if (background) cover(pen, layout, background, BACKGROUND_OPACITY);
  for (const { file, opacity } of scene.images) {
    const image = pictures.get(file);
    if (image) cover(pen, layout, image, opacity);
  }
  if (scene.flash > 0) {
    pen.globalAlpha = scene.flash * 0.7;
    pen.fillStyle = skin.light;
    pen.fillRect(0, 0, layout.width, layout.height);
  }
}

export function drawWords(context: ViewContext, { layout }: Frame, { words }: Scene): void {
  const { pen, skin, reduceFlashes } = context;
  const { width, height } = layout;
  const scale = Math.min(width, height) / STORYBOARD_HEIGHT;
  for (const { value, x = 0, y = 0, size = 96, color = "", opacity } of words) {
    pen.globalAlpha = opacity * (reduceFlashes ? 0.5 : 0.85);
    // A canvas ignores a colour that it cannot read, and Open Rhythm allows hex without the #.
    pen.fillStyle = skin.light;
    pen.fillStyle = `#${color}`;
    pen.fillStyle = color;
    const at = { x: width / 2 + x * scale, y: height / 2 + y * scale };
    const text = value.slice(0, LONGEST_TEXT);
    writeWhole(pen, skin, text, at, Math.max(clamp(size, 8, 400) * scale, 11), layout);
  }
}

function cover(
  pen: Pen,
  { width, height }: Layout,
  image: NonNullable<Frame["video"]>,
  opacity: number,
): void {
  const size =
    "videoWidth" in image ? { width: image.videoWidth, height: image.videoHeight } : image;
  const scale = Math.max(width / size.width, height / size.height);
  const [wide, high] = [size.width * scale, size.height * scale];
  pen.globalAlpha = opacity;
  pen.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
}
