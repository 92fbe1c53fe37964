import { ChartError, namedFiles } from "@rhythmkit/chart";
import {
  Diagnostics,
  describeValue,
  folderOf,
  reportMissing,
  toBytes,
} from "@rhythmkit/chart/format";
import type { Scan } from "./context.ts";
import { type Draft, readerOptions } from "./folder.ts";
import type { Found } from "./types.ts";

/** Loads the files that a song names into its `assets`, and warns of those that are not there. */
export function attachFiles(scan: Scan, draft: Draft): Found {
  const { song, path, located } = draft;
  const warnings = new Diagnostics();
  warnings.merge(draft.warnings);
  const { tree, limits, options } = scan;
  // Many spellings may lead to one file, which is still loaded only once.
  const loaded = new Map<string, Uint8Array>();
  let bytesLeft = limits.zipBytes;
  for (const name of namedFiles(song)) {
    if (song.assets.has(name)) continue;
    const file = located?.get(name) ?? tree.find(folderOf(path), name);
    if (file === undefined) {
      reportMissing(warnings, name);
      if (tree.isAbove(folderOf(path), name)) {
        const message = "The song names a file above what was opened; open its whole pack";
        warnings.add("file-outside", message, describeValue(name));
      }
      continue;
    }
    scan.used.add(file);
    if (tree.exceeds(file, limits.binaryBytes)) {
      const message = `A file of over ${limits.binaryBytes} bytes was not loaded`;
      warnings.add("file-too-large", message, describeValue(name));
    } else if (!loaded.has(file) && tree.exceeds(file, bytesLeft)) {
      const message = `The song's files past ${limits.zipBytes} bytes in all were not loaded`;
      warnings.add("file-too-large", message, describeValue(name));
    } else if (options.assets !== false) {
      try {
        const bytes = loaded.get(file) ?? toBytes(tree.source.load(file));
        if (!loaded.has(file)) bytesLeft -= bytes.length;
        loaded.set(file, bytes);
        song.assets.set(name, bytes);
      } catch (error) {
        if (!isOutOfReach(error)) throw error;
        warnings.add("unreadable-file", error.message, describeValue(name));
      }
    }
  }
  const found: Found = { song, format: settleSource(scan, draft), path, warnings: warnings.list() };
  if (options.grooveStats && draft.reader.grooveStats) {
    found.grooveStats = draft.reader.grooveStats(draft.files, readerOptions(scan));
  }
  return found;
}

/** Gives the song its format, which in a zip may be another, and its game's rules if it lacks a source. */
function settleSource(
  { isZip, catalogue }: Scan,
  { song, reader: { format, archive } }: Draft,
): string {
  const zipped = isZip ? archive?.format : undefined;
  song.source ??= { format: format.id, ...(format.ruleset && { ruleset: format.ruleset }) };
  if (!catalogue.keepsIds(format)) song.source.defaultId = song.id;
  if (zipped) song.source = { ...song.source, format: zipped.id };
  return (zipped ?? format).id;
}

/** The song is still good without a file that cannot be opened, but not from a damaged zip. */
function isOutOfReach(error: unknown): error is ChartError {
  return error instanceof ChartError && ["missing-file", "unsafe-path"].includes(error.code);
}
