import {
  type Bytes,
  createSong,
  type GridChart,
  type GridNote,
  mediaType,
  type ReadOptions,
  type ReadResult,
  type Song,
} from "@rhythmkit/chart";
import { Diagnostics, fileStem, resolveLimits } from "@rhythmkit/chart/format";
import type { SspmDocument, SspmField } from "./document.ts";
import { EXTRA_KEY, type SspmExtra } from "./extra.ts";
import {
  DIFFICULTIES,
  DIFFICULTY_NAME,
  difficultyOf,
  splitCreator,
  splitMapName,
  UNKNOWN_MAPPER,
} from "./names.ts";
import { estimateBpm, sortNotes, toGridNote } from "./notes.ts";
import { parseFile } from "./parse.ts";
import { readTempo } from "./tempo-fields.ts";

type Parsed = SspmDocument<GridNote>;

/**
 * Reads an `.sspm` file of version 1 or 2 as a song with one grid chart. The audio and cover in
 * `assets` are views of `input`.
 * @throws ChartError naming the byte offset of the first fault that cannot be repaired.
 */
export function readSspm(input: Bytes, options: ReadOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const map = parseFile(input, options, warnings, toGridNote);
  if (map.trailer) warnings.add("trailing-data", "Bytes after the notes were skipped");
  const fields = map.version === 2 ? map.customData : [];
  const chart = readChart(map, fields, warnings);
  const tempo = readTempo(fields, resolveLimits(options.limits).seconds);
  if (tempo?.timing) chart.timing = tempo.timing;

  const stem = fileStem(options.fileName ?? "");
  const song = createSong({
    id: map.id || stem,
    ...splitMapName(map.mapName || (map.version === 2 && map.songName) || stem),
    bpm: tempo?.bpm ?? estimateBpm(chart.notes),
    charts: [chart],
    source: { format: map.version === 1 ? "sspm-v1" : "sspm" },
  });
  addMedia(song, map, warnings);

  const otherFields = fields.filter(
    ({ key }) => key !== DIFFICULTY_NAME && !tempo?.keys.includes(key),
  );
  const extra = gatherExtra(map, chart, otherFields);
  if (Object.keys(extra).length > 0) chart.extra = { [EXTRA_KEY]: extra };
  return { song, warnings: warnings.list() };
}

function readChart(map: Parsed, fields: SspmField[], warnings: Diagnostics): GridChart {
  const label = DIFFICULTIES[map.difficulty];
  if (!label) warnings.add("invalid-difficulty", "A difficulty above 5 was read as 0");
  const named = fields.find(({ key }) => key === DIFFICULTY_NAME);
  const name = named?.type === "text" || named?.type === "long-text" ? named.value : "";
  const mappers = map.version === 1 ? splitCreator(map.creator) : map.mappers;
  return {
    field: "grid",
    name: name || label || "N/A",
    authors: mappers.length === 1 && mappers[0] === UNKNOWN_MAPPER ? [] : mappers,
    ...(map.version === 2 && map.rating > 0 && { level: map.rating }),
    notes: sortNotes(map.notes, warnings),
  };
}

function addMedia(song: Song, map: Parsed, warnings: Diagnostics): void {
  for (const kind of ["audio", "cover"] as const) {
    const bytes = map[kind];
    if (!bytes?.length) continue;
    song[kind] = `${kind}.${mediaType(bytes) ?? "bin"}`;
    song.assets.set(song[kind], bytes);
  }
  if ("rawCover" in map) warnings.add("raw-cover", "A cover of raw pixels was skipped");
}

function gatherExtra(map: Parsed, { name }: GridChart, customData: SspmField[]) {
  const extra: SspmExtra = {};
  if (map.difficulty !== difficultyOf(name) && DIFFICULTIES[map.difficulty]) {
    extra.difficulty = { name, number: map.difficulty };
  }
  if (customData.length > 0) extra.customData = customData;
  if (map.version === 1) return extra;

  const { mapName, songName } = map;
  if (mapName && songName !== mapName) extra.names = { mapName, songName };
  if (map.needsMods) extra.needsMods = true;
  if (map.markerLists.length > 0) extra.markerLists = map.markerLists;
  return extra;
}
