import { printable } from "@rhythmkit/chart";
import { fileExtension } from "@rhythmkit/chart/format";
import { type FileSource, READERS, type ScanOptions, scanSongs, WRITERS } from "@rhythmkit/convert";
import { CommandError } from "../exit.ts";
import { openPaths } from "../inputs.ts";
import { placesNamed, statsOf } from "../places.ts";

/** A file for the game to import, and the path that it goes by there. */
export interface SongFile {
  path: string;
  load(): Uint8Array;
  size(): number;
  slice(start: number, end: number): Uint8Array | undefined;
}

/** All that the named folders hold, and the named files with what their songs use. */
export function listSongFiles(
  paths: string[],
  options: ScanOptions = {},
): { files: SongFile[]; notes: string[] } {
  const missing = paths.find((path) => !placesNamed(path).some(statsOf));
  if (missing !== undefined) throw new CommandError(`${missing}: No such file or directory`);

  const { encoding, nameEncoding = encoding } = options;
  const { inputs, failures } = openPaths(paths, { nameEncoding });
  const notes = failures.map(({ path, error }) => `${path} is left out: ${error.message}`);
  const files: SongFile[] = [];
  const folders = new Set<string | undefined>();
  for (const [index, { source, only }] of inputs.entries()) {
    const listed = only ? filesUsedBy(only, source, options) : source.paths;
    // Two folders of one name must not merge, nor be renamed: the name may be the song's.
    const folder = listed[0]?.split("/", 1)[0];
    const prefix = folders.has(folder) ? `(${index + 1})/` : "";
    folders.add(folder);
    for (const path of listed) {
      files.push({
        path: prefix + path,
        load: () => source.load(path),
        size: () => source.sizeOf(path),
        slice: (start, end) => source.slice(path, start, end),
      });
    }
  }
  return { files, notes: notes.map(printable) };
}

/** Zips, and binary formats that hold their audio, so that the file alone is the whole song. */
const SELF_CONTAINED = READERS.flatMap(({ format, binary, archive }) => {
  const isWhole = binary && WRITERS.some((each) => each.format === format && each.selfContained);
  return archive?.extensions ?? (isWhole ? format.extensions : []);
});

/** The named files, and whatever else is loaded to read their songs. */
function filesUsedBy(named: string[], source: FileSource, options: ScanOptions): string[] {
  const used = new Set(named);
  const load = (path: string) => {
    used.add(path);
    return source.load(path);
  };
  const only = named.filter((path) => !SELF_CONTAINED.includes(fileExtension(path)));
  for (const _result of scanSongs({ ...source, load }, { ...options, only })) {
    // Only the loads matter: the game reads the songs again, and shows their failures.
  }
  return [...used];
}
