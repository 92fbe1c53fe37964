import { basename, join, posix, resolve, sep } from "node:path";
import { ChartError } from "@rhythmkit/chart";
import { foldName, type Surroundings } from "@rhythmkit/chart/format";
import { type Failure, type FileSource, READERS } from "@rhythmkit/convert";
import { asChartError, failureAt, readFile, readRange } from "./disk.ts";
import { checkInside, type ListOptions, listFolder } from "./list-folder.ts";
import { bytesOf, childOf, nameAt, type Place, statsOf } from "./places.ts";

/** A folder that was named on the command line, or the folder of files that were. */
export interface NamedFolder {
  /** As it was typed. */
  folder: string;
  place: Place;
  /** The files that were named in it. Absent for a whole folder. */
  named?: Place[];
}

/** A named folder, listed. */
export interface Input {
  folder: string;
  /** Its paths include the folder's own name, which some formats take as the song's. */
  source: Required<FileSource>;
  /** The named files, for the `only` option of `scanSongs`. Absent for a whole folder. */
  only?: string[];
  /** Turns a path of the source into the path that the user would type. */
  locate(path: string): string;
  /** Where a listed file is on disk. */
  placeAt(path: string): Place | undefined;
}

/** A file's place, and the folder that a link there must stay in. */
type Listed = { place: Place; bound?: Place };

/** A named file's song may use a subfolder, but its folder may be the whole of Downloads. */
const LEVELS_BELOW_A_FILE = 1;

/** Lists a folder for `scanSongs`: all of it, or what the `named` files in it may need. */
export function openFolder(
  { folder, place, named }: NamedFolder,
  options: ListOptions,
  failures: Failure[],
): Input {
  const whole = resolve(folder).replaceAll(sep, "/");
  const surroundings = READERS.map((reader) => reader.surroundings?.(whole)).find(Boolean);
  const own = surroundings?.path ?? (basename(whole) || "songs");
  const locate = (path: string) => join(folder, posix.relative(`/${own}`, `/${path}`));

  const listed = new Map(surroundings && listSurroundings(place, surroundings, options));
  const { files, unlisted } = listFolder(place, named ? LEVELS_BELOW_A_FILE : Infinity, options);
  for (const [path, file] of files) listed.set(`${own}/${path}`, { place: file, bound: place });
  // What cannot be listed beside a named file was not asked for.
  for (const [path, error] of named ? [] : unlisted) {
    failures.push(failureAt(join(folder, path), error));
  }
  const beside = [...files].filter(([path]) => named && !path.includes("/"));
  const names = new Map(beside.map(([name, file]) => [basename(file), name]));
  const only = named?.map((file) => {
    const path = `${own}/${names.get(basename(file)) ?? nameAt(file, options.nameEncoding)}`;
    listed.set(path, { place: file });
    return path;
  });
  const placeAt = (path: string) => listed.get(path)?.place;
  return { folder, source: sourceOf(listed), only, locate, placeAt };
}

function sourceOf(listed: Map<string, Listed>): Required<FileSource> {
  const reach = (path: string) => {
    const file = listed.get(path);
    if (!file) throw new ChartError("missing-file", "No such file or directory");
    const { place, bound } = file;
    if (bound !== undefined) asChartError(() => checkInside(place, bound));
    return bytesOf(place);
  };
  return {
    paths: [...listed.keys()].sort(),
    load: (path) => readFile(reach(path)),
    slice: (path, start, end) => readRange(reach(path), start, end),
    sizeOf(path) {
      const file = listed.get(path);
      return (file && statsOf(file.place)?.size) ?? 0;
    },
  };
}

/** The files outside a named folder that a format says its songs may need. */
function* listSurroundings(
  named: Place,
  { path, folders, needs }: Surroundings,
  options: ListOptions,
): Generator<[string, Listed]> {
  const [top, ...below] = path.split("/");
  const root = { path: `${top}`, place: childOf(named, "../".repeat(below.length)) };
  for (const [wanted, levels] of Object.entries(folders)) {
    for (const folder of findFolders(root, wanted.split("/").slice(1), options)) {
      for (const [file, place] of listFolder(folder.place, levels, options).files) {
        const found = `${folder.path}/${file}`;
        if (needs(found)) yield [found, { place, bound: folder.place }];
      }
    }
  }
}

/** The folders that `names` lead to, whatever their letter case. */
function findFolders(
  from: { path: string; place: Place },
  [name, ...rest]: string[],
  options: ListOptions,
): (typeof from)[] {
  if (name === undefined) return [from];
  return [...listFolder(from.place, 0, options).folders]
    .filter(([each]) => foldName(each) === foldName(name))
    .flatMap(([each, place]) =>
      findFolders({ path: `${from.path}/${each}`, place }, rest, options),
    );
}
