import { type Bytes, ChartError, type ReadOptions } from "@rhythmkit/chart";
import { decodeText, describeValue, lineAt, unexpected } from "@rhythmkit/chart/format";

/** The list of the frames in a sprite sheet, which is the PNG of the same name. */
export interface SparrowAtlas {
  /** What the file calls its sheet. The engines ignore it. */
  imagePath: string;
  frames: SparrowFrame[];
}

/** One picture in a sheet. */
export interface SparrowFrame {
  name: string;
  /** The rectangle as it is stored in the sheet. Without a width or height, the frame is blank. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** The stored pixels are to be turned a quarter anticlockwise. */
  rotated: boolean;
  /** Where the upright pixels go in the untrimmed box. They may reach past its edge. */
  left: number;
  top: number;
  boxWidth: number;
  boxHeight: number;
  /** Mirrored within the box. */
  flipX: boolean;
  flipY: boolean;
}

/** Real sheets have up to a few thousand. */
const MOST_FRAMES = 100_000;
/** Far past any picture that a browser decodes. */
const MOST_PIXELS = 1_000_000;

/** A comment, or an element and its attributes. Real files are often not well-formed XML. */
const TAG = /<!--[\s\S]*?(?:-->|$)|<(TextureAtlas|SubTexture)\b([^<]*)/g;
const ATTRIBUTE = /\b(\w{1,20})\s{0,9}=\s{0,9}(?:"([^"]*)"|'([^']*)'|([^\s"'/>]+))/g;
const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

/**
 * Parses a Sparrow v2 atlas. Of frames with one name, the first counts.
 * @throws ChartError for another kind of file, Sparrow v1, or over 100,000 frames.
 */
export function parseSparrowAtlas(input: Bytes | string, options: ReadOptions = {}): SparrowAtlas {
  const text = decodeText(input, options);
  const frames = new Map<string, SparrowFrame>();
  let imagePath: string | undefined;
  let count = 0;
  for (const { 1: element, 2: body = "", index } of text.matchAll(TAG)) {
    if (element === "TextureAtlas") imagePath ??= readAttributes(body).get("imagePath") ?? "";
    if (element !== "SubTexture") continue;
    if (++count > MOST_FRAMES) {
      throw unexpected(
        `at most ${MOST_FRAMES} frames`,
        count,
        lineAt(text, index),
        "limit-exceeded",
      );
    }
    const attributes = readAttributes(body);
    if (attributes.has("w") && !attributes.has("width")) {
      const message = "Expected a Sparrow v2 atlas, got v1, which has w in place of width";
      throw new ChartError("unsupported-version", message, lineAt(text, index));
    }
    const frame = toFrame(attributes);
    if (!frames.has(frame.name)) frames.set(frame.name, frame);
  }
  if (imagePath !== undefined) return { imagePath, frames: [...frames.values()] };
  throw new ChartError(
    "wrong-format",
    `Expected a TextureAtlas, got ${describeValue(text.trim())}`,
  );
}

function readAttributes(body: string): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const [, name = "", double, single, bare = ""] of body.matchAll(ATTRIBUTE)) {
    attributes.set(name, (double ?? single ?? bare).replace(/&(#?\w{1,6});/g, decodeEntity));
  }
  return attributes;
}

function decodeEntity(whole: string, name: string): string {
  const code = name.startsWith("#") ? Number(`0${name.slice(1)}`) : Number.NaN;
  if (Number.isInteger(code) && code <= 0x10ffff) return String.fromCodePoint(code);
  return ENTITIES.get(name) ?? whole;
}

function toFrame(attributes: Map<string, string>): SparrowFrame {
  const number = (name: string) => {
    const value = Number.parseFloat(attributes.get(name) ?? "");
    return Math.abs(value) <= MOST_PIXELS ? value : 0;
  };
  const flag = (name: string) => attributes.get(name) === "true";
  const width = Math.max(number("width"), 0);
  const height = Math.max(number("height"), 0);
  const rotated = flag("rotated");
  const isTrimmed = attributes.has("frameX");
  const [uprightWidth, uprightHeight] = rotated ? [height, width] : [width, height];
  return {
    name: attributes.get("name") ?? "",
    x: number("x"),
    y: number("y"),
    width,
    height,
    rotated,
    // Subtracting, unlike negating, never gives -0.
    left: isTrimmed ? 0 - number("frameX") : 0,
    top: isTrimmed ? 0 - number("frameY") : 0,
    boxWidth: isTrimmed ? number("frameWidth") : uprightWidth,
    boxHeight: isTrimmed ? number("frameHeight") : uprightHeight,
    flipX: flag("flipX"),
    flipY: flag("flipY"),
  };
}

/**
 * The frames of an animation, in playing order: all whose names start with `prefix`, by the number
 * that follows it, or else for each of `indices` the frame with that number.
 */
export function animationFrames<Frame extends { name: string }>(
  frames: readonly Frame[],
  prefix: string,
  indices: readonly number[] = [],
): Frame[] {
  const numbered = frames
    .filter(({ name }) => name.startsWith(prefix))
    .map((frame) => ({ frame, number: Number.parseInt(frame.name.slice(prefix.length), 10) }));
  if (indices.length === 0) {
    return numbered.sort((a, b) => (a.number || 0) - (b.number || 0)).map(({ frame }) => frame);
  }
  const byNumber = new Map(numbered.reverse().map(({ number, frame }) => [number, frame]));
  return indices.flatMap((index) => byNumber.get(index) ?? []);
}
