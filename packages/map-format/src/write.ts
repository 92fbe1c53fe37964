import type { GridChart, Song, WriteOptions, WrittenFile } from "@rhythmkit/chart";
import {
  chartsToWrite,
  type Diagnostics,
  describeValue,
  type Feature,
  fileExtension,
  isJsonObject,
  Losses,
  reportUnsupported,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import { columnOf, nearestCell, rowOf } from "./cells.ts";
import { type EventList, isMapEvent, type MapDifficulty, type MapNote } from "./document.ts";
import { reportUnturned, withEditedExtra } from "./edited-extra.ts";
import { MAX_EVENTS, toMapEvent } from "./events.ts";
import {
  DIFFICULTY_KEYS,
  EXTRA_KEY,
  HINT_KEYS,
  NOTE_KEYS,
  ownExtra,
  restoreUnknown,
  SONG_KEYS,
} from "./extra.ts";
import { checkMap } from "./parse.ts";
import { stripPath } from "./paths.ts";
import { serializeMapJson } from "./serialize.ts";

export const HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "preview",
  "length",
  "hue",
  "audio",
  "video",
  "events",
  "hints",
  "chart-name",
  "grid-holds",
  "sizes",
  "clicks",
  "textures",
];

const PLAYABLE = { audio: ["wav", "ogg", "mp3"], video: ["ogv"] };

/** Gives the name in the song folder of a file that the song names. */
type Rename = (name: string) => string;

/**
 * Writes a song's grid charts as a `map.json`, with its events inline. Notes snap to cells.
 * @throws ChartError for a lane chart, or for a value that the format cannot store.
 */
export function writeMapJson(song: Song, options: WriteOptions = {}): WrittenFile {
  const losses = new Losses();
  const rename = (path: string) => stripPath(path, undefined, losses);
  return { bytes: writeMap(song, options, rename, losses), losses: losses.list() };
}

export function writeMap(
  source: Song,
  options: WriteOptions,
  rename: Rename,
  losses: Diagnostics,
): Uint8Array<ArrayBuffer> {
  const charts = chartsToWrite(source, "grid", options);
  const song = withEditedExtra(source);
  reportUnsupported(song, charts, { label: "map.json", extraKey: EXTRA_KEY, holds: HOLDS }, losses);
  const audio = rename(song.audio ?? "");
  const video = rename(song.video ?? "");
  reportUnplayable("audio", audio, losses);
  reportUnplayable("video", video, losses);

  const header = {
    id: song.id,
    title: song.title,
    artist: song.artist,
    bpm: song.bpm,
    preview_start: song.previewStart,
    length: song.length,
    audio,
    video: video || undefined,
    hue: song.hue,
  };
  const hints = song.hints.map((hint) =>
    restoreUnknown({ t: hint.time, text: hint.text }, hint, HINT_KEYS),
  );
  const events = writeEvents(song, rename, losses);
  const map = {
    ...restoreUnknown(header, song, SONG_KEYS),
    ...(hints.length > 0 && { hints }),
    ...(events.length > 0 && { events }),
    difficulties: charts.map((chart) => writeChart(chart, rename, losses)),
  };
  // A song may be built by hand, and JSON would turn its NaN into a null that no reader takes.
  return serializeMapJson(checkMap(map, resolveLimits(options.limits)));
}

function reportUnplayable(kind: "audio" | "video", name: string, losses: Diagnostics): void {
  if (name === "" || PLAYABLE[kind].includes(fileExtension(name))) return;
  const message = `Open Rhythm will not play ${describeValue(name)}, as its ${kind} must be .${PLAYABLE[kind].join(" or .")}`;
  losses.add(`unplayable-${kind}`, message);
}

function writeChart(chart: GridChart, rename: Rename, losses: Diagnostics): MapDifficulty {
  reportUnturned(chart, losses);
  const chartName = describeValue(chart.name);
  const notes = chart.notes.map((note, index) => {
    const cell = nearestCell(note.x, note.y);
    if (note.x !== columnOf(cell) || note.y !== rowOf(cell)) {
      const message = "Notes off the grid were snapped to the nearest cell";
      losses.add("position-snapped", message, `notes[${index}] of chart ${chartName}`);
    }
    const stored: MapNote = { t: note.time, cell };
    if (note.size !== 1) stored.s = note.size;
    if (note.duration > 0) stored.h = note.duration;
    if (note.click) stored.c = true;
    if (note.texture) stored.tex = rename(note.texture);
    return restoreUnknown(stored, note, NOTE_KEYS);
  });
  return { ...restoreUnknown({ name: chart.name }, chart, DIFFICULTY_KEYS), notes };
}

function writeEvents(song: Song, rename: Rename, losses: Diagnostics): EventList {
  const events: EventList = [];
  for (const event of song.events) {
    const stored = toMapEvent("file" in event ? { ...event, file: rename(event.file) } : event);
    if (stored) events.push(stored);
    else losses.add("unknown-event", `map.json has no ${describeValue(event.type)} command`);
  }
  const ignored = Math.max(events.length - MAX_EVENTS, 0);
  const message = `Open Rhythm runs only the first ${MAX_EVENTS} events`;
  losses.add("too-many-events", message, undefined, ignored);

  // A command that was past the game's limit must not start to run because others were removed.
  const staysSkipped = (event: unknown) =>
    isJsonObject(event)
      ? events.length >= MAX_EVENTS || !isMapEvent(event)
      : typeof event === "string";
  const skipped = ownExtra(song)?.events ?? [];
  if (!Array.isArray(skipped)) throw unexpected("an array", skipped, `extra.${EXTRA_KEY}.events`);
  return events.concat(skipped.filter(staysSkipped));
}
