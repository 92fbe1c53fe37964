import {
  createGridNote,
  createSong,
  type GridChart,
  type GridNote,
  type ReadResult,
  type Song,
  sortByTime,
} from "@rhythmkit/chart";
import {
  Diagnostics,
  type ReaderOptions,
  type SongFiles,
  unknownEntries,
} from "@rhythmkit/chart/format";
import { readSongFiles, type SongInput, type ZipOptions } from "@rhythmkit/zip";
import { keepExtra } from "../extra.ts";
import { authorsOf, DIFFICULTIES, RULESET } from "../names.ts";
import { CENTRED, guessBpm } from "../notes.ts";
import {
  COVER_FILE,
  metadataSchema,
  OBJECTS_FILE,
  type PhxmMetadata,
  type PhxmNote,
  VIDEO_FILE,
} from "./document.ts";
import { parseMap } from "./parse.ts";

/**
 * Reads a `.phxm`, or the files of an unpacked one, as a song with one grid chart.
 * @throws ChartError naming the file and the place of the first fault.
 */
export function readPhxm(input: SongInput, options: ZipOptions = {}): ReadResult {
  return readSongFiles(input, [OBJECTS_FILE], options, readPhxmFiles);
}

export function readPhxmFiles(files: SongFiles, options: ReaderOptions): ReadResult {
  const warnings = new Diagnostics();
  const { metadata, notes, effects } = parseMap(files, options, warnings);
  const { Difficulty, Rating } = metadata;
  const chart: GridChart = {
    field: "grid",
    name: metadata.DifficultyName || DIFFICULTIES[Difficulty ?? 0] || "N/A",
    authors: authorsOf(metadata.Mappers),
    ...(Rating ? { level: Rating } : {}),
    notes: toGridNotes(notes, warnings),
  };
  const hasEffects = effects.some(Boolean);
  if (hasEffects) {
    const message = "The map has timing points or visual effects, which the game does not read";
    warnings.add("effects-skipped", message, OBJECTS_FILE);
  }
  const isBlankLink = ([key, value]: [string, unknown]) => key.startsWith("Artist") && value === "";
  const stated = Object.fromEntries(
    Object.entries(metadata).filter((entry) => !isBlankLink(entry)),
  );
  keepExtra(chart, "phxm", {
    difficulty: Difficulty ?? 0,
    length: metadata.Length ?? undefined,
    keys: unknownEntries(stated, new Set(Object.keys(metadataSchema.shape))),
    effects: hasEffects ? effects : undefined,
  });

  const song = createSong({
    id: metadata.ID || files.name,
    title: metadata.Title ?? files.name,
    artist: metadata.Artist ?? "",
    bpm: guessBpm(chart.notes),
    ...mediaNames(metadata, files),
    charts: [chart],
    source: { format: "phxm", ruleset: RULESET },
  });
  return { song, warnings: warnings.list() };
}

function toGridNotes(stored: PhxmNote[], warnings: Diagnostics): GridNote[] {
  const notes: GridNote[] = [];
  for (const [index, { ms, x, y, isFloat }] of stored.entries()) {
    if (!Number.isFinite(x + y)) {
      const message = "A note whose position is not a number was skipped";
      warnings.add("invalid-position", message, `note ${index + 1}`);
      continue;
    }
    if (!isFloat && Math.min(x, y) < -1) {
      const message = "A position byte above 127 was read as negative; the game takes it literally";
      warnings.add("wrapped-position", message, `note ${index + 1}`);
    }
    notes.push(createGridNote(ms / 1000, ...CENTRED.toModel(x, y)));
  }
  return sortByTime(notes);
}

function mediaNames(metadata: PhxmMetadata, files: SongFiles): Partial<Song> {
  const stated = `audio.${metadata.AudioExt ?? "mp3"}`;
  const audio = files.find(stated) ? stated : (files.matching(/^audio\.\w+$/i)[0] ?? stated);
  return {
    ...(metadata.HasAudio && { audio }),
    ...(metadata.HasCover && { cover: COVER_FILE }),
    ...(metadata.HasVideo && { video: VIDEO_FILE }),
  };
}
