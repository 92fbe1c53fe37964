import type { Origin } from "@rhythmkit/chart";
import { type Failure, type Found, type ScanOptions, scanSongs } from "@rhythmkit/convert";
import { CommandError, EXIT } from "./exit.ts";
import { openPaths } from "./inputs.ts";
import { printFailure } from "./terminal/print.ts";

/** The flags of every command that reads songs. */
export interface ReadFlags {
  encoding?: string;
  origin?: Origin;
  json?: boolean;
}

type Reading = Pick<ScanOptions, "encoding" | "origin" | "assets">;

/** The songs in the path arguments, one at a time, each with the path that the user would type. */
export function* scanPaths(paths: string[], options: Reading): Generator<Found | Failure> {
  const { encoding, origin, assets } = options;
  const { inputs, failures } = openPaths(paths);
  yield* failures;
  for (const { source, only, locate } of inputs) {
    let isEmpty = true;
    for (const result of scanSongs(source, { encoding, origin, assets, only })) {
      isEmpty = false;
      yield { ...result, path: locate(result.path) };
    }
    if (!isEmpty) continue;
    const message = "Expected a song in the folder, but it holds no chart";
    yield { path: locate(""), error: { code: "wrong-format", message } };
  }
}

/** Sets the exit code for a failure, and prints it unless the report is JSON. */
export function reportFailure(failure: Failure, { json }: ReadFlags): void {
  process.exitCode = EXIT.failed;
  if (!json) printFailure(failure);
}

/** Calls `visit` with each song, and gives the files that failed, which are already reported. */
export function forEachSong(
  paths: string[],
  flags: ReadFlags & Reading,
  visit: (found: Found) => void,
): Failure[] {
  const failures: Failure[] = [];
  for (const result of scanPaths(paths, flags)) {
    if ("song" in result) {
      visit(result);
    } else {
      failures.push(result);
      reportFailure(result, flags);
    }
  }
  return failures;
}

/** The one song at a path. */
export function readOneSong(path: string, flags: ReadFlags): Found {
  const [first, second] = scanPaths([path], { ...flags, assets: false });
  const failure = [first, second].find((result) => result && "error" in result);
  if (failure && "error" in failure) {
    throw new CommandError(`${failure.path}: ${failure.error.message}`);
  }
  if (second) {
    throw new CommandError(
      `${path} holds several songs; name one, such as ${first?.path}`,
      EXIT.usage,
    );
  }
  return first as Found;
}
