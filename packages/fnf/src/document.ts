import type { JsonObject } from "@rhythmkit/chart/format";

/** A section or V-Slice chart in its own terms. Every object keeps its unknown keys. */
export type FnfDocument =
  | {
      layout: "sections";
      song: FnfSong;
      /** The keys beside `song`, in a file that wraps it. Often they are stale copies. */
      wrapper?: JsonObject;
    }
  | { layout: "v-slice"; chart: FnfVSliceChart };

/** A chart file of any layout. */
export type AnyFnfDocument =
  | FnfDocument
  | { layout: "psych-v2"; song: FnfPsychV2Song; wrapper?: JsonObject }
  | { layout: "codename"; chart: FnfCodenameChart };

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

/** The song object of Plus Engine, which has one list of notes and no sections. */
export interface FnfPsychV2Song extends JsonObject {
  song?: string | number | null;
  bpm?: number | string | null;
  /** Like V-Slice's, with `type` in place of `k`. */
  notes: FnfVSliceNote[];
}

/** The chart file of Codename Engine. */
export interface FnfCodenameChart extends JsonObject {
  strumLines: FnfStrumLine[];
}

/** One character's notes in Codename Engine. */
export interface FnfStrumLine extends JsonObject {
  /** 0 is the opponent, 1 the player, and 2 an extra that is never played. */
  type?: number | null;
  keyCount?: number | null;
  vocalsSuffix?: string | null;
  /** Times and lengths are milliseconds, `id` is the lane, and `type` counts `noteTypes` from 1. */
  notes?: { time: number; id: number; sLen?: number | null; type?: unknown }[] | null;
}

export const LANES = 4;
export const STEPS_IN_BEAT = 4;
export const SLOWEST_BPM = 0.001;
export const FASTEST_BPM = 1_000_000;
export const CHARTER_SEPARATOR = " + ";
export const HURT_NOTE = "Hurt Note";
export const HURT_INDEX = 3;
export const KADE_TEMPO_EVENT = "BPM Change";

/** Not a difficulty: its notes tell a character in the background when to shoot. */
export const ANIMATION_TRACK = "picospeaker";
