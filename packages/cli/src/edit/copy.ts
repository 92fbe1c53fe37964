import { join } from "node:path";
import { baseName, folderOf } from "@rhythmkit/chart/format";
import type { EditedSong, Failure } from "@rhythmkit/convert";
import { checkFolder, guardInputs } from "../batch/guards.ts";
import { entryAt, saveFiles } from "../batch/staging.ts";
import { failureAt, SaveError } from "../disk.ts";
import type { Input } from "../folder-source.ts";

/** Makes the edited copy for `--out`, laid out as `cp -r` would. */
export class Copy {
  readonly #out: string;
  readonly #force: boolean;
  readonly #guard: (names: string[]) => void;
  /** Where each saved file came from, since songs may share one. */
  readonly #saved = new Map<string, string>();

  constructor(paths: string[], out: string, force = false) {
    checkFolder(out);
    this.#out = out;
    this.#force = force;
    this.#guard = guardInputs(paths, out);
  }

  /** Where a file of a song goes. A picked file that needs no other leaves its folder behind. */
  placeOf(path: string, song: EditedSong, input: Input): string {
    return join(this.#out, nameIn(path, song, input));
  }

  saveSong(song: EditedSong, input: Input): void {
    this.#save(
      song.files.map((path) => [path, nameIn(path, song, input)]),
      input,
      song.changes,
    );
  }

  /**
   * Copies what a folder holds besides its songs, such as a pack's banner or a mod's scripts. A song
   * that failed is left out, so that none is there unedited.
   * @param taken The files that the edited songs use or have replaced.
   */
  *saveRest(input: Input, taken: Set<string>, failed: string[]): Generator<Failure> {
    if (input.only || taken.size === 0) return;
    const songFolders = new Set([...taken].map(folderOf));
    const spoilt = failed.map((path) => (songFolders.has(folderOf(path)) ? path : folderOf(path)));
    const isSpoilt = (path: string) =>
      spoilt.some(
        (each) => each === path || each === folderOf(path) || each.startsWith(`${path}/`),
      );
    for (const path of input.source.paths) {
      if (taken.has(path) || isSpoilt(path)) continue;
      try {
        this.#save([[path, path]], input, new Map());
      } catch (error) {
        yield failureAt(input.locate(path), error);
      }
    }
  }

  #save(files: [path: string, name: string][], input: Input, changes: EditedSong["changes"]): void {
    const fresh = files.filter(([path, name]) => this.#saved.get(name) !== input.locate(path));
    this.#guard(fresh.map(([, name]) => name.split("/", 1)[0] as string));
    for (const [, name] of fresh) {
      const target = join(this.#out, name);
      if (this.#saved.has(name))
        throw new SaveError("already-exists", `${target} is another song's`);
      if (this.#force || !entryAt(target)) continue;
      throw new SaveError("already-exists", `${target} already exists; add --force to replace it`);
    }
    const contents = fresh.map(
      ([path, name]) => [name, changes.get(path) ?? input.source.load(path)] as const,
    );
    if (contents.length > 0) saveFiles(this.#out, new Map(contents), true);
    for (const [path, name] of fresh) this.#saved.set(name, input.locate(path));
  }
}

function nameIn(path: string, { files }: EditedSong, { only }: Input): string {
  return only && files.length === 1 ? baseName(path) : path;
}
