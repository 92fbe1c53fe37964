import { type Bytes, ChartError, type ReadOptions } from "@rhythmkit/chart";
import {
  type Diagnostics,
  decodeText,
  isJsonObject,
  type JsonObject,
  parseJson,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";

export type Input = Bytes | string;

/** Parses any of the game's JSON files, each of which is one object. */
export function parseObject(
  input: Input,
  options: ReadOptions,
  warnings?: Diagnostics,
): JsonObject {
  let text = decodeText(input, options, warnings);
  if (/^\s*(\/[/*]|#)/.test(text)) {
    const message = "Expected { at the start, got a comment; JSON has none, so remove it";
    throw new ChartError("invalid-json", message, "line 1");
  }
  // The original game saved its charts with NULs after them, and cut these off when loading.
  const end = /^\s*\{/.test(text) ? text.lastIndexOf("}") + 1 : 0;
  if (end > 0 && /\S/.test(text.slice(end))) {
    warnings?.add("trailing-data", `${text.length - end} characters after the last } were skipped`);
    text = text.slice(0, end);
  }
  const root = parseJson(text, resolveLimits(options.limits));
  if (isJsonObject(root)) return root;
  throw unexpected("a Friday Night Funkin' file, which is an object", root, "", "wrong-format");
}

/** The song object, whether or not the file wraps it. */
export const unwrap = (root: JsonObject) => (isJsonObject(root.song) ? root.song : root);

/** Gives undefined in place of a `ChartError`. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof ChartError) return undefined;
    throw error;
  }
}
