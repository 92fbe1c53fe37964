import {
  type FolderReadResult,
  fileExtension,
  mediaKind,
  type Probe,
  type Probes,
  type ReaderOptions,
  type SongReader,
} from "@rhythmkit/chart/format";
import type { Scan } from "./context.ts";
import { readerFor } from "./detect.ts";
import { failureAt, notAChart } from "./failures.ts";
import { Listing } from "./listing.ts";
import { FileProbe } from "./probe.ts";
import type { Failure } from "./types.ts";

/** A song that has been read, before its files are loaded. */
export interface Draft extends FolderReadResult {
  reader: SongReader;
  files: Probes;
  folder: Listing;
  /** The first of `files` that was read. */
  path: string;
  /** The first of them that failed. */
  unread?: Probe;
}

/** A stray is a picked file that is no chart: a failure, unless some song has a use for it. */
export type Step = Draft | Failure | { zip: FileProbe } | { stray: Failure };

/** Editors' backups and other files that look like charts, or quote them, but are not played. */
const NOT_PLAYED = /(~|\.(old|bak|orig|tmp|ats|edit|md|html|lua|xml|[jt]s|py))$/i;

/** Files that wait for their group stay loaded up to this size in all, and are loaded again past it. */
const MOST_WAITING_BYTES = 33_554_432;

/** Reads the songs among some files of one folder. */
export function* scanFolder(scan: Scan, folderPath: string, paths: string[]): Generator<Step> {
  const folder = new Listing(scan, folderPath);
  const waiting = new Map<SongReader, FileProbe[]>();
  let waitingBytes = 0;
  for (const path of inReadingOrder(scan, paths)) {
    const file = probeAt(scan, path);
    try {
      if (!isWorthOpening(scan, file, folder)) continue;
      const reader = readerFor(scan.catalogue, file);
      if (!reader) yield* unclaimed(scan, file);
      else if (!reader.group) yield* readGroup(scan, reader, [file], folder);
      else {
        const files = waiting.get(reader) ?? [];
        waiting.set(reader, files);
        files.push(file);
        waitingBytes += file.bytes().length;
        if (waitingBytes > MOST_WAITING_BYTES) file.forget();
      }
    } catch (error) {
      yield failureAt(path, error);
    }
  }
  for (const [reader, files] of waiting) yield* readGroups(scan, reader, files, folder);
}

function probeAt(scan: Scan, path: string): FileProbe {
  const { tree, limits, zipLimits } = scan;
  const load = () => tree.load(path, limitFor(scan, path), limits);
  return new FileProbe(path, { load, ranged: () => tree.ranged(path), limits: zipLimits });
}

/** What every reader is told. */
export function readerOptions({
  options: { encoding, fallbackEncoding, origin, keys, assets },
  limits,
}: Scan): ReaderOptions {
  return { encoding, fallbackEncoding, origin, keys, assets, limits };
}

/** Files that a reader may skip go last, so that what supersedes them is known by then. */
function inReadingOrder({ catalogue }: Scan, paths: string[]): string[] {
  const rank = (path: string) => {
    const skipping = catalogue.claiming(path).find((reader) => reader.skips);
    return skipping ? catalogue.readers.indexOf(skipping) : -1;
  };
  const ranked = paths.map((path) => ({ path, rank: rank(path) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ path }) => path);
}

function isWorthOpening(
  { catalogue, tree, options, limits }: Scan,
  file: FileProbe,
  folder: Listing,
): boolean {
  const { path, extension } = file;
  const claiming = catalogue.claiming(path);
  if (claiming.length > 0) return !claiming.some((reader) => reader.skips?.(file, folder));
  if (options.only || catalogue.promisesZip(path) || extension === "json") return true;
  return !mediaKind(path) && !NOT_PLAYED.test(path) && !tree.exceeds(path, limits.textBytes);
}

function limitFor({ catalogue }: Scan, path: string): "textBytes" | "binaryBytes" {
  const [reader] = catalogue.claiming(path);
  const isText = reader ? !reader.binary : fileExtension(path) === "json";
  return isText ? "textBytes" : "binaryBytes";
}

/** What becomes of a file that no reader takes. */
function* unclaimed({ catalogue, options }: Scan, file: FileProbe): Generator<Step> {
  const isPromised = catalogue.claiming(file.path).length > 0 || catalogue.promisesZip(file.path);
  if (file.isZip()) yield { zip: file };
  else if (isPromised) yield notAChart(catalogue, file);
  else if (options.only) yield { stray: notAChart(catalogue, file) };
}

function* readGroups(
  scan: Scan,
  reader: SongReader,
  files: FileProbe[],
  folder: Listing,
): Generator<Step> {
  let groups: Probes[];
  try {
    const all = reader.group?.(files, folder, readerOptions(scan)) ?? [];
    groups = all.filter((group): group is Probes => group.length > 0);
  } catch (error) {
    for (const { path } of files) yield failureAt(path, error);
    return;
  }
  yield* folder.failures.splice(0);
  const grouped = new Set(groups.flat());
  for (const file of files) {
    if (scan.options.only && !grouped.has(file)) yield { stray: notAChart(scan.catalogue, file) };
  }
  for (const group of groups) {
    yield* readGroup(scan, reader, group, folder);
    for (const file of group) if (file instanceof FileProbe) file.forget();
  }
}

function* readGroup(
  scan: Scan,
  reader: SongReader,
  files: Probes,
  folder: Listing,
): Generator<Step> {
  let result: FolderReadResult | undefined;
  try {
    result = reader.read(files, folder, readerOptions(scan));
  } catch (error) {
    folder.fail(files[0], error);
  }
  const failures = folder.failures.splice(0);
  yield* failures;
  if (!result) return;
  const failed = new Set(failures.map(({ path }) => path));
  const { path } = files.find((file) => !failed.has(file.path)) ?? files[0];
  const unread = files.find((file) => failed.has(file.path));
  yield { ...result, reader, files, folder, path, unread };
}
