import {
  ChartError,
  type Direction,
  type Pose,
  type Sprite,
  type SpriteFrame,
} from "@rhythmkit/chart";
import { foldName } from "@rhythmkit/chart/format";
import { animationFrames, type SparrowAtlas, type SparrowFrame } from "./atlas.ts";
import type { FnfAnimation, FnfCharacter } from "./character.ts";

/** An atlas, and the name of its picture among the song's assets. */
export interface SpriteSheet {
  file: string;
  atlas: SparrowAtlas;
}

export const DIRECTIONS: readonly Direction[] = ["left", "down", "up", "right"];

/** Minutes of animation. A list of indices could otherwise make millions from one frame. */
export const MOST_POSE_FRAMES = 5000;

type SheetFrame = SparrowFrame & { file: string };

/**
 * Resolves a character's animations into the model's `Sprite`. `sheetOf` is asked only for the
 * sheets that singing and idling need; a pose whose sheet it lacks is left out.
 * @throws ChartError when there is no idle pose.
 */
export function fnfSprite(
  character: FnfCharacter,
  sheetOf: (image: string) => SpriteSheet | undefined,
  { isPlayer = false } = {},
): Sprite {
  const framesIn = (images: string[]) =>
    [...new Map(images.map((image) => [foldName(image), image])).values()].flatMap((image) => {
      const sheet = sheetOf(image);
      return sheet?.atlas.frames.map((frame) => ({ ...frame, file: sheet.file })) ?? [];
    });
  const shared = framesIn(character.images);
  const isMirrored = character.flipX !== isPlayer;
  const placed: SpriteFrame[] = [];

  const plainPose = (name: string): Pose | undefined => {
    const animation = character.animations.findLast((each) => each.name === name);
    if (!animation) return undefined;
    const { image, prefix, indices, fps, loop } = animation;
    const frames = animationFrames(image ? framesIn([image]) : shared, prefix, indices)
      .slice(0, MOST_POSE_FRAMES)
      .map((frame) => place(frame, animation, character.scale, isMirrored));
    placed.push(...frames);
    return frames.length > 0 ? { frames, fps, loop } : undefined;
  };
  const isPsych = character.engine === "psych";
  const pose = (name: string): Pose | undefined => {
    const first = plainPose(name);
    const next = first && plainPose(`${name}-${isPsych ? "loop" : "hold"}`);
    return next ? { ...first, next } : first;
  };
  const poses = (suffix: string) =>
    Object.fromEntries(
      DIRECTIONS.map((way) => [way, pose(`sing${way.toUpperCase()}${suffix}`)]).filter(
        ([, found]) => found,
      ),
    );

  const dance = ["danceLeft", "danceRight"].flatMap((name) => pose(name) ?? []);
  const still = dance.length === 2 ? undefined : pose("idle");
  const idle = still ? [still] : dance;
  const singBeats = (character.singSteps * (isPsych ? 1.1 : 1)) / 4;
  const sung = { sing: poses(""), alt: poses("-alt"), miss: poses("miss") };
  return {
    ...standOnOrigin(idle, placed),
    pixelated: character.pixelated,
    idle,
    idleBeats: character.idleBeats,
    ...sung,
    singBeats,
    ...(!isPsych && { missBeats: singBeats * 2 }),
  };
}

/** Turns a frame upright, trims it into its box, mirrors it there, then scales and offsets it. */
function place(
  frame: SheetFrame,
  animation: FnfAnimation,
  scale: number,
  isMirrored: boolean,
): SpriteFrame {
  const { file, x, y, width, height, rotated, left } = frame;
  const flipsX = [frame.flipX, animation.flipX, isMirrored].filter(Boolean).length % 2 === 1;
  const flipsY = frame.flipY !== animation.flipY;
  const scaleX = flipsX ? -scale : scale;
  const scaleY = flipsY ? -scale : scale;
  const top = rotated ? frame.top + width : frame.top;
  const toX = scale * (flipsX ? frame.boxWidth - left : left) - animation.offsets[0];
  const toY = scale * (flipsY ? frame.boxHeight - top : top) - animation.offsets[1];
  const transform: SpriteFrame["transform"] = rotated
    ? [0, -scaleY, scaleX, 0, toX, toY]
    : [scaleX, 0, 0, scaleY, toX, toY];
  return { file, x, y, width, height, transform };
}

/** Moves all frames so that the idle poses stand on (0,0), and gives their size. */
export function standOnOrigin(idle: Pose[], all: SpriteFrame[]): { width: number; height: number } {
  const corners = idle
    .flatMap(({ frames }) => frames)
    .filter(({ width, height }) => width > 0 && height > 0)
    .flatMap(({ width, height, transform: [a, b, c, d, x, y] }) => [
      { x, y },
      { x: x + a * width + c * height, y: y + b * width + d * height },
    ]);
  if (corners.length === 0) {
    throw new ChartError("invalid-value", "Expected an idle animation with frames, got none");
  }
  const xs = corners.map(({ x }) => x);
  const ys = corners.map(({ y }) => y);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  for (const { transform } of all) {
    transform[4] -= (left + right) / 2;
    transform[5] -= bottom;
  }
  return { width: right - left, height: bottom - top };
}
