import type { Bytes, ReadOptions } from "../codec.ts";
import type { Diagnostics } from "../diagnostics.ts";
import { ChartError, printable } from "../error.ts";
import { resolveLimits } from "../limits.ts";
import { checkShape, parseJson, type Schema } from "./json.ts";
import { decodeText } from "./text.ts";

/** For a song of several files: runs `action`, and puts the file's name in any error's place. */
export function inFile<Result>(name: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    const { code, message, where } = error;
    const bare = where ? message.slice(0, -` (at ${where})`.length) : message;
    throw new ChartError(code, bare, where ? `${printable(name)}, ${where}` : printable(name));
  }
}

/** Decodes and parses a JSON file, and checks it against a schema. Unknown keys stay. */
export function parseJsonFile<Value>(
  bytes: Bytes,
  schema: Schema<Value>,
  options: ReadOptions,
  warnings?: Diagnostics,
): Value {
  const text = decodeText(bytes, options, warnings);
  return checkShape(schema, parseJson(text, resolveLimits(options.limits)));
}
