import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { ChartError, checkLimit, DEFAULT_LIMITS } from "@rhythmkit/chart";
import type { Failure, FileSource } from "@rhythmkit/convert";
import { isSystemError } from "./exit.ts";

/** A folder that was named on the command line, or the folder of files that were. */
export interface Input {
  /** Its paths start with the folder's own name, which some formats take as the song's. */
  source: FileSource;
  /** The named files, for the `only` option of `scanSongs`. Absent for a whole folder. */
  only?: string[];
  /** Turns a path of the source into the path that the user would type. */
  locate(path: string): string;
}

/** A named file's song may use a subfolder, but its folder may be the whole of Downloads. */
const LEVELS_BELOW_A_FILE = 1;

/** Lists what the path arguments hold, without reading any file. */
export function openPaths(paths: string[]): { inputs: Input[]; failures: Failure[] } {
  const inputs: Input[] = [];
  const failures: Failure[] = [];
  const namedByFolder = new Map<string, string[]>();
  for (const path of new Set(paths)) {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) inputs.push(openFolder(path, undefined, failures));
      else if (!stats.isFile())
        throw new ChartError("invalid-input", "Expected a file or a folder");
      else if (namedByFolder.has(dirname(path)))
        namedByFolder.get(dirname(path))?.push(basename(path));
      else namedByFolder.set(dirname(path), [basename(path)]);
    } catch (error) {
      failures.push(failureAt(path, error));
    }
  }
  for (const [folder, names] of namedByFolder) inputs.push(openFolder(folder, names, failures));
  return { inputs, failures };
}

function openFolder(folder: string, named: string[] | undefined, failures: Failure[]): Input {
  const prefix = `${basename(resolve(folder)) || "songs"}/`;
  const locate = (path: string) => join(folder, path.slice(prefix.length));
  const only = named?.map((name) => prefix + name);
  const chosen = new Set(only);
  const paths = new Set(only);
  const root = join(realpathSync(folder), sep);
  const checkInside = (path: string) => {
    if (chosen.has(path) || join(realpathSync(locate(path)), sep).startsWith(root)) return;
    throw new ChartError("unsafe-path", "A link that leads out of the folder is not followed");
  };

  const visit = (path: string, entry: Dirent | undefined, levels: number) => {
    try {
      const target = entry?.isSymbolicLink() ? statSync(locate(path)) : entry;
      if (target?.isFile()) paths.add(path);
      // A linked folder inside this one is listed under its own name.
      else if (entry?.isSymbolicLink()) checkInside(path);
      else if (!entry || (entry.isDirectory() && levels >= 0 && !entry.name.startsWith("."))) {
        for (const child of readdirSync(locate(path), { withFileTypes: true })) {
          visit(`${path}/${child.name}`, child, levels - 1);
        }
      }
    } catch (error) {
      // What cannot be listed beside a named file was not asked for.
      if (!named) failures.push(failureAt(locate(path), error));
    }
  };
  visit(prefix.slice(0, -1), undefined, named ? LEVELS_BELOW_A_FILE : Infinity);

  const load = (path: string) => {
    if (!paths.has(path)) throw new ChartError("missing-file", "No such file or directory");
    asChartError(() => checkInside(path));
    return readFile(locate(path));
  };
  const sizeOf = (path: string) => statSync(locate(path), { throwIfNoEntry: false })?.size ?? 0;
  return { source: { paths: [...paths].sort(), load, sizeOf }, only, locate };
}

/** Reads a whole file, after checking its size. */
export function readFile(path: string): Uint8Array {
  return asChartError(() => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new ChartError("invalid-input", "Expected a file");
    checkLimit("binaryBytes", stats.size, DEFAULT_LIMITS);
    return readFileSync(path);
  });
}

function asChartError<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw isSystemError(error) ? new ChartError("missing-file", describeSystemError(error)) : error;
  }
}

/** Turns bad input or a refusal by the system into a failure. A bug is thrown on. */
export function failureAt(path: string, error: unknown): Failure {
  if (error instanceof ChartError)
    return { path, error: { code: error.code, message: error.message } };
  if (!isSystemError(error)) throw error;
  const code = error.code === "ENOENT" ? "missing-file" : "system-error";
  return { path, error: { code, message: describeSystemError(error) } };
}

/** "Permission denied", without the call and the path that Node adds. */
function describeSystemError({ errno = 0, message }: NodeJS.ErrnoException): string {
  const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
  return reason.charAt(0).toUpperCase() + reason.slice(1);
}
