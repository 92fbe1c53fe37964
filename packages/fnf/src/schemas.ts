import { isJsonObject, type JsonObject } from "@rhythmkit/chart/format";
import * as z from "zod/mini";

const text = z.nullish(z.string());
const number = z.nullish(z.number());
export const object = z.custom<JsonObject>(isJsonObject, "an object");
export const list = z.custom<unknown[]>(Array.isArray, "an array");
const anything = z.optional(z.unknown());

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
  offsets: z.nullish(
    z.object({ instrumental: number, vocals: anything, altInstrumentals: anything }),
  ),
  playData: z.nullish(
    z.object({
      difficulties: z.nullish(list),
      ratings: z.nullish(object),
      characters: z.nullish(
        z.object({
          player: text,
          opponent: text,
          girlfriend: text,
          instrumental: text,
          playerVocals: anything,
          opponentVocals: anything,
        }),
      ),
      stage: text,
      previewStart: number,
      previewEnd: anything,
    }),
  ),
});

/** A change of tempo and time signature, at a time in milliseconds. */
export type TimeChange = z.infer<typeof timeChangeSchema>;

/** The file beside a V-Slice chart. */
export type Metadata = Omit<z.infer<typeof metadataSchema>, "timeChanges"> & {
  timeChanges?: TimeChange[] | null;
};

export const strumLineSchema = z.object({
  type: number,
  keyCount: number,
  vocalsSuffix: text,
  notes: z.nullish(list),
});

export const codenameNoteSchema = z.object({ time: z.number(), id: z.number(), sLen: number });
