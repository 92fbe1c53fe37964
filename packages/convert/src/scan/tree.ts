import type { Limits } from "@rhythmkit/chart";
import { baseName, checkLimit, fileStem, foldName } from "@rhythmkit/chart/format";
import { folderOf, mediaKind } from "../names.ts";
import type { FileSource } from "./types.ts";

/** What file managers and version control leave in a folder. */
const LITTER = /(^|[/\\])(__MACOSX[/\\]|\.git[/\\]|\._|\.DS_Store$)/;

/** A source's files by folder, found whatever their letter case. */
export class Tree {
  /** Each folder's files, in order. A folder's name ends in a slash, or is empty for the root. */
  readonly folders = new Map<string, string[]>();
  readonly source: FileSource;
  readonly #rootName: string;
  /** The first and last path in order: whatever both start with, all do. */
  readonly #ends: string[];
  readonly #opened = new Map<string, Folder>();
  readonly #exact = new Map<string, string>();
  readonly #folded = new Map<string, string>();

  /** `rootName` stands in for the folder name of files that are in no folder. */
  constructor(source: FileSource, rootName: string) {
    this.source = source;
    this.#rootName = rootName;
    const paths = [...new Set(source.paths)].sort();
    this.#ends = [...paths.slice(0, 1), ...paths.slice(-1)];
    for (const path of paths) {
      if (LITTER.test(path) || baseName(path) === "") continue;
      const siblings = this.folders.get(folderOf(path));
      if (siblings) siblings.push(path);
      else this.folders.set(folderOf(path), [path]);
      const tidy = tidyPath(path) ?? path;
      this.#exact.set(tidy, path);
      this.#folded.set(foldName(tidy), path);
    }
  }

  /** The folder that a file is in. */
  folderAt(path: string): Folder {
    const key = folderOf(path);
    const folder =
      this.#opened.get(key) ??
      new Folder(baseName(key.slice(0, -1)) || this.#rootName, this.folders.get(key) ?? []);
    this.#opened.set(key, folder);
    return folder;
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

  /** Loads a file, unless it is known to be past the limit. */
  load(path: string, limit: "textBytes" | "binaryBytes", limits: Limits): Uint8Array {
    checkLimit(limit, this.source.sizeOf?.(path) ?? 0, limits);
    return this.source.load(path);
  }
}

/** Answers what a folder holds. Each answer is kept, since thousands of loose songs may ask. */
class Folder {
  readonly name: string;
  readonly #names: string[];
  readonly #matches = new Map<string, string[]>();
  readonly #audioByStem: Map<string, string>;

  constructor(name: string, paths: string[]) {
    this.name = name;
    this.#names = paths.map(baseName);
    const audio = this.#names.filter((each) => mediaKind(each) === "audio");
    this.#audioByStem = new Map(audio.map((each) => [foldName(fileStem(each)), each]));
  }

  /** The names that match. */
  matching(pattern: RegExp): string[] {
    const names =
      this.#matches.get(pattern.source) ?? this.#names.filter((name) => pattern.test(name));
    this.#matches.set(pattern.source, names);
    return names;
  }

  first(pattern: RegExp): string | undefined {
    return this.matching(pattern)[0];
  }

  count(pattern: RegExp): number {
    return this.matching(pattern).length;
  }

  /** The audio file with this name before its extension. */
  audioNamed(stem: string): string | undefined {
    return this.#audioByStem.get(foldName(stem));
  }

  /** The audio file, if there is just one, or one in several encodings. */
  onlyAudio(): string | undefined {
    return this.#audioByStem.size === 1 ? [...this.#audioByStem.values()][0] : undefined;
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
