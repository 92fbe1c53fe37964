import type { Bytes } from "@rhythmkit/chart";
import { toBytes, unexpected } from "@rhythmkit/chart/format";
import type { FileSource } from "./types.ts";

/**
 * Takes files in memory as a source, and checks any other.
 * @throws ChartError for what is neither.
 */
export function toSource(files: FileSource | ReadonlyMap<string, Bytes>): FileSource {
  const loose: Partial<FileSource & ReadonlyMap<string, Bytes>> = Object(files);
  if (loose.paths && typeof loose.load === "function") return files as FileSource;
  if (typeof loose.get !== "function") {
    throw unexpected("a Map of files, or { paths, load }", files, undefined, "invalid-input");
  }
  const map = files as ReadonlyMap<string, Bytes>;
  return { paths: [...map.keys()], load: (path) => toBytes(map.get(path) as Bytes) };
}
