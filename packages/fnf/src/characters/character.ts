import type { Bytes, ReadOptions } from "@rhythmkit/chart";
import { fileStem, type JsonObject, unexpected } from "@rhythmkit/chart/format";
import { parseObject } from "../parse-object.ts";
import { fieldsOf, itemsOf, textOf, toNumber } from "../reading/context.ts";

/** A character file of Psych Engine or V-Slice, with the engine's defaults filled in. */
export interface FnfCharacter {
  engine: "psych" | "v-slice";
  /** Its sheets under `images/`, without an extension. */
  images: string[];
  /** Only `"sparrow"` and `"multisparrow"` can be drawn. */
  renderType: string;
  animations: FnfAnimation[];
  scale: number;
  /** As written. The engines invert it for the player. */
  flipX: boolean;
  pixelated: boolean;
  /** How far it stands from its place on a stage: by its top left in Psych, by its feet in V-Slice. */
  position: [x: number, y: number];
  /** As written, in quarter beats. Psych holds a pose a tenth longer. */
  singSteps: number;
  idleBeats: number;
  icon: string;
  /** What follows `Voices-` in the name of its vocal track, in Psych. */
  vocals?: string;
}

/** One animation of a character. `animationFrames` finds its frames. */
export interface FnfAnimation {
  /** What the engine plays it by, such as `singLEFT`. */
  name: string;
  prefix: string;
  indices: number[];
  /** Its own sheet, where that is not among the character's `images`. */
  image?: string;
  fps: number;
  loop: boolean;
  /** Subtracted from the character's position. */
  offsets: [x: number, y: number];
  flipX: boolean;
  flipY: boolean;
}

const USUAL_FPS = 24;
/** No real size, offset or rate comes near, and sums of such numbers stay finite. */
const LARGEST = 1_000_000;

/**
 * Parses a character of either engine. `fileName` gives a V-Slice character its default icon.
 * @throws ChartError for a file that is no character.
 */
export function parseFnfCharacter(input: Bytes | string, options: ReadOptions = {}): FnfCharacter {
  const root = parseObject(input, options);
  const id = fileStem(options.fileName ?? "");
  if (typeof root.image === "string" || "vocals_file" in root) return fromPsych(root, id);
  // Kade Engine's last versions have V-Slice's shape, but for this key.
  const image = root.assetPath ?? root.asset;
  if (typeof image === "string") return fromVSlice(root, image, id);
  throw unexpected("a character's image or assetPath", image, "the top level", "wrong-format");
}

function fromPsych(root: JsonObject, id: string): FnfCharacter {
  const animations = itemsOf(root.animations)
    .map(fieldsOf)
    .map((stored) => ({
      name: textOf(stored.anim),
      prefix: textOf(stored.name),
      indices: indicesOf(stored.indices),
      fps: Math.max(numberOr(stored.fps, USUAL_FPS), 0),
      loop: stored.loop === true,
      offsets: pointOf(stored.offsets),
      flipX: false,
      flipY: false,
    }));
  const has = (wanted: string) => animations.some(({ name }) => name === wanted);
  const vocals = textOf(root.vocals_file);
  return {
    engine: "psych",
    images: textOf(root.image)
      .split(",")
      .map((image) => image.trim()),
    renderType: "sparrow",
    animations,
    scale: positiveOr(root.scale, 1),
    flipX: root.flip_x === true,
    pixelated: root.no_antialiasing === true,
    position: pointOf(root.position),
    singSteps: positiveOr(root.sing_duration, 4),
    idleBeats: has("danceLeft") && has("danceRight") ? 1 : 2,
    icon: textOf(root.healthicon) || id,
    ...(vocals && { vocals }),
  };
}

function fromVSlice(root: JsonObject, image: string, id: string): FnfCharacter {
  const animations = itemsOf(root.animations)
    .map(fieldsOf)
    .map((stored) => ({
      name: textOf(stored.name),
      prefix: textOf(stored.prefix),
      indices: indicesOf(stored.frameIndices),
      ...(textOf(stored.assetPath) && { image: withoutLibrary(textOf(stored.assetPath)) }),
      fps: Math.max(numberOr(stored.frameRate, USUAL_FPS), 0),
      loop: stored.looped === true,
      offsets: pointOf(stored.offsets),
      flipX: stored.flipX === true,
      flipY: stored.flipY === true,
    }));
  return {
    engine: "v-slice",
    images: [withoutLibrary(image)],
    renderType: textOf(root.renderType) || "sparrow",
    animations,
    scale: positiveOr(root.scale, 1),
    flipX: root.flipX === true,
    pixelated: root.isPixel === true,
    position: pointOf(root.offsets),
    singSteps: positiveOr(root.singTime, 8),
    idleBeats: positiveOr(root.danceEvery, 1),
    icon: textOf(fieldsOf(root.healthIcon).id) || id,
  };
}

/** V-Slice may name the library that holds a sheet, as in `shared:characters/bf`. */
const withoutLibrary = (image: string) => image.slice(image.indexOf(":") + 1);

const indicesOf = (value: unknown) => itemsOf(value).map(toNumber).filter(Number.isInteger);

function numberOr(value: unknown, usual: number): number {
  const number = toNumber(value);
  return Math.abs(number) <= LARGEST ? number : usual;
}

function positiveOr(value: unknown, usual: number): number {
  const number = numberOr(value, usual);
  return number > 0 ? number : usual;
}

export function pointOf(value: unknown, usual = 0): [x: number, y: number] {
  const [x, y] = itemsOf(value);
  return [numberOr(x, usual), numberOr(y, usual)];
}
