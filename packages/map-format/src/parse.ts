import { type Bytes, ChartError, type Limits, type ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  checkShape,
  type Diagnostics,
  isJsonObject,
  type JsonObject,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import {
  difficultyHeaderSchema,
  type EventList,
  eventSchema,
  headerSchema,
  hintSchema,
  isMapEvent,
  type MapJsonDocument,
  type MapNote,
  noteSchema,
} from "./document.ts";
import { parseGameJson } from "./parse-json.ts";

/**
 * Parses and checks a `map.json`, leaving it as it is stored.
 * @throws ChartError naming the line or JSON path of the first fault.
 */
export function parseMapJson(input: Bytes | string, options: ReadOptions = {}): MapJsonDocument {
  return parseMap(input, options);
}

export function parseMap(
  input: Bytes | string,
  options: ReadOptions,
  warnings?: Diagnostics,
): MapJsonDocument {
  const limits = resolveLimits(options.limits);
  return checkMap(parseGameJson(input, options, warnings), limits);
}

/** Parses an `events.json`, which is a list or an object holding one. */
export function parseEventsFile(
  input: Bytes | string,
  options: ReadOptions,
  warnings: Diagnostics,
): EventList {
  const limits = resolveLimits(options.limits);
  try {
    const file = parseGameJson(input, options, warnings);
    if (!isJsonObject(file)) return checkEvents(file, "", limits);
    const dropped = Object.keys(file).filter((key) => key !== "events" && key !== "$schema");
    const message = 'Keys beside "events" in events.json were skipped';
    warnings.add("events-file-keys", message, "events.json", dropped.length);
    return checkEvents(file.events ?? [], "events", limits);
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    throw new ChartError(error.code, `In events.json: ${error.message}`);
  }
}

/** Lists are checked item by item, so that a long faulty one stops at its first fault. */
export function checkMap(value: unknown, limits: Limits): MapJsonDocument {
  if (!isJsonObject(value)) {
    throw unexpected("an Open Rhythm map, which is an object", value, undefined, "wrong-format");
  }
  if (value.difficulties === undefined) {
    const expected = "the list of difficulties of an Open Rhythm map";
    throw unexpected(expected, undefined, "difficulties", "wrong-format");
  }
  const map = checkShape(headerSchema, value);
  checkLimit("seconds", map.preview_start ?? 0, limits, "preview_start");
  checkLimit("seconds", map.length ?? 0, limits, "length");

  const difficulties = listAt(map.difficulties, "difficulties");
  checkLimit("charts", difficulties.length, limits, "difficulties");
  let noteCount = 0;
  difficulties.forEach((item, index) => {
    const where = `difficulties[${index}]`;
    const { notes = [] } = checkShape(difficultyHeaderSchema, item, where);
    const list = listAt(notes, `${where}.notes`);
    noteCount += list.length;
    checkLimit("notes", noteCount, limits, `${where}.notes`);
    checkNotes(list, `${where}.notes`, limits);
  });

  const { events = [], hints = [] } = map;
  checkEvents(events, "events", limits);
  listAt(hints, "hints").forEach((item, index) => {
    const { t = 0 } = checkShape(hintSchema, item, `hints[${index}]`);
    checkLimit("seconds", t, limits, `hints[${index}].t`);
  });
  return map as MapJsonDocument;
}

function listAt(value: unknown, where: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw unexpected("an array", value, where || "the top level");
}

function checkEvents(events: unknown, where: string, limits: Limits): EventList {
  listAt(events, where).forEach((event, index) => {
    const place = `${where}[${index}]`;
    if (typeof event === "string") return;
    if (!isJsonObject(event)) throw unexpected("an object", event, place);
    if (!isMapEvent(event)) return;
    checkLimit("seconds", checkShape(eventSchema, event, place).t ?? 0, limits, `${place}.t`);
  });
  return events as EventList;
}

function checkNotes(notes: unknown[], where: string, limits: Limits): void {
  for (let index = 0; index < notes.length; index++) {
    const note = notes[index];
    if (isJsonObject(note) && isSoundNote(note, limits.seconds)) continue;
    const place = `${where}[${index}]`;
    const { t, h = 0 } = checkShape(noteSchema, note, place);
    checkLimit("seconds", t, limits, `${place}.t`);
    checkLimit("seconds", t + Math.max(h, 0), limits, `${place}.h`);
  }
}

/** Passes the usual note at a fraction of the schema's cost. The schema decides on the rest. */
function isSoundNote(note: JsonObject, seconds: number): boolean {
  const { t, cell, a, s = 1, h = 0, c = false, tex = "" } = note as MapNote;
  return (
    typeof t === "number" &&
    (cell === undefined ? Number.isFinite(a) : Number.isFinite(cell) && a === undefined) &&
    Number.isFinite(s) &&
    typeof h === "number" &&
    h >= 0 &&
    t >= -seconds &&
    t + h <= seconds &&
    typeof c === "boolean" &&
    typeof tex === "string"
  );
}
