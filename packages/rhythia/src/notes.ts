import {
  createGridNote,
  DEFAULT_BPM,
  estimateTempo,
  type GridChart,
  type GridNote,
  type Limits,
  sortByTime,
} from "@rhythmkit/chart";
import {
  checkLimit,
  type Diagnostics,
  isJsonObject,
  type JsonObject,
  tidy,
} from "@rhythmkit/chart/format";

/** How a format stores a note in JSON. */
export interface NoteKeys {
  time: string;
  x: string;
  y: string;
  /** How many of its units of time make a second. */
  perSecond: number;
  toModel(x: number, y: number): [number, number];
  fromModel(x: number, y: number): [number, number];
}

/** The centre is (0,0) and y points up, as in `.npk` and the floats of `.phxm`. */
export const CENTRED: Pick<NoteKeys, "toModel" | "fromModel"> = {
  toModel: (x, y) => [tidy(x + 1), tidy(1 - y)],
  fromModel: (x, y) => [tidy(x - 1), tidy(1 - y)],
};

/** An entry of a list as a note, unless it lacks its time or position. */
export function noteOf(entry: unknown, keys: NoteKeys): GridNote | undefined {
  if (!isJsonObject(entry)) return undefined;
  const values = [entry[keys.time], entry[keys.x], entry[keys.y]];
  if (!values.every(Number.isFinite)) return undefined;
  const [time, x, y] = values as [number, number, number];
  return createGridNote(time / keys.perSecond, ...keys.toModel(x, y));
}

/** Reads a list of notes in time order. `keep` may add to a note, or refuse it. */
export function readNotes(
  entries: unknown[],
  keys: NoteKeys,
  { place, limits, warnings }: { place: string; limits: Limits; warnings: Diagnostics },
  keep: (entry: JsonObject, note: GridNote) => boolean = () => true,
): GridNote[] {
  checkLimit("notes", entries.length, limits, place);
  const notes: GridNote[] = [];
  for (const [index, entry] of entries.entries()) {
    const note = noteOf(entry, keys);
    if (!note) {
      const message = "A note without a time or a position was skipped";
      warnings.add("invalid-note", message, `${place}[${index}]`);
    } else if (Math.abs(note.time) > limits.seconds) {
      checkLimit("seconds", note.time, limits, `${place}[${index}]`);
    } else if (keep(entry as JsonObject, note)) notes.push(note);
  }
  return sortByTime(notes);
}

/** A tempo is found from this many notes, so that it costs the same in a map of any length. */
const OPENING_NOTES = 128;

/** The tempo of sorted notes whose file states none. */
export function guessBpm(notes: readonly { time: number }[]): number {
  return estimateTempo(notes.slice(0, OPENING_NOTES).map((note) => note.time)).bpm;
}

/** A note as the writable formats keep it, at a whole millisecond that is not before the audio. */
export type StoredNote = GridNote & { ms: number };

export function notesToWrite(chart: GridChart, label: string, losses: Diagnostics): StoredNote[] {
  const timed = chart.notes.map((note) => ({ ...note, ms: Math.round(note.time * 1000) || 0 }));
  const kept = timed.filter(({ ms }) => ms >= 0).sort((a, b) => a.ms - b.ms);
  const message = `${label} has no place for notes before the audio starts`;
  losses.add("early-notes-dropped", message, undefined, timed.length - kept.length);
  return kept;
}

/** For a file without a tempo: it is a loss unless reading the notes would find it again. */
export function reportBpm(bpm: number, notes: StoredNote[], label: string, losses: Diagnostics) {
  const opening = notes.slice(0, OPENING_NOTES).map(({ ms }) => ({ time: ms / 1000 }));
  if (bpm === DEFAULT_BPM || bpm === guessBpm(opening)) return;
  losses.add("bpm-dropped", `${label} has no place for the BPM (notes keep their times)`);
}
