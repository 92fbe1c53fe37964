import {
  createSong,
  type GridChart,
  type GridNote,
  type ReadResult,
  type Song,
} from "@rhythmkit/chart";
import {
  Diagnostics,
  type JsonObject,
  type ReaderOptions,
  type SongFiles,
  unknownEntries,
} from "@rhythmkit/chart/format";
import { readSongFiles, type SongInput, type ZipOptions } from "@rhythmkit/zip";
import { keepExtra } from "../extra.ts";
import { loadJson } from "../files.ts";
import { authorsOf, DIFFICULTIES, RULESET, splitTitle } from "../names.ts";
import { guessBpm, readNotes } from "../notes.ts";
import { readTiming } from "../tempo-points.ts";
import {
  AUDIO_FILE,
  COVER_FILE,
  MAP_FILE,
  mapSchema,
  RHM_NOTE,
  RHM_TEMPO,
  type RhmMap,
} from "./document.ts";

/**
 * Reads an `.rhm` as a song with one grid chart.
 * @throws ChartError naming the file and the place of the first fault.
 */
export function readRhm(input: SongInput, options: ZipOptions = {}): ReadResult {
  return readSongFiles(input, [MAP_FILE], options, readRhmFiles);
}

/** `name` is that of the entry `map`, which may have been given another outside its zip. */
export function readRhmFiles(
  files: SongFiles,
  options: ReaderOptions,
  name = MAP_FILE,
): ReadResult {
  const warnings = new Diagnostics();
  const map: RhmMap = loadJson(files, name, mapSchema, options, warnings);
  const { limits } = options;
  const { Difficulty, StarRating, SongName } = map;
  const timing = readTiming(map.TimingPoints ?? [], RHM_TEMPO, limits, warnings);
  const chart: GridChart = {
    field: "grid",
    name: map.CustomDifficultyName || DIFFICULTIES[Difficulty ?? 0] || "N/A",
    authors: authorsOf(map.Mappers),
    ...(StarRating ? { level: StarRating } : {}),
    ...(timing && { timing }),
    notes: readNotes(map.Notes, RHM_NOTE, { place: "Notes", limits, warnings }, keepOtherKeys),
  };
  const title = map.Title || SongName || "";
  const isOffline = ([key, value]: [string, unknown]) => key.startsWith("Online") && value === null;
  const stated = Object.fromEntries(Object.entries(map).filter((entry) => !isOffline(entry)));
  keepExtra(chart, "rhm", {
    difficulty: Difficulty ?? 0,
    length: map.Duration ?? undefined,
    keys: unknownEntries(stated, new Set(Object.keys(mapSchema.shape))),
    names: SongName && SongName !== title ? { title, songName: SongName } : undefined,
  });

  const song = createSong({
    id: map.LegacyId || files.name,
    ...splitTitle(title),
    bpm: timing?.tempos[0]?.bpm ?? guessBpm(chart.notes),
    ...mediaNames(map, files),
    charts: [chart],
    source: { format: "rhm", ruleset: RULESET },
  });
  return { song, warnings: warnings.list() };
}

const NOTE_KEYS = new Set(["Time", "X", "Y"]);

function keepOtherKeys(entry: JsonObject, note: GridNote): boolean {
  const keys = unknownEntries(entry, NOTE_KEYS);
  if (keys) note.extra = { rhm: keys };
  return true;
}

function mediaNames({ AudioFileName, ImagePath }: RhmMap, files: SongFiles): Partial<Song> {
  const present = (name: string | null | undefined) =>
    name && files.find(name) ? name : undefined;
  // A map without sound still has the entry, but empty, and names no audio.
  const isSilent = !AudioFileName && !files.load(files.find(AUDIO_FILE), "binaryBytes")?.length;
  const audio = isSilent ? undefined : (present(AUDIO_FILE) ?? AudioFileName);
  const cover = present(ImagePath) ?? present(COVER_FILE) ?? ImagePath;
  return { ...(audio && { audio }), ...(cover && { cover }) };
}
