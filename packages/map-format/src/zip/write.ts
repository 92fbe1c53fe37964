import type { Song, WriteOptions, WrittenFile } from "@rhythmkit/chart";
import { checkLimit, describeValue, resolveLimits } from "@rhythmkit/chart/format";
import { writeZip } from "@rhythmkit/zip";
import { writeMapFolder } from "../write-folder.ts";
import { MAP_FILE } from "./layout.ts";

/**
 * Writes a song zip: `map.json` and `song.assets`, all at the root, where the game looks. The same
 * song always gives the same bytes.
 * @throws ChartError for a lane chart, or for a song past a limit.
 */
export function writeMapZip(song: Song, options: WriteOptions = {}): WrittenFile {
  const { files, losses } = writeMapFolder(song, options);
  const limits = resolveLimits(options.limits);
  for (const [name, { length }] of files) {
    checkLimit(
      name === MAP_FILE ? "textBytes" : "binaryBytes",
      length,
      limits,
      describeValue(name),
    );
  }
  return { bytes: writeZip(files, { limits }), losses };
}
