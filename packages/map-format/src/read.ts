import {
  type Bytes,
  createGridNote,
  createSong,
  DEFAULT_BPM,
  type GridChart,
  type Hint,
  type ReadOptions,
  type ReadResult,
  type Song,
  sortByTime,
} from "@rhythmkit/chart";
import { Diagnostics, describeValue } from "@rhythmkit/chart/format";
import { cellAtAngle, columnOf, rowOf, wrapCell } from "./cells.ts";
import {
  type EventList,
  isMapEvent,
  type MapDifficulty,
  type MapJsonDocument,
  type MapNote,
} from "./document.ts";
import { MAX_EVENTS, toSongEvent } from "./events.ts";
import {
  DIFFICULTY_KEYS,
  EXTRA_KEY,
  HINT_KEYS,
  keepUnknown,
  NOTE_KEYS,
  ownExtra,
  SONG_KEYS,
} from "./extra.ts";
import { parseEventsFile, parseMap } from "./parse.ts";
import { defaultId, stripPath } from "./paths.ts";

/** The options of `readMapJson`. */
export interface ReadMapJsonOptions extends ReadOptions {
  /** The `events.json` beside the map. As in the game, it counts only without inline events. */
  events?: Bytes | string;
}

const LEGACY_NOTE_KEYS: ReadonlySet<string> = new Set([...NOTE_KEYS, "a"]);

/**
 * Reads an Open Rhythm `map.json`. A map without an id takes the name of its folder in `fileName`.
 * @throws ChartError naming the line or JSON path of the first fault.
 */
export function readMapJson(input: Bytes | string, options: ReadMapJsonOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const map = parseMap(input, options, warnings);
  const song = readHeader(map, options.fileName ?? "", warnings);
  song.charts = map.difficulties.map((each, i) => readChart(each, `difficulties[${i}]`, warnings));
  song.hints = sortByTime(
    (map.hints ?? []).map((hint) =>
      keepUnknown<Hint>({ time: hint.t ?? 0, text: hint.text ?? "" }, hint, HINT_KEYS, warnings),
    ),
  );

  let events = map.events ?? [];
  if (options.events !== undefined) {
    if (events.length === 0) events = parseEventsFile(options.events, options, warnings);
    else warnings.add("events-file-ignored", "events.json was ignored, as map.json has events");
  }
  addEvents(song, events, warnings);
  return { song, warnings: warnings.list() };
}

function readHeader(map: MapJsonDocument, fileName: string, warnings: Diagnostics): Song {
  const { id = defaultId(fileName), title = id, artist = "", bpm = DEFAULT_BPM } = map;
  const song = createSong({ id, title, artist, source: { format: "map-json" } });
  if (bpm > 0) song.bpm = bpm;
  else warnings.add("invalid-bpm", `A BPM of ${bpm} was read as ${DEFAULT_BPM}`, "bpm");
  if (map.preview_start !== undefined) song.previewStart = map.preview_start;
  if (map.length !== undefined) song.length = map.length;
  if (map.hue !== undefined) song.hue = map.hue;
  for (const key of ["audio", "video"] as const) {
    const name = stripPath(map[key] ?? "", key, warnings);
    if (name) song[key] = name;
  }
  return keepUnknown(song, map, SONG_KEYS, warnings);
}

function readChart(difficulty: MapDifficulty, where: string, warnings: Diagnostics): GridChart {
  const place = (index: number) => `${where}.notes[${index}]`;
  const notes = (difficulty.notes ?? []).map((stored, index) => {
    const { t, cell: storedCell, a = 0, s = 1, h = 0, c, tex } = stored;
    const isLegacy = storedCell === undefined;
    const cell = isLegacy ? cellAtAngle(a) : wrapCell(storedCell);
    if (!isLegacy && cell !== storedCell) {
      const message = "A cell that is not a whole number from 0 to 8 was wrapped into that range";
      warnings.add("cell-wrapped", message, place(index));
    }
    if (h < 0) warnings.add("negative-hold", "A negative hold length was read as 0", place(index));

    const note = createGridNote(t, columnOf(cell), rowOf(cell));
    note.duration = Math.max(h, 0);
    note.size = s;
    note.click = Boolean(c);
    const texture = tex && stripPath(tex, place(index), warnings);
    if (texture) note.texture = texture;
    if (hasOnlyUsualKeys(stored)) return note;
    return keepUnknown(note, stored, isLegacy ? LEGACY_NOTE_KEYS : NOTE_KEYS, warnings);
  });
  const { name = "Normal" } = difficulty;
  const chart: GridChart = { field: "grid", name, authors: [], notes: sortByTime(notes) };
  return keepUnknown(chart, difficulty, DIFFICULTY_KEYS, warnings);
}

/** Comparing keys directly is several times as fast as looking each up in a set. */
function hasOnlyUsualKeys(note: MapNote): boolean {
  for (const key in note) {
    if (key !== "t" && key !== "cell" && key !== "s" && key !== "h" && key !== "c") return false;
  }
  return true;
}

/** Events that the game would not run stay out of `song.events`, and in `extra` for the writer. */
function addEvents(song: Song, events: EventList, warnings: Diagnostics): void {
  const skipped: EventList = [];
  for (const [index, stored] of events.entries()) {
    const where = `events[${index}]`;
    if (!isMapEvent(stored)) {
      const name = typeof stored === "string" ? stored : stored.do;
      const message = `An event was skipped: expected a command as its "do", got ${describeValue(name)}`;
      warnings.add("unknown-event", message, where);
      skipped.push(stored);
    } else if (song.events.length === MAX_EVENTS) {
      warnings.add("too-many-events", `Events after the first ${MAX_EVENTS} were skipped`, where);
      skipped.push(stored);
    } else {
      const event = toSongEvent(stored, warnings);
      if ("file" in event) event.file = stripPath(event.file, where, warnings);
      song.events.push(event);
    }
  }
  sortByTime(song.events);
  if (skipped.length > 0) song.extra = { [EXTRA_KEY]: { ...ownExtra(song), events: skipped } };
}
