import {
  baseName,
  type Folder,
  fileStem,
  foldName,
  mediaKind,
  type Probe,
} from "@rhythmkit/chart/format";
import type { Scan } from "./context.ts";
import { failureAt } from "./failures.ts";
import type { Failure } from "./types.ts";

const isSeen = (name: string) => ["picture", "video"].includes(mediaKind(name) ?? "");

/** A folder as readers see it. Each answer is kept, since thousands of loose songs may ask. */
export class Listing implements Folder {
  readonly name: string;
  readonly path: string;
  readonly allPaths: readonly string[];
  readonly isPicked: boolean;
  readonly marks = new Set<string>();
  /** What readers have reported and the scan has yet to pass on. */
  readonly failures: Failure[] = [];
  readonly #scan: Scan;
  readonly #isLoose: boolean;
  readonly #names: string[];
  readonly #matches = new Map<string, string[]>();
  readonly #audioByStem: Map<string, string>;

  constructor(scan: Scan, path: string) {
    this.name = baseName(path.slice(0, -1)) || scan.rootName;
    this.path = path;
    this.allPaths = scan.tree.source.paths;
    this.isPicked = scan.options.only !== undefined;
    this.#scan = scan;
    this.#isLoose = Boolean(scan.options.loose) && path === "" && !scan.isZip;
    const names = (scan.tree.folders.get(path) ?? []).map(baseName);
    // A cover or a video that is found by its usual name could be any loose song's.
    this.#names = this.#isLoose ? names.filter((name) => !isSeen(name)) : names;
    const audio = this.#names.filter((name) => mediaKind(name) === "audio");
    this.#audioByStem = new Map(audio.map((name) => [foldName(fileStem(name)), name]));
  }

  matching(pattern: RegExp): string[] {
    const names =
      this.#matches.get(String(pattern)) ?? this.#names.filter((name) => pattern.test(name));
    this.#matches.set(String(pattern), names);
    return names;
  }

  audioNamed(stem: string): string | undefined {
    return this.#audioByStem.get(foldName(stem));
  }

  onlyAudio(): string | undefined {
    if (this.#isLoose) return undefined;
    return this.#audioByStem.size === 1 ? [...this.#audioByStem.values()][0] : undefined;
  }

  find(name: string): string | undefined {
    return this.#scan.tree.find(this.path, name);
  }

  load(path: string | undefined, limit: "textBytes" | "binaryBytes" = "textBytes") {
    if (path === undefined) return undefined;
    this.#scan.used.add(path);
    return this.#scan.tree.load(path, limit, this.#scan.limits);
  }

  fail(file: Pick<Probe, "path">, error: unknown): void {
    this.failures.push(failureAt(file.path, error));
  }
}
