import type { FileSource } from "../scan/types.ts";

/** A source as it would be with other contents in some files. The map is asked at each use. */
export function overlay(
  source: FileSource,
  contents: ReadonlyMap<string, Uint8Array>,
  paths = source.paths,
): FileSource {
  return {
    paths,
    load: (path) => contents.get(path) ?? source.load(path),
    sizeOf: (path) => contents.get(path)?.length ?? source.sizeOf?.(path) ?? 0,
    slice: (path, start, end) =>
      contents.get(path)?.subarray(start, end) ?? source.slice?.(path, start, end),
  };
}

export function isSameFile(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  // Several times as fast as `every`, which shows on a pack of files with their audio inside.
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
