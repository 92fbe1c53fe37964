import { ChartError, createSong, type GridChart, type ReadResult } from "@rhythmkit/chart";
import {
  baseName,
  checkLimit,
  Diagnostics,
  fileStem,
  inFile,
  parseJsonFile,
  type ReaderOptions,
  reportMissing,
  type SongFiles,
  unexpected,
} from "@rhythmkit/chart/format";
import { readSongFiles, type SongInput, type ZipOptions } from "@rhythmkit/zip";
import { loadJson } from "../files.ts";
import { RULESET, splitTitle } from "../names.ts";
import { guessBpm, readNotes } from "../notes.ts";
import { COVER_FILE, chartSchema, META_FILE, metaSchema, VULNUS_NOTE } from "./document.ts";

/**
 * Reads a Vulnus map, zipped or as its files, as a song with a grid chart for each difficulty.
 * @throws ChartError naming the file and the place of the first fault.
 */
export function readVulnus(input: SongInput, options: ZipOptions = {}): ReadResult {
  return readSongFiles(input, [META_FILE], options, readVulnusFiles);
}

export function readVulnusFiles(files: SongFiles, options: ReaderOptions): ReadResult {
  const warnings = new Diagnostics();
  const meta = loadJson(files, META_FILE, metaSchema, options, warnings);
  const { _version, _title, _artist, _music } = meta;
  if ((_version ?? 1) !== 1) {
    throw unexpected("version 1", _version, `${META_FILE}, _version`, "unsupported-version");
  }
  checkLimit("charts", meta._difficulties.length, options.limits, `${META_FILE}, _difficulties`);

  const charts: GridChart[] = [];
  let notesLeft = options.limits.notes;
  for (const path of chartPaths(meta._difficulties, files, warnings)) {
    try {
      const limits = { ...options.limits, notes: notesLeft };
      const chart = inFile(baseName(path), () =>
        readChart(path, files, { ...options, limits }, warnings),
      );
      notesLeft -= chart.notes.length;
      charts.push({ ...chart, authors: [...(meta._mappers ?? [])] });
    } catch (error) {
      files.fail({ path }, error);
    }
  }
  if (charts.length === 0) {
    throw new ChartError("missing-file", `No chart that ${META_FILE} lists could be read`);
  }

  const title = _title || files.name;
  const song = createSong({
    id: files.name,
    // Converted maps have "Artist - Title" and no artist.
    ...(typeof _artist === "string" ? { title, artist: _artist } : splitTitle(title)),
    bpm: guessBpm(charts[0]?.notes ?? []),
    ...(_music && { audio: _music }),
    ...(files.find(COVER_FILE) && { cover: COVER_FILE }),
    charts,
    source: { format: "vulnus", ruleset: RULESET },
  });
  return { song, warnings: warnings.list() };
}

/** The files that a map lists and has, each once. */
export function chartPaths(names: string[], files: SongFiles, warnings: Diagnostics): Set<string> {
  const paths = new Set<string>();
  for (const name of names) {
    const path = files.find(name);
    if (path === undefined) reportMissing(warnings, name);
    else paths.add(path);
  }
  return paths;
}

function readChart(path: string, files: SongFiles, options: ReaderOptions, warnings: Diagnostics) {
  const { _name, _notes } = parseJsonFile(
    files.load(path) as Uint8Array,
    chartSchema,
    options,
    warnings,
  );
  const notes = readNotes(_notes, VULNUS_NOTE, {
    place: "_notes",
    limits: options.limits,
    warnings,
  });
  return { field: "grid" as const, name: _name || fileStem(path), notes };
}
