import { createSong, type GridChart, type ReadResult } from "@rhythmkit/chart";
import {
  Diagnostics,
  isJsonObject,
  type JsonObject,
  mediaKind,
  type ReaderOptions,
  type SongFiles,
} from "@rhythmkit/chart/format";
import { readSongFiles, type SongInput, type ZipOptions } from "@rhythmkit/zip";
import { loadJson } from "../files.ts";
import { RULESET } from "../names.ts";
import { guessBpm, readNotes } from "../notes.ts";
import { readTiming } from "../tempo-points.ts";
import {
  CHART_FILE,
  chartSchema,
  LYRICS_FILE,
  METADATA_FILE,
  metadataSchema,
  NPK_NOTE,
  NPK_TEMPO,
} from "./document.ts";

const NEWEST_VERSION = 2;

/**
 * Reads a Novastra `.npk` as a song with one grid chart.
 * @throws ChartError naming the file and the place of the first fault.
 */
export function readNpk(input: SongInput, options: ZipOptions = {}): ReadResult {
  return readSongFiles(input, [CHART_FILE], options, readNpkFiles);
}

export function readNpkFiles(files: SongFiles, options: ReaderOptions): ReadResult {
  const warnings = new Diagnostics();
  const metadata = loadJson(files, METADATA_FILE, metadataSchema, options, warnings);
  const { mapCreator, previewStartTime, formatVersion } = metadata;
  if ((formatVersion ?? 1) > NEWEST_VERSION) {
    warnings.add(
      "unknown-version",
      `Version ${formatVersion} was read as version ${NEWEST_VERSION}`,
    );
  }
  const chart = readChart(files, options, warnings);
  if (mapCreator) chart.authors.push(mapCreator);
  if (files.find(LYRICS_FILE))
    warnings.add("lyrics-skipped", "The lyrics were skipped", LYRICS_FILE);

  const [audio] = files.matching(/\.(mp3|ogg|wav)$/i);
  const cover = files.matching(/^(?!profile\.\w+$)/i).find((name) => mediaKind(name) === "picture");
  const song = createSong({
    id: files.name,
    title: metadata.songTitle || files.name,
    artist: metadata.songArtist ?? "",
    bpm: chart.timing?.tempos[0]?.bpm ?? guessBpm(chart.notes),
    ...(previewStartTime ? { previewStart: previewStartTime } : {}),
    ...(audio && { audio }),
    ...(cover && { cover }),
    charts: [chart],
    source: { format: "npk", ruleset: RULESET },
  });
  return { song, warnings: warnings.list() };
}

function readChart(files: SongFiles, options: ReaderOptions, warnings: Diagnostics): GridChart {
  const { limits } = options;
  const stored = loadJson(files, CHART_FILE, chartSchema, options, warnings);
  const skip = (code: string, what: string, count = 1) =>
    warnings.add(`${code}-skipped`, `${what} were skipped`, undefined, count);
  const isToBeHit = ({ m, e }: JsonObject) => {
    if (m === true) skip("mines", "Mines");
    else if (e !== undefined && e !== null) skip("easing", "The notes' easings");
    return m !== true;
  };
  const notes = readNotes(stored.notes, NPK_NOTE, { place: "notes", limits, warnings }, isToBeHit);

  const events = stored.events ?? [];
  const tempos = events.filter((event) => isJsonObject(event) && event.type === "tempo");
  const timing = readTiming(tempos, NPK_TEMPO, limits, warnings);
  skip("beats", "Beat notes", stored.beats?.length ?? 0);
  skip("glides", "Glides", stored.glides?.length ?? 0);
  skip("events", "Events other than tempos", events.length - tempos.length);
  if (stored.songOffset) {
    const message = `The songOffset of ${stored.songOffset} was not applied, as its meaning is unconfirmed`;
    warnings.add("offset-ignored", message);
  }
  return { field: "grid", name: "Normal", authors: [], ...(timing && { timing }), notes };
}
