import * as z from "zod/mini";
import { list, number, text } from "../files.ts";
import { CENTRED, type NoteKeys } from "../notes.ts";

export const METADATA_FILE = "metadata.json";
export const CHART_FILE = "chart.nch";
export const LYRICS_FILE = "lyrics.nlr";

export const metadataSchema = z.object({
  songTitle: text,
  songArtist: text,
  mapCreator: text,
  /** In seconds, as `previewDuration` is. */
  previewStartTime: number,
  previewDuration: number,
  formatVersion: number,
});

/** Each list's entries have their time in `t`, in milliseconds. */
export const chartSchema = z.object({
  songOffset: number,
  notes: list,
  beats: z.nullish(list),
  glides: z.nullish(list),
  events: z.nullish(list),
});

export const NPK_NOTE: NoteKeys = { time: "t", x: "x", y: "y", perSecond: 1000, ...CENTRED };

export const NPK_TEMPO = { ms: "t", bpm: "bpm" };
