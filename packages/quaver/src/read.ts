import {
  type Bytes,
  createSong,
  endTime,
  type LaneChart,
  type ReadOptions,
  type ReadResult,
  type Song,
} from "@rhythmkit/chart";
import {
  checkLimit,
  checkPointCount,
  Diagnostics,
  decodeText,
  fileStem,
  resolveLimits,
  unexpected,
  unknownEntries,
} from "@rhythmkit/chart/format";
import {
  isMapping,
  isTrue,
  itemsOf,
  MOST_KEYS,
  numberOf,
  type QuaDocument,
  textOf,
} from "./document.ts";
import { EXTRA_KEY } from "./extra.ts";
import { parseQua } from "./parse.ts";
import { readNotes, readSamples } from "./read-notes.ts";
import { readTiming, TIMING_KEYS } from "./timing.ts";

/** The keys that are written from the model. */
export const MODELLED: ReadonlySet<string> = new Set([
  "QuaVersion",
  "AudioFile",
  "SongPreviewTime",
  "BackgroundFile",
  "Mode",
  "HasScratchKey",
  "Title",
  "Artist",
  "Creator",
  "DifficultyName",
  "CustomAudioSamples",
  "SoundEffects",
  "HitObjects",
  ...TIMING_KEYS,
]);

/** The game's numbers for its modes, from 1, in the order in which it gained them. */
const KEYS_BY_MODE = [4, 7, 1, 2, 3, 5, 6, 8, 9, 10];

/**
 * Reads one difficulty. What the game would refuse is repaired, with a warning.
 * @throws ChartError for text that is no map, a later version, or a file past a limit.
 */
export function readQua(input: Bytes | string, options: ReadOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const limits = resolveLimits(options.limits);
  const document = parseQua(decodeText(input, options, warnings), options);
  if (numberOf(document.QuaVersion) > 1)
    throw unexpected("version 0 or 1", document.QuaVersion, "QuaVersion", "unsupported-version");
  const lanes = keysOf(document) + Number(isTrue(document.HasScratchKey));
  checkLimit("lanes", lanes, limits, "Mode");

  const listed = Array.isArray(document.CustomAudioSamples) ? document.CustomAudioSamples : [];
  const files = listed.map((sample) => (isMapping(sample) ? fileNameOf(sample.Path) : ""));
  const context = { lanes, files, limits, warnings };
  const notes = readNotes(document, context);
  if (notes.length === 0) warnings.add("no-notes", "The map has no notes, so the game refuses it");
  const points = TIMING_KEYS.flatMap((key) => itemsOf(document[key]));
  checkPointCount(points.length, limits, "TimingPoints");
  const { timing, bpm } = readTiming(document, notes, endTime(notes), warnings);
  const creator = textOf(document.Creator);
  const chart: LaneChart = {
    field: "lanes",
    name: textOf(document.DifficultyName),
    authors: creator ? [creator] : [],
    lanes,
    notes,
    timing,
  };
  if (isTrue(document.HasScratchKey)) chart.scratchLane = lanes - 1;
  const samples = readSamples(document, context);
  if (samples.length > 0) chart.samples = samples;
  const keptTiming = Object.fromEntries(
    Object.entries(document).filter(([key]) => TIMING_KEYS.includes(key)),
  );
  chart.extra = {
    [EXTRA_KEY]: { keys: unknownEntries(document, MODELLED) ?? {}, timing: keptTiming },
  };
  return {
    song: { ...readHeader(document, options.fileName), bpm, charts: [chart] },
    warnings: warnings.list(),
  };
}

export const fileNameOf = (value: QuaDocument[string]) => textOf(value).replaceAll("\\", "/");

function keysOf({ Mode }: QuaDocument): number {
  const named = /^keys(\d+)$/i.exec(textOf(Mode))?.[1];
  const keys = named ? Number(named) : (KEYS_BY_MODE[numberOf(Mode) - 1] ?? 0);
  if (keys >= 1 && keys <= MOST_KEYS) return keys;
  throw unexpected(
    `Keys1 to Keys${MOST_KEYS}`,
    Mode,
    "Mode",
    Mode ? "invalid-value" : "wrong-format",
  );
}

function readHeader(document: QuaDocument, fileName = ""): Song {
  const title = textOf(document.Title) || fileStem(fileName);
  const song = createSong({
    id: title,
    title,
    artist: textOf(document.Artist),
    source: { format: "quaver", ruleset: "quaver" },
  });
  const [audio, background, banner] = [
    document.AudioFile,
    document.BackgroundFile,
    document.BannerFile,
  ].map(fileNameOf);
  if (audio && audio !== "virtual") song.audio = audio;
  if (background) song.background = background;
  if (banner) Object.assign(song, { banner, attachments: [banner] });
  const preview = numberOf(document.SongPreviewTime);
  if (preview > 0 && Number.isFinite(preview)) song.previewStart = preview / 1000;
  return song;
}
