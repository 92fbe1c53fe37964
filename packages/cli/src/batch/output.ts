import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { CommandError, EXIT } from "../exit.ts";

/** A file could not be saved because something is in its way. */
export class OccupiedError extends CommandError {}

/** Says once what would otherwise fail every song. */
export function checkFolder(out: string): void {
  if (out !== "" && statSync(out, { throwIfNoEntry: false })?.isDirectory() !== false) return;
  throw new CommandError(
    `--out: expected a folder, got ${out ? `the file ${out}` : "no name"}`,
    EXIT.usage,
  );
}

/**
 * Saves a song's files under `out`. They are written to a hidden folder and then moved, so a game
 * never sees half a song. `force` replaces files of the same name, and deletes nothing else: the
 * name comes from a stranger's title, and may be that of any folder.
 */
export function saveFiles(out: string, files: Map<string, Uint8Array>, force: boolean): void {
  const occupied = topLevelNames(files).find((name) => entryAt(join(out, name)));
  if (occupied && !force) {
    throw new OccupiedError(`${join(out, occupied)} already exists; add --force to replace it`);
  }
  mkdirSync(out, { recursive: true });
  const staging = mkdtempSync(join(out, ".rhythmkit-"));
  try {
    for (const [path, bytes] of files) {
      mkdirSync(dirname(join(staging, path)), { recursive: true });
      writeFileSync(join(staging, path), bytes, { flag: "wx" });
    }
    for (const [from, to] of [...planMoves(staging, out)]) renameSync(from, to);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** The files and folders that a set of paths makes at the top. */
export function topLevelNames(files: Map<string, Uint8Array>): string[] {
  return [...new Set([...files.keys()].map((path) => path.split("/", 1)[0] as string))];
}

/** Links are not followed, so none can lead a file out of the folder. */
function entryAt(path: string) {
  return lstatSync(path, { throwIfNoEntry: false });
}

function* planMoves(staged: string, target: string): Generator<[from: string, to: string]> {
  for (const entry of readdirSync(staged, { withFileTypes: true })) {
    const [from, to] = [join(staged, entry.name), join(target, entry.name)];
    const existing = entryAt(to);
    if (existing && existing.isDirectory() !== entry.isDirectory()) {
      throw new OccupiedError(
        `${to} is in the way, and is not a ${entry.isFile() ? "file" : "folder"}`,
      );
    }
    if (existing?.isDirectory()) yield* planMoves(from, to);
    else yield [from, to];
  }
}
