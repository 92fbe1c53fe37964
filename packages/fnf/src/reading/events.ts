import { sortByTime } from "@rhythmkit/chart";
import { isJsonObject, type JsonObject } from "@rhythmkit/chart/format";
import type { FnfSong } from "../document.ts";
import type { FnfEvent, SectionSettings } from "../extra.ts";
import { fieldsOf, type Place, type Reading, toSeconds } from "./context.ts";

/** Whether an entry among a section's notes is an event of the older kind. */
export const isEventNote = (entry: unknown[]) => typeof entry[1] === "number" && entry[1] < 0;

/** Leather Engine's events are `[name, ms, value, value]`. */
export const isNamedFirst = (entry: unknown): entry is unknown[] =>
  Array.isArray(entry) && typeof entry[0] === "string";

/** The events of a song object: those in `events`, and the older kind among its notes. */
export function readSectionEvents(song: FnfSong, path: string, reading: Reading): FnfEvent[] {
  const listed = listOf(song.events).flatMap((entry, index) => {
    const place = () => `${path}events[${index}]`;
    if (isJsonObject(entry)) return toNamedEvent(entry, place, reading);
    if (isNamedFirst(entry)) return toEvent(entry[1], entry.toSpliced(1, 1), place, reading);
    const [ms, commands] = Array.isArray(entry) ? entry : [];
    return listOf(commands ?? [null]).flatMap((command) => toEvent(ms, command, place, reading));
  });
  const amongNotes = song.notes.flatMap((section, index) =>
    (section?.sectionNotes ?? [])
      .filter(isEventNote)
      .flatMap((note) => toEvent(note[0], note.slice(2), () => `${path}notes[${index}]`, reading)),
  );
  return sortByTime(listed.concat(amongNotes));
}

export function readVSliceEvents(events: unknown, reading: Reading): FnfEvent[] {
  const read = listOf(events).flatMap((entry, index) => {
    const { t, e, v = null } = isJsonObject(entry) ? entry : {};
    return toEvent(t, [e, v], () => `events[${index}]`, reading);
  });
  return sortByTime(read);
}

/** The events of Codename Engine and of `psych_v2`, which are objects. */
export function readNamedEvents(events: unknown, path: string, reading: Reading): FnfEvent[] {
  const read = listOf(events).flatMap((entry, index) =>
    toNamedEvent(fieldsOf(entry), () => `${path}events[${index}]`, reading),
  );
  return sortByTime(read);
}

/** Old Codename charts give a number in place of the name. */
const NUMBERED_EVENTS = ["Unknown", "Camera Movement", "BPM Change", "Alt Animation Toggle"];

/** `psych_v2` numbers an event's values in their keys. */
function inKeyOrder(values: JsonObject): unknown[] {
  return Object.keys(values)
    .sort()
    .map((key) => values[key]);
}

function toNamedEvent(entry: JsonObject, place: Place, reading: Reading): FnfEvent[] {
  const { time, t, name, type, params, v } = entry;
  const numbered = typeof type === "number" ? NUMBERED_EVENTS[type] : undefined;
  const values = Array.isArray(params) ? params : inKeyOrder(fieldsOf(v));
  return toEvent(time ?? t, [name ?? numbered, ...values], place, reading);
}

/**
 * Turns the events that aim the camera into what a section chart says with `mustHitSection`.
 * `isOnPlayer` gives undefined for any other event.
 */
export function followCamera(
  events: FnfEvent[],
  isOnPlayer: (event: FnfEvent) => boolean | undefined,
): SectionSettings[] {
  return events.flatMap((event) => {
    const onPlayer = isOnPlayer(event);
    if (onPlayer === undefined) return [];
    return [{ time: event.time, keys: onPlayer ? {} : { mustHitSection: false } }];
  });
}

/** Anything that is not a list counts as one faulty item, so that it gets a warning. */
function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [null];
}

function toEvent(ms: unknown, command: unknown, place: Place, reading: Reading): FnfEvent[] {
  const [name, ...values] = Array.isArray(command) ? command : [];
  if (typeof ms === "number" && typeof name === "string") {
    return [{ time: toSeconds(ms, reading, place), name, values }];
  }
  reading.warnings.add("invalid-event", "Events without a time or a name were skipped", place());
  return [];
}
