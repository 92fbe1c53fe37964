import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic } from "@rhythmkit/chart";
import { fileStem, foldName } from "@rhythmkit/chart/format";
import { READ_FORMATS } from "@rhythmkit/convert";
import { SaveError } from "../disk.ts";
import { checkFolder, guardInputs } from "./guards.ts";
import { filesUnder, warnOfLeftovers } from "./leftovers.ts";
import { discard, entryAt, moveStaged, newStaging, writingTo } from "./staging.ts";

/** The flags that say where and how songs are saved. */
export interface OutputFlags {
  to: string;
  out: string;
  force?: boolean;
  skipExisting?: boolean;
}

/** A song's place in the output folder. It is plain data, so it can go to a worker. */
export interface Slot {
  /** For its folder, or its files. No other song of the run has it. */
  name: string;
  /** Where `stageFiles` is to put its files. */
  staging: string;
  /** With `--skip-existing`, what an earlier run made of it. There is then nothing to do. */
  existing?: string[];
}

/** What became of a song's staged files. */
export interface Saved {
  output: string[];
  warnings: Diagnostic[];
  /** It turned out to be there already, and `--skip-existing` was given. */
  skipped: boolean;
}

/** The output folder of one run. Songs are staged on any thread, and saved by renaming. */
export class Output {
  readonly #flags: OutputFlags;
  readonly #needsFolder: boolean;
  readonly #checkSparesInputs: (names: string[]) => void;
  /** Folder names, and file names without their extension, as `foldName` gives them, each with its song's name. */
  readonly #claimed = new Map<string, string>();
  readonly #saved = new Set<string>();
  readonly #stagings = new Set<string>();
  /** What `out` held at the start, by every song name that might have led to it. */
  readonly #earlier = new Map<string, string[]>();

  /** Nothing in `inputs` is ever replaced. Without `needsFolder`, files go straight into `out`. */
  constructor(inputs: string[], flags: OutputFlags, needsFolder: boolean) {
    checkFolder(flags.out);
    this.#flags = flags;
    this.#needsFolder = needsFolder;
    this.#checkSparesInputs = guardInputs(inputs, flags.out);
    if (!needsFolder && existsSync(flags.out)) this.#listEarlierFiles();
  }

  /** Makes room for a song, under the name that its batch gave it. */
  claim(name: string, stems: string[]): Slot {
    for (const stem of stems) this.#claimed.set(foldName(stem), name);

    const staging = newStaging(this.#flags.out);
    this.#stagings.add(staging);
    const existing = this.#flags.skipExisting ? this.#findExisting(name, stems) : undefined;
    return { name, staging, existing };
  }

  /**
   * Moves a song's staged files into place, all or none.
   * @throws SaveError when a name is taken, even by another run at the same moment.
   */
  commit({ name, staging }: Slot): Saved {
    const { out, force = false, skipExisting } = this.#flags;
    const names = existsSync(staging) ? readdirSync(staging).sort() : [];
    const output = names.map((each) => join(out, each));
    try {
      if (names.length === 0) return { output, warnings: [], skipped: false };
      this.#checkUnsaved(names);
      this.#checkSparesInputs(names);
      const warnings = writingTo(out, () => this.#warnOfLeftovers(name, staging));
      moveStaged(staging, out, force);
      for (const each of names) this.#saved.add(foldName(each));
      return { output, warnings, skipped: false };
    } catch (error) {
      const isTaken = error instanceof SaveError && error.code === "already-exists";
      const isOurs = names.some((each) => this.#saved.has(foldName(each)));
      if (!skipExisting || !isTaken || isOurs || !output.every(entryAt)) throw error;
      return { output, warnings: [], skipped: true };
    } finally {
      discard(staging);
      this.#stagings.delete(staging);
    }
  }

  /** Removes the files of songs that were staged and not committed. Stop the workers first. */
  close(): void {
    for (const staging of this.#stagings) discard(staging);
  }

  #findExisting(name: string, [, ...chartStems]: string[]): string[] | undefined {
    const { out, to } = this.#flags;
    const extension = READ_FORMATS.find(({ id }) => id === to)?.extensions[0];
    const pathOf = (stem: string) => join(out, this.#needsFolder ? stem : `${stem}.${extension}`);
    const layouts = [[name], chartStems].map((stems) => stems.map(pathOf));
    return layouts.find((paths) => paths.length > 0 && paths.every((path) => existsSync(path)));
  }

  #checkUnsaved(names: string[]): void {
    const name = names.find((each) => this.#saved.has(foldName(each)));
    if (name === undefined) return;
    const message = `${join(this.#flags.out, name)} is another song of this run`;
    throw new SaveError("already-exists", message);
  }

  #listEarlierFiles(): void {
    for (const file of readdirSync(this.#flags.out)) {
      const stem = fileStem(file);
      const labels = stem.endsWith("]") ? [...stem.matchAll(/ \[/g)] : [];
      for (const name of [stem, ...labels.map(({ index }) => stem.slice(0, index))]) {
        const files = this.#earlier.get(name) ?? [];
        files.push(file);
        this.#earlier.set(name, files);
      }
    }
  }

  #warnOfLeftovers(name: string, staging: string): Diagnostic[] {
    const { out, to, force } = this.#flags;
    const replaced = new Set(filesUnder(staging).map(foldName));
    const isMerged = this.#needsFolder && force && entryAt(join(out, name))?.isDirectory();
    const earlier = isMerged ? filesUnder(out, name) : (this.#earlier.get(name) ?? []);
    const isOtherSong = (file: string) =>
      (this.#claimed.get(foldName(fileStem(file))) ?? name) !== name;
    const staying = earlier.filter((path) => !replaced.has(foldName(path)));
    return warnOfLeftovers(
      out,
      isMerged ? staying : staying.filter((file) => !isOtherSong(file)),
      to,
    );
  }
}
