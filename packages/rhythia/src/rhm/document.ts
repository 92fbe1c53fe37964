import * as z from "zod/mini";
import { list, number, text, texts } from "../files.ts";
import type { NoteKeys } from "../notes.ts";

export const MAP_FILE = "map";
export const AUDIO_FILE = "audio";
export const COVER_FILE = "cover";

export const mapSchema = z.object({
  LegacyId: text,
  /** `Artist - Title`, as `SongName` is. */
  Title: text,
  SongName: text,
  Mappers: texts,
  /** In milliseconds. */
  Duration: number,
  Difficulty: number,
  CustomDifficultyName: text,
  StarRating: number,
  /** Of `{ Time, X, Y }`, with (0,0) at the top left. */
  Notes: list,
  /** Of `{ OffsetMs, Bpm }`. */
  TimingPoints: z.nullish(list),
  ImagePath: text,
  AudioFileName: text,
});

/** An `.rhm`'s entry `map`, with whatever other keys it has. */
export type RhmMap = z.infer<typeof mapSchema> & Record<string, unknown>;

/** An `.rhm` in its own terms. */
export interface RhmDocument {
  map: RhmMap;
  /** The audio, the cover and any other files, by name. */
  files: Map<string, Uint8Array>;
}

export const RHM_NOTE: NoteKeys = {
  time: "Time",
  x: "X",
  y: "Y",
  perSecond: 1000,
  toModel: (x, y) => [x, y],
  fromModel: (x, y) => [x, y],
};

export const RHM_TEMPO = { ms: "OffsetMs", bpm: "Bpm" };
