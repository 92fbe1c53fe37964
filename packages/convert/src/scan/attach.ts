import { ChartError, namedFiles } from "@rhythmkit/chart";
import { describeValue, reportMissing } from "@rhythmkit/chart/format";
import { folderOf } from "../names.ts";
import type { Draft, Found, Scan } from "./types.ts";

/** Loads the files that a song names into its `assets`, and warns of those that are not there. */
export function attachFiles(scan: Scan, { song, format, path, warnings, located }: Draft): Found {
  const { tree, limits, options } = scan;
  // Many spellings may lead to one file, which is still loaded only once.
  const loaded = new Map<string, Uint8Array>();
  for (const name of namedFiles(song)) {
    if (song.assets.has(name)) continue;
    const file = located.get(name) ?? tree.find(folderOf(path), name);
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
    } else if (options.assets !== false) {
      try {
        const bytes = loaded.get(file) ?? tree.source.load(file);
        loaded.set(file, bytes);
        song.assets.set(name, bytes);
      } catch (error) {
        if (!isOutOfReach(error)) throw error;
        warnings.add("unreadable-file", error.message, describeValue(name));
      }
    }
  }
  return { song, format, path, warnings: warnings.list() };
}

/** The song is still good without a file that cannot be opened, but not from a damaged zip. */
function isOutOfReach(error: unknown): error is ChartError {
  return error instanceof ChartError && ["missing-file", "unsafe-path"].includes(error.code);
}
