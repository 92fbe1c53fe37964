import { randomBytes } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { STAGING_PREFIX } from "@rhythmkit/zip";
import { describeSystemError, SaveError } from "../disk.ts";
import { isSystemError } from "../exit.ts";

/** Bytes by path, with `/` between folders. */
export type Files = Map<string, Uint8Array>;

/** A hidden place in `out` that no other run uses. It is made when a file is first staged there. */
export function newStaging(out: string): string {
  return join(out, STAGING_PREFIX + randomBytes(6).toString("hex"));
}

/** Writes files where no game looks, so that none ever sees half a song. Any thread may call it. */
export function stageFiles(staging: string, files: Files): void {
  writingTo(dirname(staging), () => {
    for (const [path, bytes] of files) {
      mkdirSync(dirname(join(staging, path)), { recursive: true });
      writeFileSync(join(staging, path), bytes, { flag: "wx" });
    }
  });
}

/** Removes whatever is left in a staging folder. */
export function discard(staging: string): void {
  try {
    rmSync(staging, { recursive: true, force: true });
  } catch (error) {
    // What could not be made cannot be removed, and has had its failure.
    if (!isSystemError(error)) throw error;
  }
}

/**
 * Moves what was staged into `out`. `force` replaces files of the same name, and deletes nothing
 * else: the name comes from a stranger's title, and may be that of any folder.
 */
export function moveStaged(staging: string, out: string, force: boolean): void {
  writingTo(out, () => {
    if (force) for (const [from, to] of [...planMerge(staging, out)]) renameSync(from, to);
    else moveToFreeNames(staging, out);
  });
}

/** Stages and moves in one step. */
export function saveFiles(out: string, files: Files, force: boolean): void {
  const staging = newStaging(out);
  try {
    stageFiles(staging, files);
    moveStaged(staging, out, force);
  } finally {
    discard(staging);
  }
}

/** Links are not followed, so none can lead a file out of the folder. */
export function entryAt(path: string) {
  return lstatSync(path, { throwIfNoEntry: false });
}

/** The system's refusal becomes an error that costs one song. */
export function writingTo<Result>(out: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new SaveError("write-failed", `Could not write to ${out}: ${describeSystemError(error)}`);
  }
}

/** Takes all of the names or none. In sorted order, the first name decides between two runs. */
function moveToFreeNames(staging: string, out: string): void {
  const moved: string[] = [];
  try {
    for (const name of readdirSync(staging).sort()) {
      moveIfFree(join(staging, name), join(out, name));
      moved.push(name);
    }
  } catch (error) {
    for (const name of moved) renameSync(join(out, name), join(staging, name));
    throw error;
  }
}

function moveIfFree(from: string, to: string): void {
  const taken = new SaveError("already-exists", `${to} already exists; add --force to replace it`);
  if (entryAt(to)) throw taken;
  try {
    // A rename never replaces a folder that has files, but would replace another run's file.
    if (entryAt(from)?.isFile()) writeFileSync(to, "", { flag: "wx" });
  } catch (error) {
    throw entryAt(to) ? taken : error;
  }
  try {
    renameSync(from, to);
  } catch (error) {
    if (entryAt(from)?.isFile()) rmSync(to);
    throw entryAt(to) ? taken : error;
  }
}

function* planMerge(staged: string, target: string): Generator<[from: string, to: string]> {
  for (const entry of readdirSync(staged, { withFileTypes: true })) {
    const [from, to] = [join(staged, entry.name), join(target, entry.name)];
    const existing = entryAt(to);
    if (existing && existing.isDirectory() !== entry.isDirectory()) {
      const wanted = entry.isFile() ? "file" : "folder";
      throw new SaveError("already-exists", `${to} is in the way, and is not a ${wanted}`);
    }
    if (existing?.isDirectory()) yield* planMerge(from, to);
    else yield [from, to];
  }
}
