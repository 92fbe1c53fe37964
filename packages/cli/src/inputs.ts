import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ChartError } from "@rhythmkit/chart";
import type { Failure } from "@rhythmkit/convert";
import { failureAt } from "./disk.ts";
import { isSearched, openFolder } from "./folder-source.ts";

interface Argument {
  path: string;
  isFolder: boolean;
}

/**
 * Lists what the path arguments hold, without reading any file. `skip` is the real path of a folder
 * that is not searched, so that a run never takes an earlier run's output for input.
 */
export function openPaths(paths: string[], skip?: string) {
  const failures: Failure[] = [];
  // Files of one folder are opened together, in the place of the first.
  const folders: { folder: string; named?: string[] }[] = [];
  const namedByFolder = new Map<string, string[]>();
  for (const { path, isFolder } of distinctArguments(paths, skip, failures)) {
    if (isFolder) {
      folders.push({ folder: path });
      continue;
    }
    const folder = dirname(path);
    const named = namedByFolder.get(folder) ?? [];
    if (named.length === 0) folders.push({ folder, named });
    named.push(basename(path));
    namedByFolder.set(folder, named);
  }
  const inputs = folders.map(({ folder, named }) =>
    openFolder(folder, named ? { named } : { skip }, failures),
  );
  return { inputs, failures };
}

/** Leaves out a path that was given twice, or that searching another will reach. */
function distinctArguments(paths: string[], skip: string | undefined, failures: Failure[]) {
  const byPlace = new Map<string, Argument>();
  for (const path of new Set(paths)) {
    try {
      const stats = statSync(path);
      const isFolder = stats.isDirectory();
      if (!isFolder && !stats.isFile()) {
        throw new ChartError("invalid-input", "Expected a file or a folder");
      }
      const place = isFolder
        ? realpathSync(path)
        : join(realpathSync(dirname(path)), basename(path));
      if (!byPlace.has(place)) byPlace.set(place, { path, isFolder });
    } catch (error) {
      failures.push(failureAt(path, error));
    }
  }
  const isReached = (place: string): boolean =>
    place !== dirname(place) &&
    isSearched(place, skip) &&
    (byPlace.has(dirname(place)) || isReached(dirname(place)));
  return [...byPlace].filter(([place]) => !isReached(place)).map(([, argument]) => argument);
}
