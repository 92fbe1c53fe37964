import { ChartError } from "@rhythmkit/chart";
import { fileExtension, mediaKind } from "@rhythmkit/chart/format";
import {
  type Failure,
  type FileSource,
  type Found,
  type ScanOptions,
  scanSongs,
} from "@rhythmkit/convert";

/** Archives that packs come in, and that nothing here can open. */
const OTHER_ARCHIVES = ["rar", "7z", "tar", "tgz", "gz", "xz", "bz2", "lzh"];

/** A song among the player's files. It `isLoose` if it lay among those of other songs, in no folder. */
export type Picked = Found & { isLoose: boolean };

/** Finds the songs in whatever was picked or dropped: any mix of files, folders and zips. */
export function* scanPicked(source: FileSource, asked: ScanOptions): Generator<Picked | Failure> {
  const archives = source.paths.filter((path) => OTHER_ARCHIVES.includes(fileExtension(path)));
  for (const path of archives) {
    const message = `A .${fileExtension(path)} cannot be opened here. Unpack it, and add its folder.`;
    yield { path, error: { code: "other-archive", message } };
  }

  const paths = source.paths.filter((path) => !archives.includes(path));
  const outside = paths.filter((path) => !path.includes("/"));
  const loose = holdSeveralSongs({ ...source, paths: outside }, asked);
  // Loose files were each chosen on purpose, so one that is of no use is worth a failure.
  const only = outside.length === paths.length ? paths : undefined;
  for (const item of scanSongs({ ...source, paths }, { ...asked, loose, only })) {
    yield "error" in item ? item : { ...item, isLoose: loose && !item.path.includes("/") };
  }
}

/** Files that were picked together are one song's folder only if they hold one song. */
function holdSeveralSongs(source: FileSource, asked: ScanOptions): boolean {
  if (!source.paths.some(mediaKind)) return false;
  let songs = 0;
  for (const item of scanSongs(source, { ...asked, loose: true, assets: false })) {
    if ("song" in item && !item.path.includes("/")) songs++;
    if (songs > 1) return true;
  }
  return false;
}

/** Any error costs one song and no more. */
export function failureAt(path: string, error: unknown): Failure {
  const code = error instanceof ChartError ? error.code : "unexpected-error";
  return { path, error: { code, message: (error as Error).message } };
}
