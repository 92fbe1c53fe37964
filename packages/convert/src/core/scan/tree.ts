import type { Limits } from "@rhythmkit/chart";
import {
  baseName,
  checkLimit,
  folderOf,
  foldName,
  mediaKind,
  toBytes,
} from "@rhythmkit/chart/format";
import { isJunk, type RangedFile } from "@rhythmkit/zip";
import type { FileSource } from "./types.ts";

/** Below this size, one read of the whole file is quicker than several of its parts. */
const LEAST_RANGED_BYTES = 1_048_576;

/** A source's files by folder, found whatever their letter case. */
export class Tree {
  /** Each folder's files, in order. A folder's name ends in a slash, or is empty for the root. */
  readonly folders = new Map<string, string[]>();
  readonly source: FileSource;
  /** The first and last path in order: whatever both start with, all do. */
  readonly #ends: string[];
  readonly #exact = new Map<string, string>();
  readonly #folded = new Map<string, string>();

  constructor(source: FileSource) {
    this.source = source;
    const paths = [...new Set(source.paths)].sort();
    this.#ends = [...paths.slice(0, 1), ...paths.slice(-1)];
    for (const path of paths) {
      if (isJunk(path) || baseName(path) === "") continue;
      const siblings = this.folders.get(folderOf(path));
      if (siblings) siblings.push(path);
      else this.folders.set(folderOf(path), [path]);
      const tidy = tidyPath(path) ?? path;
      this.#exact.set(tidy, path);
      this.#folded.set(foldName(tidy), path);
    }
  }

  /** The file that a name written in `folder` means. Only sound and pictures may be further up. */
  find(folder: string, name: string): string | undefined {
    if (tidyPath(name) === undefined && !mediaKind(name)) return undefined;
    const path = tidyPath(folder + name);
    if (path === undefined) return undefined;
    return this.#exact.get(path) ?? this.#folded.get(foldName(path));
  }

  /** Whether a name written in `folder` leads up, when the source holds nothing but that folder. */
  isAbove(folder: string, name: string): boolean {
    return tidyPath(name) === undefined && this.#ends.every((path) => path.startsWith(folder));
  }

  /** Whether a file is known, without loading it, to be larger than `bytes`. */
  exceeds(path: string, bytes: number): boolean {
    return (this.source.sizeOf?.(path) ?? 0) > bytes;
  }

  /** A large file, to be read in parts, if the source can do that. */
  ranged(path: string): RangedFile | undefined {
    const { source } = this;
    const size = source.slice && source.sizeOf?.(path);
    if (!size || size < LEAST_RANGED_BYTES || !source.slice?.(path, 0, 1)) return undefined;
    return { size, slice: (start, end) => toBytes(source.slice?.(path, start, end) as Uint8Array) };
  }

  /** Loads a file, unless it is known to be past the limit. */
  load(path: string, limit: "textBytes" | "binaryBytes", limits: Required<Limits>): Uint8Array {
    checkLimit(limit, this.source.sizeOf?.(path) ?? 0, limits);
    return toBytes(this.source.load(path));
  }
}

/** Resolves `.` and `..`, and gives undefined for a path that climbs above where it starts. */
function tidyPath(path: string): string | undefined {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== "" && part !== ".") {
      parts.push(part);
    }
  }
  return parts.join("/");
}
