import { type Bytes, ChartError, namedFiles, type ReadResult } from "@rhythmkit/chart";
import {
  baseName,
  checkLimit,
  Diagnostics,
  describeValue,
  fileStem,
  folderOf,
  foldName,
  type ReaderOptions,
  reportMissing,
  resolveLimits,
  type SongFiles,
  toBytes,
} from "@rhythmkit/chart/format";
import { isJunk } from "./junk.ts";
import { openZip, type ZipOptions, type ZipSource } from "./open.ts";

/** A song of several files: a zip of them, or the files by path. */
export type SongInput = Bytes | ReadonlyMap<string, Bytes>;

/**
 * Gives the files beside the one with any of `mainNames` that is nearest the root, as a scan would.
 * @throws ChartError for a faulty zip, or one without that file.
 */
export function openSongFiles(
  input: SongInput,
  mainNames: readonly string[],
  options: ZipOptions,
  warnings = new Diagnostics(),
): SongFiles {
  const source =
    "get" in Object(input)
      ? mapSource(input as Map<string, Bytes>)
      : openZip(input as Bytes, options);
  warnings.merge(source.warnings);
  const limits = resolveLimits(options.limits);
  const paths = source.paths.filter((path) => !isJunk(path));
  const mains = paths.filter((path) =>
    mainNames.some((name) => foldName(name) === foldName(baseName(path))),
  );
  const [folder, ...others] = [...new Set(mains.map(folderOf))].sort((a, b) => a.length - b.length);
  if (folder === undefined) {
    throw new ChartError(
      "missing-file",
      `Expected a file called ${mainNames[0]}, but there is none`,
    );
  }
  const message =
    "There are more songs than this one; scanSongs from @rhythmkit/convert reads them all";
  warnings.add("songs-skipped", message, undefined, others.length);

  const names = paths.filter((path) => folderOf(path) === folder).map(baseName);
  const [exact, folded] = [new Set(paths), new Map(paths.map((path) => [foldName(path), path]))];
  return {
    name: baseName(folder.slice(0, -1)) || fileStem(options.fileName ?? ""),
    matching: (pattern) => names.filter((name) => pattern.test(name)),
    find: (name) =>
      exact.has(folder + name) ? folder + name : folded.get(foldName(folder + name)),
    load(path, limit = "textBytes") {
      if (path === undefined) return undefined;
      checkLimit(limit, source.sizeOf(path), limits, describeValue(path));
      return source.load(path);
    },
    fail(_file, error) {
      throw error;
    },
  };
}

/** Reads one song with the function that a scan would use, and loads the files that it names. */
export function readSongFiles(
  input: SongInput,
  mainNames: readonly string[],
  options: ZipOptions,
  read: (files: SongFiles, options: ReaderOptions) => ReadResult,
): ReadResult {
  const warnings = new Diagnostics();
  const files = openSongFiles(input, mainNames, options, warnings);
  const { song, warnings: own } = read(files, {
    ...options,
    limits: resolveLimits(options.limits),
  });
  warnings.merge(own);
  for (const name of namedFiles(song)) {
    const bytes = files.load(files.find(name), "binaryBytes");
    if (bytes) song.assets.set(name, bytes);
    else reportMissing(warnings, name);
  }
  return { song, warnings: warnings.list() };
}

function mapSource(files: ReadonlyMap<string, Bytes>): ZipSource {
  const load = (path: string) => toBytes(files.get(path) as Bytes);
  return { paths: [...files.keys()], load, sizeOf: (path) => load(path).length, warnings: [] };
}
