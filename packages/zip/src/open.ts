import type { Bytes, Diagnostic, Limits, ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  Diagnostics,
  describeValue,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import { damaged, packedData, readDirectory, type ZipEntry } from "./directory.ts";
import { listFiles } from "./paths.ts";
import { inMemory, isRanged, type RangedFile, readAt } from "./ranged-file.ts";
import { STORED } from "./records.ts";
import { unpack } from "./unpack.ts";

/** The files of a zip, each inflated only when it is asked for. */
export interface ZipSource {
  /** In the zip's order, with forward slashes. None is a folder or reaches outside the zip. */
  paths: string[];
  /** @throws ChartError for a path that is not listed, or a damaged or oversized entry. */
  load(path: string): Uint8Array;
  /** The size that `load` would give, known without inflating anything. */
  sizeOf(path: string): number;
  /** Part of a file, with no check of its checksum. Undefined for a compressed one. */
  slice?(path: string, start: number, end: number): Uint8Array | undefined;
  /** Names that could not be decoded, or that came twice. */
  warnings: Diagnostic[];
}

/** The options of `openZip` and `readMapZip`. */
export interface ZipOptions extends ReadOptions {
  /** For names that the zip does not mark as UTF-8, as Windows writes them. Default: `encoding`. */
  nameEncoding?: string;
  /** Used in place of `encoding` for names, and only where they turn out not to be UTF-8. */
  fallbackNameEncoding?: string;
}

/** `zipBytes` holds for each part of a zip of this size. */
const BYTES_PER_ALLOWANCE = 536_870_912;

/** How much a zip of `size` bytes may unpack to. It grows with a real pack, and not with a bomb. */
export function unpackedLimit(size: number, { zipBytes }: Limits): number {
  return Math.floor(zipBytes * Math.max(size / BYTES_PER_ALLOWANCE, 1));
}

/**
 * Lists a zip's files, leaving out folders and `__MACOSX`. A `RangedFile` may be of any size, since
 * only its list of files and the entries that are loaded are read.
 * @throws ChartError for a zip that is past a limit, encrypted, damaged, or has an unsafe name.
 */
export function openZip(input: Bytes | RangedFile, options: ZipOptions = {}): ZipSource {
  const file = isRanged(input) ? input : inMemory(input);
  const limits = resolveLimits(options.limits);
  if (!isRanged(input)) checkLimit("binaryBytes", file.size, limits);
  const entries = readDirectory(file, limits);
  checkSizes(entries, file.size, limits);

  const warnings = new Diagnostics();
  const files = listFiles(entries, options, warnings);
  const entryAt = (path: string) => {
    const entry = files.get(path);
    if (!entry) throw unexpected("a file in the zip", path, undefined, "missing-file");
    return entry;
  };
  return {
    paths: [...files.keys()],
    load(path) {
      const entry = entryAt(path);
      checkLimit("binaryBytes", entry.size, limits, describeValue(path));
      return unpack(file, entry, path);
    },
    sizeOf: (path) => entryAt(path).size,
    slice(path, start, end) {
      const entry = entryAt(path);
      if (entry.method !== STORED) return undefined;
      return readAt(packedData(file, entry), start, end - start);
    },
    warnings: warnings.list(),
  };
}

function checkSizes(entries: ZipEntry[], size: number, limits: Limits): void {
  const total = (key: "size" | "packedSize") => entries.reduce((sum, each) => sum + each[key], 0);
  checkLimit("zipBytes", total("size"), { ...limits, zipBytes: unpackedLimit(size, limits) });
  // Entries that share their data would make a small zip cost any amount of work.
  if (total("packedSize") > size) throw damaged("its entries overlap or run past its end");
}
