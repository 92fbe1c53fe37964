import {
  checkLimit,
  describeValue,
  resolveLimits,
  type Song,
  type WriteOptions,
  type WriteResult,
} from "@rhythmkit/chart";
import { type Zippable, zipSync } from "fflate";
import { writeMapFolder } from "../write-folder.ts";
import { MAP_FILE } from "./layout.ts";

/** Deflating these takes long and saves nothing. */
const ALREADY_PACKED = /\.(ogg|ogv|mp3|flac|png|jpe?g|gif|webp|mp4|webm)$/i;

/**
 * Writes a song zip: `map.json` and `song.assets`, all at the root, where the game looks. The same
 * song always gives the same bytes.
 * @throws ChartError for a lane chart, or for a song past a limit.
 */
export function writeMapZip(song: Song, options: WriteOptions = {}): WriteResult {
  const { files, losses } = writeMapFolder(song, options);
  return { bytes: pack(files, options), losses };
}

function pack(files: Map<string, Uint8Array>, options: WriteOptions): Uint8Array {
  const limits = resolveLimits(options.limits);
  const size = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  checkLimit("zipEntries", files.size, limits);
  checkLimit("zipBytes", size, limits);
  for (const [name, { length }] of files) {
    checkLimit(
      name === MAP_FILE ? "textBytes" : "binaryBytes",
      length,
      limits,
      describeValue(name),
    );
  }
  const entries: Zippable = Object.fromEntries(
    [...files].map(([name, bytes]) => [
      name,
      [bytes, { level: ALREADY_PACKED.test(name) ? 0 : 6 }],
    ]),
  );
  // A zip stores local time, so a fixed local date is the same bytes in every time zone.
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}
