import * as z from "zod/mini";
import { number, text, texts } from "../files.ts";

export const METADATA_FILE = "metadata.json";
export const OBJECTS_FILE = "objects.phxmo";
export const COVER_FILE = "cover.png";
export const VIDEO_FILE = "video.mp4";

const flag = z.nullish(z.boolean());

export const metadataSchema = z.object({
  ID: text,
  Artist: text,
  Title: text,
  Mappers: texts,
  Difficulty: number,
  DifficultyName: text,
  /** In milliseconds. */
  Length: number,
  Rating: number,
  HasAudio: flag,
  HasCover: flag,
  HasVideo: flag,
  AudioExt: text,
});

/** A `.phxm`'s `metadata.json`, with whatever other keys it has. */
export type PhxmMetadata = z.infer<typeof metadataSchema> & Record<string, unknown>;

/** A note as Rhythia holds it: (0,0) is the centre, and y points up. */
export interface PhxmNote {
  ms: number;
  x: number;
  y: number;
  /** Stored as two floats, and not as a byte for each coordinate. */
  isFloat: boolean;
}

/** The contents of `objects.phxmo`. */
export interface PhxmObjects {
  /** How many kinds of object the file says it lists. */
  kinds: number;
  notes: PhxmNote[];
  /** Timing points and visual effects. Known writers give eleven counts of zero. */
  effects: Uint8Array;
}

/** A `.phxm` in its own terms. */
export interface PhxmDocument extends PhxmObjects {
  metadata: PhxmMetadata;
  /** The audio, cover, video and any other files, by name. */
  files: Map<string, Uint8Array>;
}
