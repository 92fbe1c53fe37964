import type { Song } from "../model.ts";

/**
 * Which way a mirror turns a chart. `"reverse"` is the games' own Mirror option: it is
 * `"left-right"`, except that on a dance pad it reverses the lanes, so up and down swap as well.
 */
export type MirrorAxis = "reverse" | "left-right" | "up-down" | "both";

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
  /** New names for the song's audio files, by their old ones, as when an MP3 becomes an Ogg. */
  renamed?: Readonly<Record<string, string>>;
  /** New contents for the song's audio, by its old names, for a file that embeds it. */
  audio?: ReadonlyMap<string, Uint8Array>;
}
