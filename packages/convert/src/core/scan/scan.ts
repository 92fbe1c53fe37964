import { type Bytes, ChartError } from "@rhythmkit/chart";
import { decodeText, fileStem, resolveLimits, unexpected } from "@rhythmkit/chart/format";
import { openZip } from "@rhythmkit/zip";
import type { Catalogue } from "../catalogue.ts";
import { checkOrigin } from "../origin.ts";
import { attachFiles } from "./attach.ts";
import type { Scan } from "./context.ts";
import { archiveReaderFor } from "./detect.ts";
import { failureAt } from "./failures.ts";
import { scanFolder } from "./folder.ts";
import type { FileProbe } from "./probe.ts";
import { toSource } from "./source.ts";
import { Tree } from "./tree.ts";
import type { Failure, FileSource, Found, ScanOptions } from "./types.ts";

/** A zip of song zips is a pack. One more level is never an accident. */
const DEEPEST_ZIP = 2;

type Files = FileSource | ReadonlyMap<string, Bytes>;

export function scanSongs(
  catalogue: Catalogue,
  files: Files,
  options: ScanOptions,
): Iterable<Found | Failure> {
  const source = toSource(files);
  checkOptions(options);
  return { [Symbol.iterator]: () => scanSource(catalogue, source, "", options, 0) };
}

export function readSongs(
  catalogue: Catalogue,
  files: Files,
  options: ScanOptions,
): { songs: Found[]; failures: Failure[] } {
  const results = [...scanSongs(catalogue, files, options)];
  return {
    songs: results.filter((result) => "song" in result),
    failures: results.filter((result) => "error" in result),
  };
}

/** A wrong option would otherwise fail once for every file. */
function checkOptions({ limits, encoding, origin, keys }: ScanOptions): void {
  const { lanes } = resolveLimits(limits);
  decodeText(new Uint8Array(1), { encoding });
  checkOrigin(origin);
  if (keys !== undefined && !(Number.isInteger(keys) && keys >= 1 && keys <= lanes)) {
    throw unexpected(`a whole number from 1 to ${lanes}`, keys, "keys", "invalid-option");
  }
}

function* scanSource(
  catalogue: Catalogue,
  source: FileSource,
  rootName: string,
  options: ScanOptions,
  depth: number,
): Generator<Found | Failure> {
  const limits = resolveLimits(options.limits);
  const tree = new Tree(source);
  const scan: Scan = {
    catalogue,
    tree,
    rootName,
    isZip: depth > 0,
    options,
    limits,
    used: new Set(),
  };
  const only = options.only && new Set(options.only);
  const strays: Failure[] = [];
  const openInner = zipOpener(scan, depth);

  for (const [folder, all] of tree.folders) {
    const paths = only ? all.filter((path) => only.has(path)) : all;
    for (const step of scanFolder(scan, folder, paths)) {
      if ("stray" in step) strays.push(step.stray);
      else if ("error" in step) yield step;
      else {
        try {
          if ("zip" in step) yield* openInner(step.zip);
          else yield attachFiles(scan, step);
        } catch (error) {
          yield failureAt("zip" in step ? step.zip.path : step.path, error);
        }
      }
    }
  }
  yield* strays.filter(({ path }) => !scan.used.has(path));
}

/** The zips inside a zip share its limits, so that nesting cannot multiply them. */
function zipOpener({ catalogue, options, limits }: Scan, depth: number) {
  const left = { ...limits };
  return function* (file: FileProbe): Generator<Found | Failure> {
    if (!options.only && !mayHoldSongs(catalogue, file)) return;
    if (depth === DEEPEST_ZIP) {
      const message = `Expected zips nested at most ${DEEPEST_ZIP} deep; unzip the outer one first`;
      throw new ChartError("limit-exceeded", message);
    }
    const nameEncoding =
      options.encoding ?? archiveReaderFor(catalogue, file)?.archive?.nameEncoding;
    const zip = openZip(file.bytes(), { nameEncoding, limits: left });
    if (depth > 0) {
      left.zipEntries -= zip.paths.length;
      left.zipBytes -= zip.paths.reduce((sum, entry) => sum + zip.sizeOf(entry), 0);
    }

    let isEmpty = true;
    const inner = { ...options, only: undefined };
    for (const result of scanSource(catalogue, zip, fileStem(file.path), inner, depth + 1)) {
      isEmpty = false;
      result.path = `${file.path}/${result.path}`;
      if ("song" in result) result.warnings.unshift(...zip.warnings);
      yield result;
    }
    if (isEmpty && (options.only || archiveReaderFor(catalogue, file))) {
      throw new ChartError("wrong-format", "Expected a song in the zip, but it holds no chart");
    }
  };
}

/** Documents and programs are zips too, so one with another name needs an entry that may be a chart. */
function mayHoldSongs(catalogue: Catalogue, file: FileProbe): boolean {
  const isChartName = (path: string) =>
    catalogue.claiming(path).length > 0 || catalogue.promisesZip(path);
  if (isChartName(file.path) || file.extension === "") return true;
  const mayBeChart = (path: string) => isChartName(path) || /\.(json|txt)$/i.test(path);
  return archiveReaderFor(catalogue, file) !== undefined || (file.entries() ?? []).some(mayBeChart);
}
