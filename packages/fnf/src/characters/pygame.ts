import type { Pose, Sprite, SpriteFrame } from "@rhythmkit/chart";
import { itemsOf } from "../reading/context.ts";
import { pointOf } from "./character.ts";
import { DIRECTIONS, MOST_POSE_FRAMES, type SpriteSheet, standOnOrigin } from "./sprite.ts";

/** What the pygame engine knows of a character besides its sheet. */
export interface PygameSpriteOptions {
  /** The song's tempo, since this engine times its singing in seconds. */
  bpm: number;
  isPlayer?: boolean;
  /** `size` in `songData.json`: a scale `[x, y]` for each of left, down, up, right and idle. */
  size?: unknown;
  /** `offset` in `offset.json`: for each of those five, a shift `[right, up]` for each frame. */
  offset?: unknown;
  /** Whether `characterData.json` says that the art faces left. */
  facesLeft?: boolean;
}

const POSES = ["LEFT", "DOWN", "UP", "RIGHT", "IDLE"];
const IDLE = 4;
const IDLE_BEATS = 2;
const PLAYING_SECONDS = 0.45;
const SINGING_SECONDS = 0.75;

/**
 * Makes a `Sprite` as the pygame engine does: it has no character file, and guesses five animations
 * from the frames' names.
 * @throws ChartError when there is no idle pose.
 */
export function pygameSprite({ file, atlas }: SpriteSheet, options: PygameSpriteOptions): Sprite {
  const isMirrored = Boolean(options.facesLeft) !== Boolean(options.isPlayer);
  const framesOf = POSES.map((pose, index) => {
    const [size, scaleY] = pointOf(itemsOf(options.size)[index] ?? options.size, 1);
    const scaleX = isMirrored ? -size : size;
    const shifts = itemsOf(itemsOf(options.offset)[index]);
    return atlas.frames
      .filter(({ name }) => guessPose(name) === pose)
      .slice(0, MOST_POSE_FRAMES)
      .map(({ x, y, width, height }, at): SpriteFrame => {
        const [right, up] = pointOf(shifts[at]);
        const toX = scaleX * (right - width / 2);
        const toY = -scaleY * (up + height);
        return { file, x, y, width, height, transform: [scaleX, 0, 0, scaleY, toX, toY] };
      });
  });

  const sing: Sprite["sing"] = {};
  const directions = isMirrored ? (["right", "down", "up", "left"] as const) : DIRECTIONS;
  directions.forEach((direction, index) => {
    const frames = framesOf[index] ?? [];
    const fps = frames.length / PLAYING_SECONDS;
    if (frames.length > 0) sing[direction] = { frames, fps, loop: false };
  });
  const frames = framesOf[IDLE] ?? [];
  const fps = (frames.length * options.bpm) / 60 / IDLE_BEATS;
  const idle: Pose[] = [{ frames, fps, beats: IDLE_BEATS, loop: true }];
  return {
    ...standOnOrigin(idle, framesOf.flat()),
    pixelated: false,
    idle,
    idleBeats: IDLE_BEATS,
    sing,
    singBeats: (SINGING_SECONDS * options.bpm) / 60,
    alt: {},
    miss: {},
  };
}

/** The first of several words is taken for the character's name. */
function guessPose(frameName: string): string | undefined {
  const words = frameName.toUpperCase().replaceAll("_", " NOTE ");
  const name = words.slice(words.indexOf(" ") + 1);
  const match = /^(?:NOTE )?(IDLE)|^(LEFT|DOWN|UP|RIGHT)|^NOTE (LEFT|DOWN|UP|RIGHT)\d{4}$/.exec(
    name,
  );
  return match?.slice(1).find(Boolean);
}
