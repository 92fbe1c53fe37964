import { basename } from "node:path";
import { ChartError } from "@rhythmkit/chart";
import { numberedFileName } from "@rhythmkit/chart/format";
import { isJunk } from "@rhythmkit/zip";
import { isWithin } from "./disk.ts";
import { childOf, entriesOf, nameAt, type Place, realPlaceOf, statsOf } from "./places.ts";

export interface ListOptions {
  /** The real place of a folder that is not searched. */
  skip?: Place;
  /** For names that are not UTF-8. */
  nameEncoding?: string;
}

/** Junk, and the folder to `skip`, are not read as part of another folder. */
export function isSearched(place: Place, skip: Place | undefined): boolean {
  return place !== skip && !isJunk(`${basename(place)}/`);
}

/** What is in a folder and `levels` of subfolders, by paths with `/` in them. */
export function listFolder(folder: Place, levels: number, options: ListOptions) {
  const files = new Map<string, Place>();
  const folders = new Map<string, Place>();
  const unlisted = new Map<string, unknown>();
  const attempt = (path: string, action: () => void) => {
    try {
      action();
    } catch (error) {
      unlisted.set(path, error);
    }
  };
  const enter = (place: Place, prefix: string, levelsLeft: number) => {
    for (const { entry, name } of entriesOf(place)) {
      const child = childOf(place, name);
      const wanted = prefix + nameAt(child, options.nameEncoding);
      // Two names that are not UTF-8 may decode alike.
      let path = wanted;
      for (let number = 2; files.has(path) || folders.has(path); number++) {
        path = numberedFileName(wanted, number);
      }
      // A dead link counts as a file, so that it is an error only for a song that needs it.
      const isFile = entry.isSymbolicLink() ? (statsOf(child)?.isFile() ?? true) : entry.isFile();
      if (isFile) files.set(path, child);
      else if (!isSearched(child, options.skip)) continue;
      // A linked folder inside this one is listed under its own name.
      else if (entry.isSymbolicLink()) attempt(path, () => checkInside(child, folder));
      else if (entry.isDirectory()) {
        folders.set(path, child);
        if (levelsLeft > 0) attempt(path, () => enter(child, `${path}/`, levelsLeft - 1));
      }
    }
  };
  attempt("", () => enter(realPlaceOf(folder), "", levels));
  return { files, folders, unlisted };
}

/** @throws ChartError for a link that leads out of `folder`. */
export function checkInside(place: Place, folder: Place): void {
  if (isWithin(realPlaceOf(place), realPlaceOf(folder))) return;
  throw new ChartError("unsafe-path", "A link that leads out of the folder is not followed");
}
