import {
  ChartError,
  createGridNote,
  createSong,
  createTimeline,
  type GridChart,
  type ReadResult,
  sortByTime,
} from "@rhythmkit/chart";
import {
  checkLimit,
  Diagnostics,
  describeValue,
  type ReaderOptions,
  reportMissing,
  type SongFiles,
} from "@rhythmkit/chart/format";
import { readSongFiles, type SongInput, type ZipOptions } from "@rhythmkit/zip";
import { type Beatmap, readBeatmap, type Tempo } from "./beatmap.ts";
import { INFO_FILE, type Info, OLD_INFO_FILE, readInfo } from "./info.ts";
import { findInfo, MapFiles } from "./map-files.ts";
import { skip } from "./skipped.ts";
import { readRegions, timingOf } from "./timing.ts";

/** Of the judge's rulesets, this is the one for notes that may lie between cells. */
export const RULESET = "sound-space";

/**
 * Reads a Beat Saber map, zipped or as its files, as a song with a grid chart for each difficulty.
 * @throws ChartError naming the file and the place of the first fault.
 */
export function readBeatSaber(input: SongInput, options: ZipOptions = {}): ReadResult {
  return readSongFiles(input, [INFO_FILE, OLD_INFO_FILE], options, readMap);
}

/** `infoName` is used when there is no `Info.dat`. */
export function readMap(files: SongFiles, options: ReaderOptions, infoName?: string): ReadResult {
  const warnings = new Diagnostics();
  const mapFiles = new MapFiles(files, options, warnings);
  const info = mapFiles.read(findInfo(files, infoName), readInfo);
  checkLimit("charts", info.difficulties.length, options.limits, INFO_FILE);
  if (info.timeOffset !== 0) {
    warnings.add(
      "time-offset",
      `The deprecated _songTimeOffset of ${info.timeOffset} s was added to the notes`,
    );
  }
  const charts = readCharts({ info, files, mapFiles, options, warnings });
  if (charts.length === 0) throw noDifficulty(info);
  skip(warnings, {
    lighting: new Set(info.difficulties.map(({ lightshow }) => lightshow).filter(Boolean)).size,
  });

  const { title, subtitle, artist, bpm, previewStart, audio, cover } = info;
  const song = createSong({
    id: files.name || title,
    title: title || files.name,
    ...(subtitle && { subtitle }),
    artist,
    bpm: bpm > 0 ? bpm : (charts[0]?.timing?.tempos[0]?.bpm as number),
    ...(previewStart > 0 && { previewStart }),
    ...(audio && { audio }),
    ...(cover && { cover }),
    charts,
    source: { format: "beat-saber", ruleset: RULESET },
  });
  return { song, warnings: warnings.list() };
}

function noDifficulty({ difficulties: [first] }: Info): ChartError {
  const message = first
    ? `Every difficulty that the map lists, such as ${describeValue(first.file)}, is missing or unreadable`
    : "The map lists no difficulty";
  return new ChartError("missing-file", message);
}

interface Reading {
  info: Info;
  files: SongFiles;
  mapFiles: MapFiles;
  options: ReaderOptions;
  warnings: Diagnostics;
  /** The audio data's tempos, once a difficulty has needed them. */
  regions?: Tempo[];
}

function readCharts(reading: Reading): GridChart[] {
  const { info, files, options, warnings } = reading;
  const charts: GridChart[] = [];
  // Several modes may list one file, which is still read, or fails, only once.
  const beatmaps = new Map<string, Beatmap | undefined>();
  let entries = 0;
  for (const { name, authors, file } of info.difficulties) {
    const path = file ? files.find(file) : undefined;
    if (path === undefined) {
      reportMissing(warnings, file);
      continue;
    }
    if (!beatmaps.has(path)) beatmaps.set(path, loadBeatmap(path, reading));
    const beatmap = beatmaps.get(path);
    if (!beatmap) continue;
    const tempos = beatmap.tempos ?? loadRegions(reading);
    // Each chart has its own copy of the tempos, so many of those count as notes do.
    entries += Math.max(beatmap.blocks.length, tempos.length);
    checkLimit("notes", entries, options.limits, describeValue(file));
    charts.push({ field: "grid", name, authors, ...place(beatmap, tempos, file, reading) });
  }
  return charts;
}

function loadBeatmap(path: string, { files, mapFiles, warnings }: Reading): Beatmap | undefined {
  try {
    return mapFiles.read(path, (file) => readBeatmap(file, warnings));
  } catch (error) {
    files.fail({ path }, error);
    return undefined;
  }
}

function loadRegions(reading: Reading): Tempo[] {
  const { info, files, mapFiles, warnings } = reading;
  const path = info.audioData ? files.find(info.audioData) : undefined;
  reading.regions ??= path === undefined ? [] : mapFiles.read(path, readRegions);
  if (reading.regions.length === 0) {
    warnings.add(
      "missing-audio-data",
      `The map has no audio data, so it keeps the tempo of ${INFO_FILE}`,
    );
  }
  return reading.regions;
}

/** Stretches the four lines over the grid's width, and turns the layers the right way up. */
function place(
  { blocks }: Beatmap,
  tempos: Tempo[],
  file: string,
  { info, options, warnings }: Reading,
) {
  const timing = timingOf(info, tempos, warnings);
  const timeline = createTimeline(timing);
  const where = describeValue(file);
  const notes = blocks.map(({ beat, line, layer }) => {
    const time = timeline.timeAt(beat);
    checkLimit("seconds", time, options.limits, where);
    return createGridNote(time, (line * 2) / 3, 2 - layer);
  });
  return { timing, notes: sortByTime(notes) };
}
