import { ChartError, printable, unexpected } from "../error.ts";
import { checkLimit, DEFAULT_LIMITS, type Limits } from "../limits.ts";
import { lineAt } from "./text.ts";

/** A JSON object whose values have not been checked. */
export type JsonObject = Record<string, unknown>;

/** Tells an object from an array, null or a primitive. */
export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Copies the entries whose keys are not in `known`, or gives undefined when there are none. */
export function unknownEntries(object: object, known: ReadonlySet<string>): JsonObject | undefined {
  for (const key in object) {
    // fromEntries defines keys, where assignment would let "__proto__" set the prototype.
    if (!known.has(key))
      return Object.fromEntries(Object.entries(object).filter(([k]) => !known.has(k)));
  }
  return undefined;
}

/** `JSON.parse` with limits on nesting and on what is allocated, and with a `ChartError` for its failures. */
export function parseJson(text: string, limits: Limits): unknown {
  // Each value takes two characters or more.
  const isShort = text.length <= 2 * mostContainers(limits);
  if (!(isShort && isShallow(text, limits.jsonDepth))) checkStructure(text, limits);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === "")
      throw new ChartError("invalid-json", "Expected JSON, got an empty file");
    const reason = printable((error as Error).message);
    const position = /at position (\d+)/.exec(reason)?.[1];
    const where = position && lineAt(text, Number(position));
    throw new ChartError("invalid-json", `Expected valid JSON: ${reason}`, where);
  }
}

/** Objects and arrays cost the most memory. There is room for one to a note, and for a song's other lists. */
const mostContainers = ({ notes }: Limits) => Math.max(notes, DEFAULT_LIMITS.notes) * 1.25;

const VALUES_TO_A_CONTAINER = 5;

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

/**
 * Only an array, or an object that is another's value, adds to the depth, and each by at most two
 * levels. A text with few of those cannot be deep, which is far quicker to see than its true depth.
 */
function isShallow(text: string, depth: number): boolean {
  const deepener = /\[|:\s*\{/g;
  for (let deepest = 1; deepest <= depth; deepest += 2) if (!deepener.test(text)) return true;
  return false;
}

function checkStructure(text: string, limits: Limits): void {
  const { length } = text;
  let depth = 0;
  let containers = 0;
  let commas = 0;
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      for (at++; at < length; at++) {
        const inner = text.charCodeAt(at);
        if (inner === QUOTE) break;
        if (inner === BACKSLASH) at++;
      }
    } else if (code === COMMA) {
      commas++;
    } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      containers++;
      if (++depth > limits.jsonDepth) checkLimit("jsonDepth", depth, limits, lineAt(text, at));
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      depth--;
    }
  }
  checkCount(containers, mostContainers(limits), "JSON objects and arrays");
  checkCount(commas + 1, mostContainers(limits) * VALUES_TO_A_CONTAINER, "JSON values");
}

function checkCount(count: number, most: number, what: string): void {
  if (count > most) throw unexpected(`at most ${most} ${what}`, count, undefined, "limit-exceeded");
}

/** The part of a zod schema that `checkShape` uses. */
export interface Schema<Value> {
  safeParse(value: unknown):
    | { success: true; data: Value }
    | {
        success: false;
        error: { issues: { path: PropertyKey[]; message: string; expected?: string }[] };
      };
}

/**
 * Checks a value against a schema and returns that same value, so that unknown keys and their order
 * are untouched. A schema's custom message should finish the phrase "Expected …".
 */
export function checkShape<Value>(schema: Schema<Value>, value: unknown, where = ""): Value {
  const result = schema.safeParse(value);
  const issue = result.success ? undefined : result.error.issues[0];
  if (!issue) return value as Value;

  let actual = value;
  let path = where;
  for (const key of issue.path) {
    actual = (actual as Record<PropertyKey, unknown> | undefined)?.[key];
    path += typeof key === "number" ? `[${key}]` : `${path && "."}${printable(String(key))}`;
  }
  // zod's own messages start with a capital, and vary with the locale that the host program loaded.
  const isCustom = /^[^A-Z]/.test(issue.message);
  const type = issue.expected ?? "different value";
  const expected = isCustom ? issue.message : `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
  throw unexpected(expected, actual, path || "the top level");
}
