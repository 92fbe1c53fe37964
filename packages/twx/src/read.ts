import {
  type Bytes,
  createSong,
  type LaneChart,
  type ReadOptions,
  type ReadResult,
  sortByTime,
} from "@rhythmkit/chart";
import {
  checkLimit,
  Diagnostics,
  resolveLimits,
  unexpected,
  unknownEntries,
} from "@rhythmkit/chart/format";
import { DOCUMENT_KEYS, METADATA_KEYS, Mode, type TwxDocument } from "./document.ts";
import { type ChartExtra, EXTRA_KEY, isEmpty } from "./extra.ts";
import { findRuns, type Run } from "./links.ts";
import { levelName, playableLanes, readFileName } from "./names.ts";
import { parseDocument } from "./parse.ts";
import { readNote } from "./read-notes.ts";
import { type EditorGrid, estimateBpm, hasEditorTiming, readGrid } from "./timing.ts";

/** The options of `readTwx`. */
export interface ReadTwxOptions extends ReadOptions {
  /** The lane count, which a file does not store. It wins over the extension of `fileName`. */
  lanes?: number;
}

/**
 * Reads a TWx beatmap of any version as a song with one lane chart. `fileName` gives the title
 * and the lanes, and the level of an old file.
 * @throws ChartError naming the line or JSON path of the first fault.
 */
export function readTwx(input: Bytes | string, options: ReadTwxOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const limits = resolveLimits(options.limits);
  const document = parseDocument(input, options, warnings);
  const { version, metadata } = document;
  if (typeof version === "number" && version > 2) {
    warnings.add("unknown-version", `Version ${version} was read as version 2`, "version");
  }
  const runs = findRuns(document.notes, warnings);
  checkLimit("notes", runs.length, limits, "notes");

  const named = readFileName(options.fileName ?? "");
  const lanes = options.lanes ?? named.lanes ?? guessLanes(runs, warnings);
  if (!Number.isInteger(lanes) || lanes < 1) {
    throw unexpected("a whole number of lanes, 1 or more", lanes, "lanes", "invalid-option");
  }
  checkLimit("lanes", lanes, limits);

  const grid = trustedGrid(document, warnings);
  const isLegacy = !(Number.isInteger(version) && Number(version) >= 1);
  const chart: LaneChart = {
    field: "lanes",
    lanes,
    name: levelName(metadata?.level ?? named.level),
    authors: metadata?.mapper ? [metadata.mapper] : [],
    notes: sortByTime(runs.map((run) => readNote(run, { lanes, isLegacy, grid, warnings }))),
  };
  if (metadata?.density) chart.level = metadata.density;
  if (grid) chart.timing = grid.timing;
  const extra = readExtra(document, warnings);
  if (!isEmpty(extra)) chart.extra = { [EXTRA_KEY]: extra };

  const song = createSong({
    id: named.title,
    title: named.title,
    artist: metadata?.artist ?? "",
    bpm: grid?.timing.tempos[0]?.bpm ?? estimateBpm(chart.notes),
    charts: [chart],
    source: { format: "twx" },
  });
  return { song, warnings: warnings.list() };
}

function guessLanes(runs: Run[], warnings: Diagnostics): number {
  const widest = runs
    .flat()
    .reduce((most, { note }) => Math.max(most, Math.round(note.EndLine)), 1);
  const lanes = playableLanes(widest) ?? widest;
  const message = `The lane count was taken from the notes as ${lanes}; give the lanes option, or a file name ending in .tw1 to .tw6`;
  warnings.add("lanes-guessed", message);
  return lanes;
}

/** Some converters fill the editor's fields with dummy values, so they have to match every note. */
function trustedGrid(
  { metadata, notes }: TwxDocument,
  warnings: Diagnostics,
): EditorGrid | undefined {
  if (!metadata || !hasEditorTiming(metadata)) return undefined;
  const grid = readGrid(metadata);
  if (grid && notes.every((note) => grid.positionOf(note) !== undefined)) return grid;
  const message = "The editor's timing was skipped, because it does not give the notes' times";
  warnings.add("timing-ignored", message, "metadata.bpm");
  return undefined;
}

function readExtra(document: TwxDocument, warnings: Diagnostics): ChartExtra {
  const unknown = unknownEntries(document, DOCUMENT_KEYS);
  const metadata = unknownEntries(document.metadata ?? {}, METADATA_KEYS);
  const clockNotes = document.notes
    .filter((note) => note.Mode === Mode.clock)
    .map(({ ID, PrevIDs, YPos, ...rest }) => rest);
  const message =
    "Mode 12 notes change the speed of the game's clock; later notes keep their Time as written";
  warnings.add("clock-notes", message, undefined, clockNotes.length);
  return {
    ...(unknown && { unknown }),
    ...(metadata && { metadata }),
    ...(clockNotes.length > 0 && { clockNotes }),
  };
}
