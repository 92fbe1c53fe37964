import type { Limits } from "@rhythmkit/chart";
import { checkLimit, resolveLimits } from "@rhythmkit/chart/format";
import { type Zippable, zipSync } from "fflate";

/** Deflating these takes long and saves nothing. */
const ALREADY_PACKED = /\.(ogg|ogv|mp3|flac|png|jpe?g|gif|webp|mp4|webm)$/i;

/**
 * Zips files, keyed by path. The same files always give the same bytes.
 * @throws ChartError for a zip that `openZip` would refuse as past a limit.
 */
export function writeZip(
  files: ReadonlyMap<string, Uint8Array>,
  options: { limits?: Partial<Limits> } = {},
): Uint8Array<ArrayBuffer> {
  const limits = resolveLimits(options.limits);
  const size = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  checkLimit("zipEntries", files.size, limits);
  checkLimit("zipBytes", size, limits);
  const entries: Zippable = {};
  for (const [path, bytes] of files) {
    entries[path] = [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 6 }];
  }
  // A zip stores local time, so a fixed local date is the same bytes in every time zone.
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}
