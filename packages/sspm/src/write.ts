import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { GridChart, Song, WriteOptions, WrittenFile } from "@rhythmkit/chart";
import {
  checkText,
  clamp,
  type Diagnostics,
  describeValue,
  editMapping,
  encodeText,
  type Feature,
  Losses,
  oneChartToWrite,
  reportUnsupported,
  unexpected,
} from "@rhythmkit/chart/format";
import type { SspmField, SspmNote, SspmV1Document, SspmV2Document } from "./document.ts";
import { editedExtra } from "./edited-extra.ts";
import { EXTRA_KEY, ownExtra, type SspmExtra } from "./extra.ts";
import {
  DIFFICULTIES,
  DIFFICULTY_NAME,
  difficultyOf,
  joinMapName,
  splitCreator,
  splitMapName,
  UNKNOWN_MAPPER,
} from "./names.ts";
import { impliesBpm, reportTempo, toStoredNotes } from "./notes.ts";
import { serializeSspm } from "./serialize.ts";
import { shortenFloat, writeTempo } from "./tempo-fields.ts";
import { pickMedia } from "./write-media.ts";

/** The options of `writeSspm`. */
export interface WriteSspmOptions extends WriteOptions {
  /** 2 unless given. */
  version?: 1 | 2;
  /**
   * Keep what some games cannot load: markers other than notes, custom doubles and arrays, the flag
   * for needing mods, and a cover that is not a PNG. Otherwise each is a loss.
   */
  keepExtensions?: boolean;
}

export const HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "audio",
  "cover",
  "chart-name",
  "chart-audio",
  "authors",
];

type Shared = Omit<SspmV1Document, "version" | "creator">;

/**
 * Writes one grid chart, with the song's audio and cover, as a file that Sound Space Plus, Rhythia,
 * the Quantum Editor and Open Rhythm all load.
 * @throws ChartError for a lane chart, or for a value that the format cannot store.
 */
export function writeSspm(song: Song, options: WriteSspmOptions = {}): WrittenFile {
  const { version = 2, keepExtensions = false } = options;
  if (version !== 1 && version !== 2) {
    throw unexpected("version 1 or 2", version, "version", "invalid-option");
  }
  const losses = new Losses();
  const label = version === 1 ? ".sspm version 1" : ".sspm";
  const chart = oneChartToWrite(song, "grid", options, losses);
  checkText(song.title, "title");
  checkText(chart.name, "name of the chart");
  const holds: readonly Feature[] = version === 1 ? HOLDS : [...HOLDS, "level", "meters"];
  reportUnsupported(song, [chart], { label, extraKey: EXTRA_KEY, holds }, losses);

  const shared: Shared = {
    id: writeId(song, options.chart ?? 0, losses),
    mapName: writeMapName(song, losses),
    difficulty: writeDifficulty(chart),
    ...pickMedia(song, chart, keepExtensions, losses),
    notes: writeNotes(chart, losses),
  };
  const map =
    version === 1
      ? toV1(shared, song, chart, losses)
      : toV2(shared, song, chart, keepExtensions, losses);
  return { bytes: serializeSspm(map), losses: losses.list() };
}

const MAX_ID_LENGTH = 120;

/** The games name a file after the id, and keep one map for each. */
function writeId({ id, artist, title, charts }: Song, index: number, losses: Diagnostics): string {
  const wanted = id || joinMapName({ artist, title });
  const lower = wanted.toLowerCase();
  let safe = lower.replace(/[^a-z0-9_-]+/g, "_").slice(0, MAX_ID_LENGTH);
  if (/[^ -~]/.test(lower) || lower.length > MAX_ID_LENGTH || safe === "") {
    safe = `${/^_?$/.test(safe) ? "map" : safe}_${bytesToHex(sha1(encodeText(wanted))).slice(0, 8)}`;
  }
  if (id && safe !== id) {
    const message = `The id ${describeValue(id)} became "${safe}", as the games use it for a file name`;
    losses.add("id-changed", message);
  }
  return charts.length > 1 ? `${safe}_${index + 1}` : safe;
}

function writeMapName(song: Song, losses: Diagnostics): string {
  const mapName = joinMapName(song);
  if (splitMapName(mapName).artist !== song.artist) {
    const message = `The artist and title share one field, and ${describeValue(mapName)} splits elsewhere`;
    losses.add("artist-changed", message);
  }
  return mapName;
}

function writeDifficulty(chart: GridChart): number {
  const { difficulty } = ownExtra(chart);
  if (difficulty?.name === chart.name) return difficulty.number;
  return difficultyOf(chart.name) || (difficulty?.number ?? 0);
}

function writeNotes(chart: GridChart, losses: Diagnostics): SspmNote[] {
  const notes = toStoredNotes(chart).filter(({ ms }) => ms >= 0);
  const message = ".sspm has no place for notes before the audio starts";
  losses.add("early-notes-dropped", message, undefined, chart.notes.length - notes.length);
  return notes;
}

function toV1(shared: Shared, song: Song, chart: GridChart, losses: Diagnostics): SspmV1Document {
  const lose = (code: string, what: string, count: number | boolean | undefined) =>
    losses.add(code, `.sspm version 1 has no place for ${what}`, undefined, Number(count ?? 0));
  const { names, needsMods, customData, markerLists } = ownExtra(chart);
  const isLabel = chart.name === "" || chart.name === DIFFICULTIES[shared.difficulty];
  lose("chart-name-dropped", "a difficulty name of the map's own", !isLabel);
  lose("song-name-dropped", "a song name beside the map name", names?.mapName === shared.mapName);
  lose("mods-flag-dropped", "the flag for needing mods", needsMods);
  lose("custom-data-dropped", "custom data", customData?.length);
  lose("markers-dropped", "markers other than notes", countMarkers(markerLists));
  reportTempo(song.bpm, shared.notes, ".sspm version 1", losses);

  const creator = chart.authors.join(" & ");
  const isAmbiguous = splitCreator(creator).length !== chart.authors.length;
  lose("authors-changed", 'an author whose name is empty or holds " & " or ", "', isAmbiguous);
  lose("line-breaks-dropped", "line breaks in names", (shared.mapName + creator).includes("\n"));
  const mapName = shared.mapName.replaceAll("\n", " ");
  return {
    ...shared,
    version: 1,
    mapName,
    creator: creator.replaceAll("\n", " ") || UNKNOWN_MAPPER,
  };
}

function toV2(
  shared: Shared,
  song: Song,
  chart: GridChart,
  keepExtensions: boolean,
  losses: Losses,
): SspmV2Document {
  const kept = keepExtensions ? ownExtra(chart) : portable(chart, losses);
  const extra = editedExtra(kept, editMapping(chart), losses);
  const { names, needsMods, customData = [], markerLists = [] } = extra;
  const fields: SspmField[] = [{ key: DIFFICULTY_NAME, type: "text", value: chart.name }];
  if (chart.timing || !impliesBpm(shared.notes, song.bpm)) {
    fields.push(...writeTempo(song.bpm, chart.timing, losses));
  }
  const { level = 0 } = chart;
  const rating = clamp(Math.round(level) || 0, 0, 0xffff);
  if (rating !== level) losses.add("level-rounded", `The level ${level} was written as ${rating}`);
  return {
    ...shared,
    version: 2,
    songName: names?.mapName === shared.mapName ? names.songName : shared.mapName,
    mappers: chart.authors.length > 0 ? chart.authors : [UNKNOWN_MAPPER],
    rating,
    needsMods: Boolean(needsMods),
    customData: fields.concat(customData.filter(({ key }) => !fields.some((f) => f.key === key))),
    markerLists,
  };
}

function countMarkers(lists: SspmExtra["markerLists"] = []): number {
  return lists.reduce((count, { markers }) => count + markers.length, 0);
}

/** The part of a chart's `extra` that every game loads. */
function portable(chart: GridChart, losses: Diagnostics): SspmExtra {
  const lose = (code: string, what: string, count = 1) => {
    const message = `${what}, which some games cannot load; keepExtensions keeps them`;
    losses.add(code, message, undefined, count);
  };
  const { names, needsMods, customData = [], markerLists } = ownExtra(chart);
  lose("markers-dropped", "Dropped the markers other than notes", countMarkers(markerLists));
  if (needsMods) lose("mods-flag-dropped", "Dropped the flag of maps that need mods");

  const fields = customData.flatMap((field): SspmField[] => {
    if (field.type === "array") {
      lose("custom-data-dropped", "Dropped the custom arrays");
      return [];
    }
    if (field.type !== "f64") return [field];
    const stored = Math.fround(field.value);
    if (![stored, shortenFloat(stored)].includes(field.value)) {
      lose("custom-data-rounded", "Rounded the custom doubles");
    }
    return [{ ...field, type: "f32" }];
  });
  return { names, customData: fields };
}
