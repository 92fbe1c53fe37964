import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { ChartError, DEFAULT_LIMITS } from "@rhythmkit/chart";
import { checkLimit } from "@rhythmkit/chart/format";
import type { Failure } from "@rhythmkit/convert";
import { isSystemError } from "./exit.ts";

/** A file could not be saved. It costs one song, like a `ChartError`. */
export class SaveError extends Error {
  readonly code: "already-exists" | "replaces-input" | "write-failed";

  constructor(code: SaveError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** Whether `path` is `folder` or lies under it. Both are real paths. */
export function isWithin(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

/** Reads a whole file, after checking its size. */
export function readFile(path: string | Buffer): Uint8Array {
  return asChartError(() => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new ChartError("invalid-input", "Expected a file");
    checkLimit("binaryBytes", stats.size, DEFAULT_LIMITS);
    return readFileSync(path);
  });
}

/** Reads part of a file of any size. */
export function readRange(path: string | Buffer, start: number, end: number): Uint8Array {
  return asChartError(() => {
    const bytes = new Uint8Array(end - start);
    const file = openSync(path, "r");
    try {
      return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
    } finally {
      closeSync(file);
    }
  });
}

/** The system's refusal to open a file becomes an error that costs only that file. */
export function asChartError<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw isSystemError(error) ? new ChartError("missing-file", describeSystemError(error)) : error;
  }
}

/** Turns bad input or a refusal by the system into a failure. A bug is thrown on. */
export function failureAt(path: string, error: unknown): Failure {
  if (error instanceof ChartError || error instanceof SaveError) {
    return { path, error: { code: error.code, message: error.message } };
  }
  if (!isSystemError(error)) throw error;
  const code = error.code === "ENOENT" ? "missing-file" : "system-error";
  return { path, error: { code, message: describeSystemError(error) } };
}

/** "Permission denied", without the call and the path that Node adds. */
export function describeSystemError({ errno = 0, message }: NodeJS.ErrnoException): string {
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
  return reason.charAt(0).toUpperCase() + reason.slice(1);
}
