import type { Song } from "../model.ts";

/** Which way a mirror turns a chart. */
export type MirrorAxis = "left-right" | "up-down" | "both";

/** An edit of a whole song as plain data. Its parts apply in the order of this list. */
export interface SongEdit {
  /** Seconds by which the notes come later against the audio. */
  shift?: number;
  /** 1.5 makes the song half as fast again. */
  rate?: number;
  mirror?: MirrorAxis;
  set?: Partial<
    Pick<Song, "id" | "title" | "subtitle" | "artist" | "previewStart" | "length" | "hue">
  >;
}
