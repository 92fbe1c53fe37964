import type { ReadOptions } from "../codec.ts";
import { ChartError, printable } from "../error.ts";
import { encodingOf, patchText, type Splice } from "./patch-text.ts";

/** A new value for one place in a JSON file. */
export interface JsonChange {
  /** The keys and indices that lead to it. A last key that is missing is added to its object. */
  path: readonly (string | number)[];
  value: unknown;
  /** Write a whole number as `1.0`, for a game that tells the two apart. */
  decimal?: boolean;
}

/** The changes as a tree, with where each was found. */
interface Place {
  children?: Map<string, Place>;
  /** Only a place that is replaced has its new text. */
  text?: string;
  start?: number;
  end?: number;
  /** Of an object: where a key would be added, and the spacing of its last one. */
  tail?: { at: number; beforeKey?: string; beforeValue?: string };
}

/**
 * Changes values in a JSON file and touches nothing else: not spacing, key order, the spelling of
 * other numbers, comments, line ends or the encoding. It takes one pass, however many changes.
 * @throws ChartError for a path that leads through something that the file does not have.
 */
export function patchJson(
  bytes: Uint8Array,
  changes: readonly JsonChange[],
  options: ReadOptions = {},
): Uint8Array<ArrayBuffer> {
  const isUnicode = encodingOf(bytes, options).startsWith("utf-");
  const root: Place = {};
  for (const { path, value, decimal } of changes) {
    const json = JSON.stringify(value);
    const text = decimal ? json.replace(/^-?\d+(?=e|$)/, "$&.0") : json;
    path.reduce(childOf, root).text = isUnicode ? text : escapeAll(text);
  }
  const plan = (text: string) => {
    locate(text, root);
    return [...splicesOf(root, "")];
  };
  return patchText(bytes, plan, options);
}

function childOf(parent: Place, key: string | number): Place {
  parent.children ??= new Map();
  const child = parent.children.get(String(key)) ?? {};
  parent.children.set(String(key), child);
  return child;
}

const escapeAll = (text: string) =>
  text.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Walks a text that has been parsed before. Of a repeated key the last counts, as in `JSON.parse`. */
function locate(text: string, root: Place): void {
  const tokens = /\/\/.*|\/\*[\s\S]*?\*\/|"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,:"[\]{}/]+|[[\]{}]/g;
  let start = 0;
  const next = (): string => {
    let token = tokens.exec(text);
    while (token?.[0].startsWith("/")) token = tokens.exec(text);
    if (!token)
      throw new ChartError("invalid-json", "Expected valid JSON, got one that ends early");
    start = token.index;
    return token[0];
  };

  const walkObject = (place: Place | undefined) => {
    let tail: Place["tail"] = { at: tokens.lastIndex };
    for (let key = next(); key !== "}"; key = next()) {
      const keyStart = start;
      const first = next();
      const valueStart = start;
      walk(first, place?.children?.get(JSON.parse(key)));
      if (!place?.children) continue;
      const gap = text.slice(tail.at, keyStart);
      const beforeKey: string = gap.slice(gap.trimEnd().length);
      const beforeValue = text.slice(keyStart + key.length, valueStart);
      tail = { at: tokens.lastIndex, beforeKey, beforeValue };
    }
    if (place) place.tail = tail;
  };

  const walk = (first: string, place: Place | undefined) => {
    if (place) place.start = start;
    if (first === "{") walkObject(place);
    if (first === "[") {
      let index = 0;
      for (let item = next(); item !== "]"; item = next()) {
        walk(item, place?.children?.get(String(index)));
        index++;
      }
    }
    if (place) place.end = tokens.lastIndex;
  };
  walk(next(), root);
}

function* splicesOf({ children, text, start, end, tail }: Place, path: string): Generator<Splice> {
  if (text !== undefined) yield { start: start as number, end: end as number, text };
  let comma = tail?.beforeKey === undefined ? "" : ",";
  for (const [key, child] of children ?? []) {
    if (child.start !== undefined) {
      yield* splicesOf(child, `${path}${key}.`);
    } else if (tail && child.text !== undefined) {
      const { at, beforeKey = "", beforeValue = ":" } = tail;
      const entry = `${beforeKey}${JSON.stringify(key)}${beforeValue}${child.text}`;
      yield { start: at, end: at, text: comma + entry };
      comma = ",";
    } else {
      throw new ChartError(
        "invalid-value",
        "The file lacks a value to change",
        printable(path + key),
      );
    }
  }
}
