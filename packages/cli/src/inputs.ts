import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { ChartError } from "@rhythmkit/chart";
import type { Failure } from "@rhythmkit/convert";
import { failureAt } from "./disk.ts";
import { type NamedFolder, openFolder } from "./folder-source.ts";
import { isSearched } from "./list-folder.ts";
import {
  bytesOf,
  childOf,
  type Place,
  parentOf,
  placeOf,
  placesNamed,
  realPlaceOf,
} from "./places.ts";

interface Argument {
  path: string;
  place: Place;
  isFolder: boolean;
}

/**
 * Lists what the path arguments hold, without reading any file. `skip` is the real path of a folder
 * that is not searched, so that a run never takes an earlier run's output for input.
 */
export function openPaths(paths: string[], options: { skip?: string; nameEncoding?: string } = {}) {
  const { nameEncoding } = options;
  const skip = options.skip === undefined ? undefined : placeOf(options.skip);
  const failures: Failure[] = [];
  // Files of one folder are opened together, in the place of the first.
  const folders: NamedFolder[] = [];
  const namedByFolder = new Map<Place, Place[]>();
  for (const { path, place, isFolder } of distinctArguments(paths, skip, failures)) {
    if (isFolder) {
      folders.push({ folder: path, place });
      continue;
    }
    const named = namedByFolder.get(parentOf(place)) ?? [];
    if (named.length === 0) folders.push({ folder: dirname(path), place: parentOf(place), named });
    named.push(place);
    namedByFolder.set(parentOf(place), named);
  }
  const inputs = folders.map((folder) =>
    openFolder(folder, { nameEncoding, skip: folder.named ? undefined : skip }, failures),
  );
  return { inputs, failures };
}

/** Leaves out a path that was given twice, or that searching another will reach. */
function distinctArguments(paths: string[], skip: Place | undefined, failures: Failure[]) {
  const byRealPlace = new Map<Place, Argument>();
  for (const path of new Set(paths)) {
    try {
      for (const place of placesNamed(path)) {
        const stats = statSync(bytesOf(place));
        const isFolder = stats.isDirectory();
        if (!isFolder && !stats.isFile()) {
          throw new ChartError("invalid-input", "Expected a file or a folder");
        }
        const real = isFolder
          ? realPlaceOf(place)
          : childOf(realPlaceOf(parentOf(place)), basename(place));
        if (!byRealPlace.has(real)) byRealPlace.set(real, { path, place, isFolder });
      }
    } catch (error) {
      failures.push(failureAt(path, error));
    }
  }
  const isReached = (place: Place): boolean =>
    place !== parentOf(place) &&
    isSearched(place, skip) &&
    (byRealPlace.has(parentOf(place)) || isReached(parentOf(place)));
  return [...byRealPlace].filter(([place]) => !isReached(place)).map(([, argument]) => argument);
}
