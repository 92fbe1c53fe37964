import type { JsonObject } from "@rhythmkit/chart/format";
import * as z from "zod/mini";

/** A chart file in its own terms. Every object keeps its unknown keys. */
export type FnfDocument =
  | {
      layout: "sections";
      song: FnfSong;
      /** The keys beside `song`, in a file that wraps it. Often they are stale copies. */
      wrapper?: JsonObject;
    }
  | { layout: "v-slice"; chart: FnfVSliceChart };

/** The song object of the original game, Kade Engine and Psych Engine. */
export interface FnfSong extends JsonObject {
  /** The title. */
  song?: string | number | null;
  bpm?: number | string | null;
  notes: (FnfSection | null)[];
}

/** A stretch of a song, usually one bar. */
export interface FnfSection extends JsonObject {
  /** Each is `[ms, column, length in ms, type?]`, or `[ms, -1, name, value, value]` for an event. */
  sectionNotes?: unknown[][] | null;
  mustHitSection?: boolean | number | null;
}

/** The chart file of V-Slice, which is the game from version 0.3 on. */
export interface FnfVSliceChart extends JsonObject {
  /** Keyed by difficulty. */
  notes: Record<string, FnfVSliceNote[]>;
}

/** A V-Slice note: time and length in milliseconds, column, and kind. */
export interface FnfVSliceNote extends JsonObject {
  t: number;
  d: number;
  l?: number | null;
  k?: string | null;
}

export const LANES = 4;
export const STEPS_IN_BEAT = 4;
export const SLOWEST_BPM = 0.001;
export const FASTEST_BPM = 1_000_000;
export const CHARTER_SEPARATOR = " + ";
export const HURT_NOTE = "Hurt Note";
export const HURT_INDEX = 3;
export const KADE_TEMPO_EVENT = "BPM Change";

const text = z.nullish(z.string());
const number = z.nullish(z.number());
const list = z.custom<unknown[]>(Array.isArray, "an array");

export const songSchema = z.object({
  song: z.nullish(z.union([z.string(), z.number()], "a title")),
  bpm: z.nullish(z.union([z.number(), z.string()], "a number")),
});

export const sectionSchema = z.nullable(
  z.object({
    sectionNotes: z.nullish(list),
    mustHitSection: z.nullish(z.union([z.boolean(), z.number()], "true or false")),
  }),
);

export const vSliceNoteSchema = z.object({ t: z.number(), d: z.number(), l: number, k: text });

export const timeChangeSchema = z.object({ t: number, bpm: number, n: number, d: number });

export const metadataSchema = z.object({
  songName: text,
  artist: text,
  charter: text,
  timeFormat: text,
  timeChanges: z.nullish(list),
  offsets: z.nullish(z.object({ instrumental: number })),
  playData: z.nullish(
    z.object({
      difficulties: z.nullish(list),
      ratings: z.nullish(z.looseObject({})),
      characters: z.nullish(
        z.object({ player: text, opponent: text, girlfriend: text, instrumental: text }),
      ),
      stage: text,
      previewStart: number,
    }),
  ),
});

/** The file beside a V-Slice chart. */
export type Metadata = Omit<z.infer<typeof metadataSchema>, "timeChanges"> & {
  timeChanges?: z.infer<typeof timeChangeSchema>[] | null;
};
