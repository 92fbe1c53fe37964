import { ChartError, type ReadResult } from "@rhythmkit/chart";
import {
  baseName,
  Diagnostics,
  describeValue,
  type Folder,
  type Probe,
  type ReaderOptions,
} from "@rhythmkit/chart/format";
import { ModArt } from "../characters/mod-art.ts";
import { codenamePlace, findCompanions } from "../files/companions.ts";
import { indexOf } from "../files/path-index.ts";
import { parseMeta } from "../parse-companions.ts";
import { attempt } from "../parse-object.ts";
import { type ReadFnfOptions, readFnf } from "../read.ts";

export const isVSlice = (file: Probe) => /"notes"\s*:\s*\{/.test(file.text());

type Companion = "metadata" | "events";

/** The companions that a chart's engine loads. */
function companionsOf(file: Probe, folder: Folder): [Companion, string][] {
  const index = indexOf(folder.allPaths);
  const paths = findCompanions(file.path, index);
  let kinds: Companion[] = ["events"];
  if (isVSlice(file)) kinds = ["metadata"];
  else if (codenamePlace(file.path, index)) kinds = ["metadata", "events"];
  return kinds.flatMap((kind) => (paths[kind] ? [[kind, paths[kind]]] : []));
}

/** Reads a chart with its companions. One that is empty or broken is left out, with a warning. */
export function readFile(file: Probe, folder: Folder, options: ReaderOptions): ReadResult {
  const index = indexOf(folder.allPaths);
  const place = codenamePlace(file.path, index);
  const read = (companions: [Companion, string][]) => {
    const all: ReadFnfOptions = { ...options, fileName: file.path };
    for (const [kind, path] of companions) all[kind] = folder.load(path);
    // In Codename's layout a section chart is named by the folder, however little meta.json says.
    if (place && /"sectionNotes"/.test(file.text())) {
      const meta = all.metadata === undefined ? {} : parseMeta(all.metadata, options);
      all.metadata = JSON.stringify({ displayName: "", ...meta });
    }
    return readFnf(file.bytes(), all);
  };

  const companions = companionsOf(file, folder);
  if (companions.length === 0) return read([]);
  const whole = attempt(() => read(companions));
  if (whole) return whole;

  // This throws if the fault is the chart's own.
  read([]);
  const warnings = new Diagnostics();
  const sound = companions.filter((companion) => {
    try {
      return read([companion]);
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      const message = `A file that goes with the chart was left out. ${error.message}`;
      warnings.add("unreadable-file", message, describeValue(baseName(companion[1])));
      return false;
    }
  });
  const result = read(sound);
  warnings.merge(result.warnings);
  return { song: result.song, warnings: warnings.list() };
}

/** Looks up the `vocals_file` of the characters in a chart's mod. */
export function voiceFinder(file: Probe, folder: Folder, options: ReaderOptions) {
  const art = new ModArt(file.path, folder, options, new Diagnostics());
  return (id: string) => attempt(() => art.character(id))?.vocals;
}
