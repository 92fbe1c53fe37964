import type { Chart, Extra } from "@rhythmkit/chart";
import { checkIsChart, editMapping, extraOf, type JsonObject } from "@rhythmkit/chart/format";
import * as z from "zod/mini";
import { list, type Metadata, metadataSchema, object } from "./schemas.ts";

export const EXTRA_KEY = "fnf";

/** A command to the engine, such as a camera move. The model's storyboard has no match for these. */
export interface FnfEvent {
  /** Seconds from the start of the audio. */
  time: number;
  name: string;
  /** Two texts in a section chart; one value of any type in V-Slice; any in Codename Engine. */
  values: unknown[];
}

/** What a chart keeps under `extra.fnf`, in the times of the file that was read. */
export interface ChartExtra {
  /** The keys of the song object that the model lacks, such as `speed` and `player2`. */
  header?: JsonObject;
  /** The title when the chart was read. `KADE_NAME_KEYS` in the header hold only while it stays. */
  titleWas?: string;
  events?: FnfEvent[];
  /** Where the camera and the other keys of a section change, in time order. */
  sections?: SectionSettings[];
  /** What else a V-Slice chart and its metadata say. */
  vSlice?: Pick<Metadata, "playData" | "offsets"> & JsonObject;
  /** Set where the file had other than four keys a side. `mania` stood for `count` of them. */
  keys?: { count: number; mania?: number };
  /** What Codename Engine adds to the names of the song's audio files. */
  codename?: CodenameSuffixes;
}

export interface CodenameSuffixes {
  instrumental: string;
  /** Of the one track for all singers. Absent where the song needs none. */
  vocals?: string;
  player: string[];
  others: string[];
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

const texts = /* @__PURE__ */ z.array(z.string());

const chartSchema = /* @__PURE__ */ z.partial(
  z.object({
    header: object,
    titleWas: z.string(),
    events: z.custom<FnfEvent[]>(Array.isArray, "an array"),
    sections: z.custom<SectionSettings[]>(Array.isArray, "an array"),
    vSlice: z.pick(metadataSchema, { playData: true, offsets: true }),
    keys: z.object({ count: z.number(), mania: z.optional(z.number()) }),
    codename: z.object({
      instrumental: z.string(),
      vocals: z.optional(z.string()),
      player: texts,
      others: texts,
    }),
  }),
);

/** Many charts may share these long lists, so their items are checked only where they are used. */
const timedSchema = /* @__PURE__ */ z.partial(
  z.object({
    events: z.array(z.object({ time: z.number(), name: z.string(), values: list })),
    sections: z.array(z.object({ time: z.number(), keys: object })),
  }),
);

const noteSchema = /* @__PURE__ */ z.object({ values: z.optional(list) });

/** @throws ChartError when it is malformed, as do the next two. */
export function chartExtra(chart: Chart): ChartExtra {
  return extraOf(chart, EXTRA_KEY, chartSchema) ?? {};
}

/** The same, with its times where the chart's edits have moved them. */
export function editedExtra(chart: Chart): ChartExtra {
  const extra = { ...chartExtra(chart), ...extraOf(chart, EXTRA_KEY, timedSchema) };
  const { movesTimes, time } = editMapping(chart);
  if (!movesTimes) return extra;
  const move = <Item extends { time: number }>(item: Item) => ({ ...item, time: time(item.time) });
  return { ...extra, events: extra.events?.map(move), sections: extra.sections?.map(move) };
}

export function noteExtra(note: { extra?: Extra }): NoteExtra {
  return extraOf(note, EXTRA_KEY, noteSchema) ?? {};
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

/** The engine events of a chart that `readFnf` gave, in time order and moved by its edits. */
export function fnfEvents(chart: Chart): FnfEvent[] {
  checkIsChart(chart);
  return editedExtra(chart).events ?? [];
}
