import { join } from "node:path";
import { type Failure, type Found, type ScanOptions, scanSongs } from "@rhythmkit/convert";
import { failureAt } from "./disk.ts";
import { EXIT } from "./exit.ts";
import { openPaths } from "./inputs.ts";
import { printFailure } from "./terminal/print.ts";

/** The flags of every command that reads songs. */
export interface ReadFlags
  extends Pick<ScanOptions, "encoding" | "nameEncoding" | "origin" | "keys"> {
  json?: boolean;
}

type Reading = ReadFlags & { assets?: boolean; grooveStats?: boolean; skip?: string };

/** The flags that are options of a scan. */
export function scanOptionsOf({ encoding, nameEncoding, origin, keys }: ReadFlags): ScanOptions {
  return { encoding, nameEncoding, origin, keys };
}

/** The songs in the path arguments, one at a time, each with the path that the user would type. */
export function* scanPaths(paths: string[], options: Reading): Generator<Found | Failure> {
  const { encoding, nameEncoding = encoding, assets, grooveStats, skip } = options;
  const { inputs, failures } = openPaths(paths, { skip, nameEncoding });
  yield* failures;
  for (const { folder, source, only, locate } of inputs) {
    let isEmpty = true;
    for (const result of scanSongs(source, {
      ...scanOptionsOf(options),
      assets,
      grooveStats,
      only,
    })) {
      isEmpty = false;
      yield { ...result, path: locate(result.path) };
    }
    // A folder that could not be listed has had its failure.
    if (!isEmpty || failures.some(({ path }) => path === join(folder))) continue;
    yield holdsNoSong(folder);
  }
}

export function holdsNoSong(folder: string): Failure {
  const message = "Expected a song in the folder, but it holds no chart";
  return { path: folder, error: { code: "wrong-format", message } };
}

/** Calls `visit` with each song. Gives the failures, which are printed unless the report is JSON. */
export function forEachSong(
  paths: string[],
  flags: Reading,
  visit: (found: Found) => void,
): Failure[] {
  const failures: Failure[] = [];
  const fail = (failure: Failure) => {
    failures.push(failure);
    process.exitCode = EXIT.failed;
    if (!flags.json) printFailure(failure);
  };
  for (const result of scanPaths(paths, flags)) {
    try {
      if ("song" in result) visit(result);
      else fail(result);
    } catch (error) {
      fail(failureAt(result.path, error));
    }
  }
  return failures;
}
