import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { foldName } from "@rhythmkit/chart/format";
import { describeSystemError, isWithin, SaveError } from "../disk.ts";
import { CommandError, EXIT, isSystemError } from "../exit.ts";

/** Bytes by path, with `/` between folders. */
type Files = Map<string, Uint8Array>;

/** Says once what would otherwise fail every song. */
export function checkFolder(out: string): void {
  let nearest = out;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (out !== "" && statSync(nearest).isDirectory()) return;
  const got = out ? `the file ${nearest}` : "no name";
  throw new CommandError(`--out: expected a folder, got ${got}`, EXIT.usage);
}

/** Where a path really is, if anything is there. */
export function realPlace(path: string): string | undefined {
  return existsSync(path) ? realpathSync(path) : undefined;
}

/** Gives a check that a song's files would replace nothing in `paths`, which not even `--force` may. */
export function guardInputs(paths: string[], out: string): (files: Files) => void {
  const outPlace = realPlace(out);
  // The names in `out` that hold an input. An empty one is `out` itself, and so all of them.
  const inputs = new Set<string>();
  for (const place of paths.map(realPlace)) {
    if (!place || !outPlace || !isWithin(place, outPlace)) continue;
    inputs.add(foldName(relative(outPlace, place).split(sep, 1)[0] as string));
  }
  return (files) => {
    const isInput = (name: string) => inputs.has("") || inputs.has(foldName(name));
    const name = topLevelNames(files).find((each) => isInput(each) && entryAt(join(out, each)));
    if (name === undefined) return;
    const message = `${join(out, name)} is being read, so it is never replaced; choose another --out`;
    throw new SaveError("replaces-input", message);
  };
}

/**
 * Saves a song's files under `out`. They are written to a hidden folder and then moved, so a game
 * never sees half a song. `force` replaces files of the same name, and deletes nothing else: the
 * name comes from a stranger's title, and may be that of any folder.
 */
export function saveFiles(out: string, files: Files, force: boolean): void {
  try {
    const occupied = topLevelNames(files).find((name) => entryAt(join(out, name)));
    if (occupied && !force) {
      const message = `${join(out, occupied)} already exists; add --force to replace it`;
      throw new SaveError("already-exists", message);
    }
    stageAndMove(out, files);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new SaveError("write-failed", `Could not write to ${out}: ${describeSystemError(error)}`);
  }
}

function stageAndMove(out: string, files: Files): void {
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
export function topLevelNames(files: Files): string[] {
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
      throw new SaveError(
        "already-exists",
        `${to} is in the way, and is not a ${entry.isFile() ? "file" : "folder"}`,
      );
    }
    if (existing?.isDirectory()) yield* planMoves(from, to);
    else yield [from, to];
  }
}
