import type { Bytes, Limits } from "@rhythmkit/chart";
import { checkLimit, resolveLimits, toBytes } from "@rhythmkit/chart/format";
import { concat, ZipWriter } from "./writer.ts";

/**
 * Zips files, keyed by path. The same files always give the same bytes.
 * @throws ChartError for a zip that `openZip` would refuse as past a limit.
 */
export function writeZip(
  files: ReadonlyMap<string, Bytes>,
  options: { limits?: Partial<Limits> } = {},
): Uint8Array<ArrayBuffer> {
  const limits = resolveLimits(options.limits);
  const size = [...files.values()].reduce((sum, bytes) => sum + toBytes(bytes).length, 0);
  checkLimit("zipEntries", files.size, limits);
  checkLimit("zipBytes", size, limits);
  const pieces: Uint8Array[] = [];
  const writer = new ZipWriter((piece) => pieces.push(piece));
  for (const [path, bytes] of files) writer.add(path, bytes);
  writer.finish();
  return concat(pieces);
}
