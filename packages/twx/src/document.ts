import * as z from "zod/mini";

/** The values of `Mode`. The game plays any other as a tap. */
export const Mode = { tap: 0, hold: 1, slide: 2, damage: 3, hidden: 4, clock: 12 } as const;
export const KNOWN_MODES: readonly number[] = Object.values(Mode);

/** Indexed by `Flick`. */
export const FLICKS = [undefined, "left", "right", "up", "down"] as const;

// One verdict for a whole list, where z.array would collect an issue for every faulty item.
const listOf = (isItem: (item: unknown) => boolean, expected: string) =>
  z.custom<number[]>((value) => Array.isArray(value) && value.every(isItem), expected);

export const integerSchema = z.int32("a whole number");
export const idsSchema = listOf(Number.isInteger, "a list of note IDs");
export const colorSchema = listOf(Number.isInteger, "a list of whole numbers").check(
  z.length(4, "four numbers: red, green, blue and alpha"),
);

export const noteSchema = z.looseObject({
  /** The editor's position: 192 to a block, counted from the chart's start. */
  YPos: z.optional(z.number()),
  ID: z.optional(integerSchema),
  /** 0 small, 1 large, 2 special. */
  Size: z.optional(integerSchema),
  /** Red, green, blue and alpha, each 0 to 255. */
  Color: z.optional(colorSchema),
  /** 0 tap, 1 hold, 2 slide, 3 damage, 4 hidden, 12 a change of clock speed. */
  Mode: z.optional(integerSchema),
  /** 0 none, 1 left, 2 right, 3 up, 4 down. */
  Flick: z.optional(integerSchema),
  /** Seconds of audio. The metadata's `offset` is already in it. */
  Time: z.number("a time in seconds"),
  /** Scales the note's approach. */
  Speed: z.optional(z.number()),
  /** Where the note appears. */
  StartLine: z.optional(z.number()),
  /** The lane, counted from 1. */
  EndLine: z.number("a lane counted from 1"),
  /** The notes that link into this one. 0 is no link. */
  PrevIDs: z.optional(idsSchema),
});

const editorList = z.nullish(
  z.union([listOf(Number.isFinite, "numbers"), z.number()], "a list of numbers"),
);

const metadataSchema = z.looseObject({
  /** 1 easy, 2 normal, 3 hard, 4 expert. */
  level: z.nullish(z.number()),
  artist: z.nullish(z.string()),
  mapper: z.nullish(z.string()),
  /** The difficulty rating. */
  density: z.nullish(z.number()),
  /** Each applies from the block at the same index of `bpmQueue`. */
  bpm: editorList,
  bpmQueue: editorList,
  /** Beats in a block. Each applies from the block at the same index of `beatsQueue`. */
  beats: editorList,
  beatsQueue: editorList,
  /** When the first block starts, in milliseconds. */
  offset: z.nullish(z.number()),
});

/** A file apart from its notes, which the parser checks one by one. */
export const headerSchema = z.looseObject({
  /** 2 today. Older files have 1, "1.0" or none. */
  version: z.nullish(z.union([z.number(), z.string()], "a number")),
  metadata: z.nullish(metadataSchema),
});

/** One entry of `notes`: a note, the end of a hold, or a point of a slide. */
export type TwxNote = z.infer<typeof noteSchema>;

/** The `metadata` of a version 2 file. */
export type TwxMetadata = z.infer<typeof metadataSchema>;

/** A TWx file as it is stored: no defaults filled in, and unknown keys kept at every level. */
export type TwxDocument = z.infer<typeof headerSchema> & { notes: TwxNote[] };

export const NOTE_KEYS: ReadonlySet<string> = new Set(Object.keys(noteSchema.shape));
export const METADATA_KEYS: ReadonlySet<string> = new Set(Object.keys(metadataSchema.shape));
export const DOCUMENT_KEYS: ReadonlySet<string> = new Set(["version", "metadata", "notes"]);
