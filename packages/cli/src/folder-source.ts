import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, posix, resolve, sep } from "node:path";
import { ChartError } from "@rhythmkit/chart";
import type { Failure, FileSource } from "@rhythmkit/convert";
import { asChartError, failureAt, isWithin, readFile } from "./disk.ts";

/** A folder that was named on the command line, or the folder of files that were. */
interface Input {
  /** The folder as it was typed. */
  folder: string;
  /** Its paths include the folder's own name, which some formats take as the song's. */
  source: FileSource;
  /** The named files, for the `only` option of `scanSongs`. Absent for a whole folder. */
  only?: string[];
  /** Turns a path of the source into the path that the user would type. */
  locate(path: string): string;
}

/** A named file's song may use a subfolder, but its folder may be the whole of Downloads. */
const LEVELS_BELOW_A_FILE = 1;

/**
 * Friday Night Funkin' keeps charts in `data/<song>` or `data/songs/<song>`, and their audio under
 * `songs` or `music` in one of the two folders above `data`.
 */
const FNF_CHART_FOLDER = /(?<above>(?:[^/]+\/){1,2})data(?:\/songs)?(?:\/[^/]+)?$/i;
const FNF_AUDIO_FOLDER = /^(songs|music)$/i;
const FNF_AUDIO = /[/_](inst|voices)[^/]*\.(ogg|mp3)$/i;

/** Hidden folders, and the one to `skip`, are read only when they are named themselves. */
export function isSearched(place: string, skip: string | undefined): boolean {
  return place !== skip && !basename(place).startsWith(".");
}

/** Lists a folder for `scanSongs`: all of it, or what the `named` files in it may need. */
export function openFolder(
  folder: string,
  { named, skip }: { named?: string[]; skip?: string },
  failures: Failure[],
): Input {
  const fnfLayout = FNF_CHART_FOLDER.exec(resolve(folder).replaceAll(sep, "/"));
  const own = fnfLayout?.[0] ?? (basename(resolve(folder)) || "songs");
  const locate = (path: string) => join(folder, posix.relative(`/${own}`, `/${path}`));

  const { files, unlisted } = listFolder(folder, named ? LEVELS_BELOW_A_FILE : Infinity, skip);
  // What cannot be listed beside a named file was not asked for.
  if (!named) for (const failure of unlisted) failures.push(failure);
  // Each path, with the folder that a link there must stay in.
  const bounds = new Map<string, string | undefined>();
  for (const file of files) bounds.set(`${own}/${file}`, folder);
  for (const audioFolder of fnfAudioFolders(fnfLayout?.groups?.above, locate)) {
    for (const file of listFolder(locate(audioFolder), 1).files) {
      const path = `${audioFolder}/${file}`;
      if (FNF_AUDIO.test(path)) bounds.set(path, locate(audioFolder));
    }
  }
  const only = named?.map((name) => `${own}/${name}`);
  for (const path of only ?? []) bounds.set(path, undefined);

  const load = (path: string) => {
    if (!bounds.has(path)) throw new ChartError("missing-file", "No such file or directory");
    const bound = bounds.get(path);
    if (bound !== undefined) asChartError(() => checkInside(locate(path), bound));
    return readFile(locate(path));
  };
  const sizeOf = (path: string) => (existsSync(locate(path)) ? statSync(locate(path)).size : 0);
  return { folder, source: { paths: [...bounds.keys()].sort(), load, sizeOf }, only, locate };
}

function fnfAudioFolders(above: string | undefined, locate: Input["locate"]): string[] {
  if (above === undefined) return [];
  const parents = new Set([above, above.slice(0, above.indexOf("/") + 1)]);
  return [...parents].flatMap((parent) =>
    listFolder(locate(parent), 0)
      .folders.filter((name) => FNF_AUDIO_FOLDER.test(name))
      .map((name) => parent + name),
  );
}

/** What is in a folder and `levels` of subfolders, with `/` in the paths. */
function listFolder(folder: string, levels: number, skip?: string) {
  const listing = { files: [] as string[], folders: [] as string[], unlisted: [] as Failure[] };
  const attempt = (path: string, action: () => void) => {
    try {
      action();
    } catch (error) {
      listing.unlisted.push(failureAt(join(folder, path), error));
    }
  };
  const enter = (prefix: string, levelsLeft: number) => {
    const place = realpathSync(join(folder, prefix));
    for (const entry of readdirSync(place, { withFileTypes: true })) {
      const [path, child] = [prefix + entry.name, join(place, entry.name)];
      if (isFileLike(entry, child)) listing.files.push(path);
      else if (!isSearched(child, skip)) continue;
      // A linked folder inside this one is listed under its own name.
      else if (entry.isSymbolicLink()) attempt(path, () => checkInside(child, folder));
      else if (entry.isDirectory()) {
        listing.folders.push(path);
        if (levelsLeft > 0) attempt(path, () => enter(`${path}/`, levelsLeft - 1));
      }
    }
  };
  attempt("", () => enter("", levels));
  return listing;
}

/** A dead link counts, so that it is an error only for a song that needs it. */
function isFileLike(entry: Dirent, place: string): boolean {
  return entry.isSymbolicLink() ? !existsSync(place) || statSync(place).isFile() : entry.isFile();
}

function checkInside(path: string, folder: string): void {
  if (isWithin(realpathSync(path), realpathSync(folder))) return;
  throw new ChartError("unsafe-path", "A link that leads out of the folder is not followed");
}
