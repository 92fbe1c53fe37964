import { type Bytes, ChartError } from "@rhythmkit/chart";
import { decodeText, fileStem, resolveLimits, unexpected } from "@rhythmkit/chart/format";
import { openZip, unpackedLimit } from "@rhythmkit/zip";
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
  return {
    [Symbol.iterator]: () => scanSource(catalogue, source, options, { rootName: "", depth: 0 }),
  };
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
export function checkOptions(options: ScanOptions): void {
  const { limits, encoding, fallbackEncoding, nameEncoding, origin, keys } = options;
  const { lanes } = resolveLimits(limits);
  decodeText(new Uint8Array(1), { encoding });
  checkEncoding(fallbackEncoding, "fallbackEncoding");
  checkEncoding(nameEncoding, "nameEncoding");
  checkOrigin(origin);
  if (keys !== undefined && !(Number.isInteger(keys) && keys >= 1 && keys <= lanes)) {
    throw unexpected(`a whole number from 1 to ${lanes}`, keys, "keys", "invalid-option");
  }
}

function checkEncoding(encoding: string | undefined, option: string): void {
  try {
    decodeText(new Uint8Array(1), { encoding });
  } catch {
    const expected = "a known encoding, for example shift_jis";
    throw unexpected(expected, encoding, option, "invalid-option");
  }
}

/** Where a source is. `zipBytes` is what the zips in it may unpack to. */
interface Nesting {
  rootName: string;
  depth: number;
  zipBytes?: number;
}

function* scanSource(
  catalogue: Catalogue,
  source: FileSource,
  options: ScanOptions,
  { rootName, depth, zipBytes }: Nesting,
): Generator<Found | Failure> {
  const limits = resolveLimits(options.limits);
  const scan: Scan = {
    catalogue,
    tree: new Tree(source),
    rootName,
    isZip: depth > 0,
    options,
    limits,
    zipLimits: { ...limits, zipBytes: zipBytes ?? limits.zipBytes },
    used: new Set(),
  };
  const only = options.only && new Set(options.only);
  const strays: Failure[] = [];

  for (const [folder, all] of scan.tree.folders) {
    const paths = only ? all.filter((path) => only.has(path)) : all;
    for (const step of scanFolder(scan, folder, paths)) {
      if ("stray" in step) strays.push(step.stray);
      else if ("error" in step) yield step;
      else {
        try {
          if ("zip" in step) yield* scanZip(scan, step.zip, depth);
          else yield attachFiles(scan, step);
        } catch (error) {
          yield failureAt("zip" in step ? step.zip.path : step.path, error);
        }
      }
    }
  }
  yield* strays.filter(({ path }) => !scan.used.has(path));
}

function* scanZip(scan: Scan, file: FileProbe, depth: number): Generator<Found | Failure> {
  const { catalogue, options, limits, zipLimits } = scan;
  if (!options.only && !mayHoldSongs(catalogue, file)) return;
  if (depth === DEEPEST_ZIP) {
    const message = `Expected zips nested at most ${DEEPEST_ZIP} deep; unzip the outer one first`;
    throw new ChartError("limit-exceeded", message);
  }
  const archive = archiveReaderFor(catalogue, file)?.archive;
  const input = file.zipInput();
  const zip = openZip(input, {
    nameEncoding: options.nameEncoding ?? options.encoding,
    fallbackNameEncoding: options.fallbackEncoding ?? archive?.nameEncoding,
    limits: zipLimits,
  });
  // The zips inside a zip share its limits, so that nesting cannot multiply them.
  if (depth > 0) {
    const unpacked = zip.paths.reduce((sum, entry) => sum + zip.sizeOf(entry), 0);
    zipLimits.zipEntries -= zip.paths.length;
    zipLimits.zipBytes = Math.max(zipLimits.zipBytes - unpacked, 0);
  }

  let isEmpty = true;
  const zipBytes = unpackedLimit("size" in input ? input.size : input.length, limits);
  const nesting = { rootName: fileStem(file.path), depth: depth + 1, zipBytes };
  for (const result of scanSource(catalogue, zip, { ...options, only: undefined }, nesting)) {
    isEmpty = false;
    result.path = `${file.path}/${result.path}`;
    if ("song" in result) result.warnings.unshift(...zip.warnings);
    yield result;
  }
  if (isEmpty && (options.only || archive)) {
    throw new ChartError("wrong-format", "Expected a song in the zip, but it holds no chart");
  }
}

/** Documents and programs are zips too, so one with another name needs an entry that may be a chart. */
export function mayHoldSongs(catalogue: Catalogue, file: FileProbe): boolean {
  const isChartName = (path: string) =>
    catalogue.claiming(path).length > 0 || catalogue.promisesZip(path);
  if (isChartName(file.path) || file.extension === "") return true;
  const mayBeChart = (path: string) => isChartName(path) || /\.(json|txt)$/i.test(path);
  return archiveReaderFor(catalogue, file) !== undefined || (file.entries() ?? []).some(mayBeChart);
}
