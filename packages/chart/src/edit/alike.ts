import { isJsonObject, type JsonObject } from "../format/json.ts";

const NOISE = 1e-9;

/** They follow from a note's time and the timing, and a note in a warp cannot get its own back. */
const DERIVED_KEYS = new Set(["beat", "endBeat"]);

/** Whether two pieces of the model differ only by rounding, and by the order within chords. */
export function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) < NOISE;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && areListsAlike(a, b);
  return isPlain(a) && isPlain(b) && areObjectsAlike(a, b);
}

function isPlain(value: unknown): value is JsonObject {
  return isJsonObject(value) && Object.getPrototypeOf(value) === Object.prototype;
}

const isNote = (value: unknown): value is { time: number } =>
  isJsonObject(value) && "time" in value && "duration" in value;

function areObjectsAlike(a: JsonObject, b: JsonObject): boolean {
  const skipsDerived = isNote(a);
  const matches = (key: string) =>
    (skipsDerived && DERIVED_KEYS.has(key)) || isAlike(a[key], b[key]);
  for (const key in a) if (!matches(key)) return false;
  for (const key in b) if (!(key in a) && !matches(key)) return false;
  return true;
}

/** More notes than this at one time are no chord, and searching them would take quadratic time. */
const LARGEST_CHORD = 64;

function areListsAlike(a: unknown[], b: unknown[]): boolean {
  const rest = [...b];
  return a.every((item, index) => {
    if (isAlike(item, rest[index])) return true;
    if (!isNote(item)) return false;
    const nearby = rest.slice(index, index + LARGEST_CHORD);
    const distance = nearby.findIndex((other) => isAlike(item, other));
    if (distance < 0) return false;
    rest[index + distance] = rest[index];
    return true;
  });
}
