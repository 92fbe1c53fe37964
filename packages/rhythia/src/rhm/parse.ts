import { resolveLimits } from "@rhythmkit/chart/format";
import { openSongFiles, type SongInput, type ZipOptions } from "@rhythmkit/zip";
import { loadJson, loadOthers } from "../files.ts";
import { MAP_FILE, mapSchema, type RhmDocument } from "./document.ts";

/**
 * Reads an `.rhm` in its own terms.
 * @throws ChartError naming the file and the place of the first fault.
 */
export function parseRhm(input: SongInput, options: ZipOptions = {}): RhmDocument {
  const files = openSongFiles(input, [MAP_FILE], options);
  const map = loadJson(files, MAP_FILE, mapSchema, {
    ...options,
    limits: resolveLimits(options.limits),
  });
  return { map, files: loadOthers(files, [MAP_FILE]) };
}
