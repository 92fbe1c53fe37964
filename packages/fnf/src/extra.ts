import type { Chart, Extra } from "@rhythmkit/chart";
import { isJsonObject, type JsonObject } from "@rhythmkit/chart/format";
import type { Metadata } from "./document.ts";

export const EXTRA_KEY = "fnf";

/** A command to the engine, such as a camera move. The model's storyboard has no match for these. */
export interface FnfEvent {
  /** Seconds from the start of the audio. */
  time: number;
  name: string;
  /** Two texts in a section chart; one value of any type in V-Slice. */
  values: unknown[];
}

/** What a chart keeps under `extra.fnf`. */
interface ChartExtra {
  /** The keys of the song object that the model lacks, such as `speed` and `player2`. */
  header?: JsonObject;
  /** The title when the chart was read. `KADE_NAME_KEYS` in the header hold only while it stays. */
  titleWas?: string;
  events?: FnfEvent[];
  /** Where the camera and the other keys of a section change, in time order. */
  sections?: SectionSettings[];
  /** What else a V-Slice chart and its metadata say. */
  vSlice?: Pick<Metadata, "playData"> & JsonObject;
}

/** The keys that hold for every section from `time` on, where they differ from the defaults. */
export interface SectionSettings {
  time: number;
  keys: JsonObject;
}

/** What a note keeps under `extra.fnf`: its type, and whatever follows that. */
export interface NoteExtra {
  type?: unknown;
  values?: unknown[];
}

/** What the writer puts in a song object that remembers nothing else. */
export const DEFAULT_HEADER: Readonly<JsonObject> = {
  speed: 1,
  needsVoices: false,
  player1: "bf",
  player2: "dad",
  gfVersion: "gf",
  stage: "stage",
};

/** The keys of a song object that are written from the model, or must not be written. */
export const SONG_KEYS: ReadonlySet<string> = new Set([
  "song",
  "artist",
  "charter",
  "bpm",
  "offset",
  "notes",
  "events",
  "format",
  // Mods with more keys count them here, and a written chart always has the usual four.
  "mania",
  "keyCount",
  "playerKeyCount",
]);

/** Kade Engine shows the one and finds the audio by the other, in preference to `song`. */
export const KADE_NAME_KEYS: readonly string[] = ["songName", "songId"];

export const SECTION_KEYS: ReadonlySet<string> = new Set([
  "sectionNotes",
  "lengthInSteps",
  "sectionBeats",
  "changeBPM",
  "bpm",
  "startTime",
  "endTime",
]);

export function ownExtra<Own = ChartExtra>({ extra }: { extra?: Extra }): Partial<Own> {
  const own = extra?.[EXTRA_KEY];
  return isJsonObject(own) ? (own as Own & JsonObject) : {};
}

/** Gives `target` the parts that hold something as its `extra`. */
export function keep<Target extends { extra?: Extra }>(
  target: Target,
  parts: ChartExtra | NoteExtra,
): Target {
  const kept = Object.entries(parts).filter(([, value]) => !isBlank(value));
  if (kept.length > 0) target.extra = { [EXTRA_KEY]: Object.fromEntries(kept) };
  return target;
}

/** Engines write "nothing" as null, false, 0, "" or []. */
export function isBlank(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** The entries that `isKept` accepts, or undefined when there are none. */
export function pickEntries(
  object: object,
  isKept: (key: string, value: unknown) => boolean,
): JsonObject | undefined {
  const entries = Object.entries(object).filter(([key, value]) => isKept(key, value));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The keys of a song object that are worth remembering. */
export function pickHeader(song: JsonObject): JsonObject | undefined {
  return pickEntries(
    song,
    (key, value) =>
      !SONG_KEYS.has(key) && value !== null && value !== undefined && value !== DEFAULT_HEADER[key],
  );
}

/** The engine events of a chart that `readFnf` gave, in time order. Other charts have none. */
export function fnfEvents(chart: Chart): FnfEvent[] {
  return ownExtra(chart).events ?? [];
}
