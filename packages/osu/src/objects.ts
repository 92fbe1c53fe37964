import { clamp } from "@rhythmkit/chart/format";
import { LAZER_VERSION, lateBy, TYPE } from "./document.ts";
import { Fields } from "./fields.ts";
import { toNumber } from "./values.ts";

/** A line of `[HitObjects]`. Times are milliseconds. */
export interface HitObject {
  kind: keyof typeof TYPE;
  x: number;
  y: number;
  time: number;
  type: number;
  sound: number;
  /** Of a hold or a spinner. */
  end: number;
  /** `set:additionSet:index:volume:file`, or the start of that. */
  sample: string;
  slider: { curve: string; slides: number; pixels: number; edges: string[] } | undefined;
}

const LARGEST_COORDINATE = 131_072;
const MOST_SLIDES = 9000;

/** In the game's order, since a type may have several of the bits. */
export function kindOf(type: number): HitObject["kind"] | undefined {
  if (type & TYPE.circle) return "circle";
  if (type & TYPE.slider) return "slider";
  if (type & TYPE.spinner) return "spinner";
  return type & TYPE.hold ? "hold" : undefined;
}

/** Gives undefined for a line that the game skips. */
export function parseObject(line: string, version: number): HitObject | undefined {
  const fields = new Fields(line);
  const x = fields.number(LARGEST_COORDINATE);
  const y = fields.number(LARGEST_COORDINATE);
  const time = fields.number() + lateBy(version);
  const type = fields.integer();
  const kind = kindOf(type);
  if (!kind) return undefined;
  const object: HitObject = {
    kind,
    x: version < LAZER_VERSION ? Math.trunc(x) : x,
    y: version < LAZER_VERSION ? Math.trunc(y) : y,
    time,
    type,
    sound: fields.integer(),
    end: time,
    sample: "",
    slider: undefined,
  };
  if (kind === "slider") readSlider(object, fields);
  if (kind === "spinner") object.end = fields.number() + lateBy(version);
  object.sample = fields.text() ?? "";
  if (kind === "hold" && object.sample !== "") {
    const colon = object.sample.indexOf(":");
    const end = colon < 0 ? object.sample.length : colon;
    object.end = toNumber(object.sample.slice(0, end)) + lateBy(version);
    object.sample = object.sample.slice(end + 1);
  }
  return Number.isNaN(x + y + time + object.sound + object.end) ? undefined : object;
}

function readSlider(object: HitObject, fields: Fields): void {
  const curve = fields.text() ?? "";
  const count = fields.integer();
  const length = fields.isFinished ? 0 : fields.number(LARGEST_COORDINATE);
  if (!(count <= MOST_SLIDES) || Number.isNaN(length)) object.end = Number.NaN;
  const edges = [fields.text(), fields.text()].filter((edge) => edge !== undefined);
  object.slider = { curve, slides: Math.max(count, 1), pixels: Math.max(length, 0), edges };
}

export function countPoints(curve: string): number {
  let count = 0;
  for (let at = curve.indexOf("|"); at >= 0; at = curve.indexOf("|", at + 1)) count++;
  return count;
}

/** Moves each point of a slider's curve, such as `B|100:40|200:80`. */
export function moveCurve(curve: string, move: (x: number, y: number) => [number, number]): string {
  return curve.replace(/(?<=\|)(-?[\d.]+):(-?[\d.]+)/g, (_, x, y) =>
    move(Number(x), Number(y)).join(":"),
  );
}

/** The middle of a mania column, since its edges round wrongly. */
export const columnX = (lane: number, keys: number) => Math.floor(((lane + 0.5) * 512) / keys);

export const columnAt = (x: number, keys: number) =>
  clamp(Math.floor((x * keys) / 512), 0, keys - 1);
