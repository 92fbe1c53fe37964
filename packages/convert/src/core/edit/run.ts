import { ChartError } from "@rhythmkit/chart";
import { baseName, describeValue, folderOf, resolveLimits, toBytes } from "@rhythmkit/chart/format";
import type { Catalogue } from "../catalogue.ts";
import type { Scan } from "../scan/context.ts";
import { type Draft, type Step, scanFolder } from "../scan/folder.ts";
import { Tree } from "../scan/tree.ts";
import type { FileSource } from "../scan/types.ts";
import { isSameFile, overlay } from "./overlay.ts";
import type { EditOptions } from "./types.ts";

/**
 * One source while it is edited. The caller may save each song before it asks for the next, so a
 * file that two songs share, such as a list of events, is kept as it was: it must move only once.
 */
export class Run {
  readonly scan: Scan;
  readonly options: EditOptions;
  readonly #paths: ReadonlySet<string>;
  /** What the scan sees in place of the source's own files. */
  readonly #shown = new Map<string, Uint8Array>();
  readonly #promised = new Map<string, Uint8Array>();

  /** @param zipName For the entries of a zip, its name without the extension. */
  constructor(catalogue: Catalogue, source: FileSource, options: EditOptions, zipName?: string) {
    const limits = resolveLimits(options.limits);
    this.options = options;
    this.#paths = new Set(source.paths);
    this.scan = {
      catalogue,
      tree: new Tree(overlay(source, this.#shown)),
      rootName: zipName ?? "",
      isZip: zipName !== undefined,
      options: { ...options, assets: false },
      limits,
      zipLimits: limits,
      used: new Set(),
    };
  }

  *steps(): Generator<Step> {
    const only = this.options.only && new Set(this.options.only);
    for (const [folder, all] of this.scan.tree.folders) {
      yield* scanFolder(this.scan, folder, only ? all.filter((path) => only.has(path)) : all);
      // Forgetting a folder's own files keeps memory to one folder.
      for (const path of all) {
        this.#shown.delete(path);
        this.#promised.delete(path);
      }
    }
  }

  has(path: string): boolean {
    return this.#paths.has(path);
  }

  load(path: string): Uint8Array {
    return toBytes(this.scan.tree.source.load(path));
  }

  /** Reads a song's files again, as they would be after some changes. */
  readChanged(draft: Draft, changes: ReadonlyMap<string, Uint8Array>, removed: string[]) {
    const added = [...changes.keys()].filter((path) => !this.has(path));
    const { tree } = this.scan;
    const scan: Scan = { ...this.scan, used: new Set() };
    // Listing a pack again for each of its songs would take quadratic time.
    if (added.length + removed.length > 0) {
      const paths = tree.source.paths.filter((path) => !removed.includes(path)).concat(added);
      scan.tree = new Tree(overlay(tree.source, changes, paths));
    }
    const hidden = [...changes.keys()].map((path) => [path, this.#shown.get(path)] as const);
    for (const [path, bytes] of changes) this.#shown.set(path, bytes);
    try {
      const paths = draft.files.map(({ path }) => path);
      return { scan, steps: [...scanFolder(scan, folderOf(draft.path), paths)] };
    } finally {
      for (const [path, bytes] of hidden) {
        if (bytes) this.#shown.set(path, bytes);
        else this.#shown.delete(path);
      }
    }
  }

  /**
   * Notes that these text files are about to be changed.
   * @throws ChartError when another song has changed one of them differently.
   */
  promise(changes: ReadonlyMap<string, Uint8Array>): void {
    for (const [path, bytes] of changes) {
      if (isSameFile(this.#promised.get(path) ?? bytes, bytes)) continue;
      const message = `Another song shares ${describeValue(baseName(path))}, and needs it otherwise`;
      throw new ChartError("invalid-value", message);
    }
    for (const [path, bytes] of changes) {
      if (this.has(path)) this.#shown.set(path, this.load(path));
      this.#promised.set(path, bytes);
    }
  }
}
