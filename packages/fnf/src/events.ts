import { type Diagnostics, isJsonObject, sortByTime } from "@rhythmkit/chart";
import type { FnfSong } from "./document.ts";
import type { FnfEvent } from "./extra.ts";
import { type Reading, toSeconds } from "./read-notes.ts";
import { toMs } from "./write-notes.ts";

/** Whether an entry among a section's notes is an event of the older kind. */
export const isEventNote = ([, column]: unknown[]) => typeof column === "number" && column < 0;

/** The events of a song object: those in `events`, and the older kind among its notes. */
export function readSectionEvents(song: FnfSong, path: string, reading: Reading): FnfEvent[] {
  const listed = listOf(song.events).flatMap((entry, index) => {
    const [ms, commands] = Array.isArray(entry) ? entry : [];
    const where = `${path}events[${index}]`;
    return listOf(commands ?? [null]).flatMap((command) => toEvent(ms, command, where, reading));
  });
  const amongNotes = song.notes.flatMap((section, index) =>
    (section?.sectionNotes ?? [])
      .filter(isEventNote)
      .flatMap((note) => toEvent(note[0], note.slice(2), `${path}notes[${index}]`, reading)),
  );
  return sortByTime(listed.concat(amongNotes));
}

export function readVSliceEvents(events: unknown, reading: Reading): FnfEvent[] {
  const read = listOf(events).flatMap((entry, index) => {
    const { t, e, v = null } = isJsonObject(entry) ? entry : {};
    return toEvent(t, [e, v], `events[${index}]`, reading);
  });
  return sortByTime(read);
}

/** Anything that is not a list counts as one faulty item, so that it gets a warning. */
function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [null];
}

function toEvent(ms: unknown, command: unknown, where: string, reading: Reading): FnfEvent[] {
  const [name, ...values] = Array.isArray(command) ? command : [];
  if (typeof ms === "number" && typeof name === "string") {
    return [{ time: toSeconds(ms, reading, where), name, values }];
  }
  reading.warnings.add("invalid-event", "Events without a time or a name were skipped", where);
  return [];
}

/** Psych's list, `[ms, [[name, value, value], …]]`, with one entry for each time. */
export function writeEvents(events: FnfEvent[], losses: Diagnostics): [number, unknown[][]][] {
  const byTime = new Map<number, unknown[][]>();
  const toText = (value: unknown) => {
    if (typeof value !== "object") return String(value);
    if (value === null) return "";
    const message =
      "V-Slice events were written with their values as JSON text; no section-based engine runs them";
    losses.add("events-as-text", message);
    return JSON.stringify(value);
  };
  for (const { time, name, values } of sortByTime([...events])) {
    const [first = "", second = "", ...rest] = values;
    const commands = byTime.get(toMs(time)) ?? [];
    commands.push([name, toText(first), toText(second), ...rest]);
    byTime.set(toMs(time), commands);
  }
  return [...byTime];
}
