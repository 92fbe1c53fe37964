import {
  type Diagnostics,
  inFile,
  type ReaderOptions,
  resolveLimits,
  type SongFiles,
} from "@rhythmkit/chart/format";
import { openSongFiles, type SongInput, type ZipOptions } from "@rhythmkit/zip";
import { loadJson, loadOthers, loadRequired } from "../files.ts";
import { METADATA_FILE, metadataSchema, OBJECTS_FILE, type PhxmDocument } from "./document.ts";
import { parseObjects } from "./objects.ts";

/**
 * Reads a `.phxm`, or the files of an unpacked one, in its own terms.
 * @throws ChartError naming the file and the place of the first fault.
 */
export function parsePhxm(input: SongInput, options: ZipOptions = {}): PhxmDocument {
  const files = openSongFiles(input, [OBJECTS_FILE], options);
  const map = parseMap(files, { ...options, limits: resolveLimits(options.limits) });
  return { ...map, files: loadOthers(files, [METADATA_FILE, OBJECTS_FILE]) };
}

/** The metadata and the objects, without the media. */
export function parseMap(
  files: SongFiles,
  options: ReaderOptions,
  warnings?: Diagnostics,
): Omit<PhxmDocument, "files"> {
  const metadata = loadJson(files, METADATA_FILE, metadataSchema, options, warnings);
  const bytes = loadRequired(files, OBJECTS_FILE, "binaryBytes");
  return { metadata, ...inFile(OBJECTS_FILE, () => parseObjects(bytes, options.limits)) };
}
