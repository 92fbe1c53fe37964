import type { Song } from "@rhythmkit/chart";
import { baseName, isUtf8 } from "@rhythmkit/chart/format";
import {
  type Failure,
  type FileSource,
  READERS,
  type ScanOptions,
  scanSongs,
} from "@rhythmkit/convert";
import { openZip } from "@rhythmkit/zip";
import { describeSong } from "../library/describe.ts";
import type { Entry, Names, Reading } from "../library/entry.ts";
import { toBlob } from "../library/song-files.ts";
import { type Files, sourceOf } from "./file-source.ts";
import { failureAt, type Picked, scanPicked } from "./scan.ts";

/** A song for the library. `share` is how much of the files has been read, from 0 to 1. */
export interface Imported extends Pick<Picked, "path" | "song" | "isLoose"> {
  entry: Omit<Entry, "key">;
  share: number;
}

const namesOf = ({ title, subtitle, artist }: Names): Names => ({ title, subtitle, artist });

export function* importFiles(input: {
  files: Files;
  options: ScanOptions;
}): Generator<Imported | Failure> {
  const { files, options } = input;
  const source = sourceOf(files);
  const loadChart = chartLoader(sourceOf(files), options);
  for (const found of scanPicked(source, options)) {
    if ("error" in found) {
      yield found;
      continue;
    }
    const { path, song, warnings, isLoose } = found;
    try {
      const description = describeSong(song);
      const reading = readingOf(found, namesOf(description), options, loadChart);
      const entry = { ...description, warnings, reading };
      yield { path, song, isLoose, entry, share: source.shareRead() };
    } catch (error) {
      yield failureAt(path, error);
    }
  }
}

function readingOf(
  { song, path, format }: Picked,
  names: Names,
  { encoding, fallbackEncoding, nameEncoding, keys }: ScanOptions,
  loadChart: (path: string) => Uint8Array | undefined,
): Reading {
  const formatsOf = (reader: (typeof READERS)[number]): string[] =>
    [reader.format, reader.archive?.format ?? reader.format].map(({ id }) => id);
  const reader = READERS.find((each) => formatsOf(each).includes(format));
  const mayBeGarbled = !reader?.binary && /\P{ASCII}/u.test(Object.values(names).join());
  const bytes = mayBeGarbled ? loadChart(path) : undefined;
  return {
    names,
    formats: reader ? formatsOf(reader) : [format],
    encodings: [encoding, fallbackEncoding, nameEncoding].join(),
    keys: hasLanes(song, keys) ? keys : undefined,
    legacyFile: bytes && !isUtf8(bytes) ? new File([toBlob(bytes)], baseName(path)) : undefined,
  };
}

const hasLanes = ({ charts }: Song, lanes?: number) =>
  charts.some((chart) => chart.field === "lanes" && chart.lanes === lanes);

/** Loads a file by the path that a scan gave it, which may lead into one zip. */
function chartLoader(source: Required<FileSource>, options: ScanOptions) {
  let open: { path: string; zip: FileSource } | undefined;
  return (path: string) => {
    if (source.paths.includes(path)) return source.load(path);
    const outer = source.paths.find((each) => path.startsWith(`${each}/`));
    if (outer === undefined) return undefined;
    if (open?.path !== outer) {
      const slice = (start: number, end: number) => source.slice(outer, start, end) as Uint8Array;
      const zip = openZip(
        { size: source.sizeOf(outer), slice },
        { ...options, fallbackNameEncoding: options.fallbackEncoding },
      );
      open = { path: outer, zip };
    }
    const inner = path.slice(outer.length + 1);
    return open.zip.paths.includes(inner) ? open.zip.load(inner) : undefined;
  };
}

/** A chart's names as they read in an encoding. */
export function* readNames({ file, encoding }: { file: File; encoding: string }) {
  for (const found of scanSongs(sourceOf(new Map([[file.name, file]])), { encoding })) {
    if ("song" in found) yield { ...namesOf(found.song), spellings: found.song.spellings };
  }
}
