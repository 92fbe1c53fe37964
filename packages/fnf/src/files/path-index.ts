import { folderOf, foldName } from "@rhythmkit/chart/format";

/** Folders that sort a game's own files into libraries, all of which it searches as one. */
const LIBRARIES =
  /(?<=^|\/)(?:(?:assets|shared|preload|base_game|week(?:end)?\d{1,3})\/){1,4}(?=images\/|(?:data\/)?characters\/)/;

const CHARACTER_FOLDER = /(?<=^|\/)(?:data\/|images\/)?characters\//;

const normalize = (path: string) => foldName(path.replaceAll("\\", "/"));

/** Finds a mod's files in any letter case, and gives them as the list spells them. */
export class PathIndex {
  readonly #byPath = new Map<string, string>();
  readonly #byLibraryPath = new Map<string, string>();
  readonly #withCharacters = new Set<string>();

  constructor(paths: readonly string[]) {
    for (const path of paths) {
      const normal = normalize(path);
      const inLibrary = normal.replace(LIBRARIES, "");
      this.#byPath.set(normal, path);
      if (inLibrary !== normal) this.#byLibraryPath.set(inLibrary, path);
      const characters = inLibrary.search(CHARACTER_FOLDER);
      if (characters >= 0) this.#withCharacters.add(inLibrary.slice(0, characters));
    }
  }

  /** The first of these that there is. */
  find(...paths: string[]): string | undefined {
    return paths.map((path) => this.#byPath.get(normalize(path))).find(Boolean);
  }

  /** The first of these, such as `images/a.png`, in the nearest mod or game that holds `chart`. */
  findInMod(chart: string, ...paths: string[]): string | undefined {
    for (const root of foldersAbove(chart)) {
      for (const path of paths) {
        const normal = normalize(root + path);
        const found = this.#byPath.get(normal) ?? this.#byLibraryPath.get(normal);
        if (found) return found;
      }
    }
    return undefined;
  }

  /** Whether a chart came with any characters. One that came alone is not missing them. */
  hasCharacters(chart: string): boolean {
    return foldersAbove(chart).some((root) => this.#withCharacters.has(normalize(root)));
  }
}

/** A mod has many charts and one list of paths, so each list is indexed once. */
const indexes = /* @__PURE__ */ new WeakMap<readonly string[], PathIndex>();

export function indexOf(paths: readonly string[]): PathIndex {
  const index = indexes.get(paths) ?? new PathIndex(paths);
  indexes.set(paths, index);
  return index;
}

/** A file's folder and all above it, the nearest first. The last is the root, "". */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = folderOf(path).length; end > 0; end--) {
    if (path[end - 1] === "/" || path[end - 1] === "\\") folders.push(path.slice(0, end));
  }
  return [...folders, ""];
}
