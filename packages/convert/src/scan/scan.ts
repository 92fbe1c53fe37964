import { ChartError } from "@rhythmkit/chart";
import { decodeText, fileStem, resolveLimits } from "@rhythmkit/chart/format";
import { openZip } from "@rhythmkit/map-format";
import { checkOrigin } from "../origin.ts";
import { attachFiles } from "./attach.ts";
import { failureAt } from "./failures.ts";
import { scanFolder } from "./folder.ts";
import { Tree } from "./tree.ts";
import type { Failure, FileSource, Found, Scan, ScanOptions } from "./types.ts";

/** A zip of song zips is a pack. One more level is never an accident. */
const DEEPEST_ZIP = 2;

/**
 * Finds the songs in loose files, song folders, packs and zips, with the files that each names.
 * Only one song is in memory at a time. A broken song is a `Failure` and never stops the others, and
 * files that are not charts are passed over.
 * @throws ChartError only for an invalid option.
 */
export function scanSongs(
  source: FileSource,
  options: ScanOptions = {},
): Iterable<Found | Failure> {
  checkOptions(options);
  return { [Symbol.iterator]: () => scanSource(source, "", options, 0) };
}

/** `scanSongs` for files that are already in memory, with its results collected. */
export function readSongs(
  files: ReadonlyMap<string, Uint8Array>,
  options: ScanOptions = {},
): { songs: Found[]; failures: Failure[] } {
  const source = {
    paths: [...files.keys()],
    load: (path: string) => files.get(path) as Uint8Array,
  };
  const results = [...scanSongs(source, options)];
  return {
    songs: results.filter((result) => "song" in result),
    failures: results.filter((result) => "error" in result),
  };
}

/** A wrong option would otherwise fail once for every file. */
function checkOptions({ limits, encoding, origin }: ScanOptions): void {
  resolveLimits(limits);
  decodeText(new Uint8Array(1), { encoding });
  checkOrigin(origin);
}

function* scanSource(
  source: FileSource,
  rootName: string,
  options: ScanOptions,
  depth: number,
): Generator<Found | Failure> {
  const limits = resolveLimits(options.limits);
  const scan: Scan = { tree: new Tree(source, rootName), options, limits, used: new Set() };
  const only = options.only && new Set(options.only);
  const strays: Failure[] = [];
  const openInner = zipOpener(scan, depth);

  for (const paths of scan.tree.folders.values()) {
    for (const step of scanFolder(scan, only ? paths.filter((path) => only.has(path)) : paths)) {
      try {
        if ("song" in step) yield attachFiles(scan, step);
        else if ("zip" in step) yield* openInner(step.path, step.zip);
        else if ("stray" in step) strays.push(step.stray);
        else yield step;
      } catch (error) {
        yield failureAt("stray" in step ? step.stray.path : step.path, error);
      }
    }
  }
  yield* strays.filter(({ path }) => !scan.used.has(path));
}

/** The zips inside a zip share its limits, so that nesting cannot multiply them. */
function zipOpener({ options, limits }: Scan, depth: number) {
  const left = { ...limits };
  return function* (path: string, bytes: Uint8Array): Generator<Found | Failure> {
    if (depth === DEEPEST_ZIP) {
      const message = `Expected zips nested at most ${DEEPEST_ZIP} deep; unzip the outer one first`;
      throw new ChartError("limit-exceeded", message);
    }
    const zip = openZip(bytes, { encoding: options.encoding, limits: left });
    if (depth > 0) {
      left.zipEntries -= zip.paths.length;
      left.zipBytes -= zip.paths.reduce((sum, entry) => sum + zip.sizeOf(entry), 0);
    }

    let isEmpty = true;
    for (const result of scanSource(
      zip,
      fileStem(path),
      { ...options, only: undefined },
      depth + 1,
    )) {
      isEmpty = false;
      result.path = `${path}/${result.path}`;
      yield "song" in result ? fromZip(result, zip.warnings) : result;
    }
    if (isEmpty && options.only) {
      throw new ChartError("wrong-format", "Expected a song in the zip, but it holds no chart");
    }
  };
}

function fromZip(found: Found, zipWarnings: Found["warnings"]): Found {
  found.warnings = [...zipWarnings, ...found.warnings];
  if (found.format !== "map-json") return found;
  found.song.source = { format: "map-zip" };
  return { ...found, format: "map-zip" };
}
