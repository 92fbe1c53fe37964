import type { Diagnostic, Song } from "@rhythmkit/chart";
import type { ScanOptions } from "../scan/types.ts";

/** The options of `editSongs`. */
export interface EditOptions extends Omit<ScanOptions, "assets" | "grooveStats"> {
  /**
   * The changes will go into a copy. Audio at a new rate then takes the place of the old, where
   * otherwise it is put beside it if the format can name it.
   */
  copy?: boolean;
}

/** What an edit changes in one song's files. Nothing has been saved. */
export interface EditedSong<Id extends string = string> {
  /** As its changed files read, without the files that it names. */
  song: Song;
  format: Id;
  /** The chart file, the first of several, or the song's zip. */
  path: string;
  /** New contents by path, in the order in which to save them. Empty when nothing changes. */
  changes: Map<string, Uint8Array>;
  /** Audio that a file of another name replaces, and that the game would otherwise still find. */
  removed: string[];
  /** Every file that the edited song uses, changed or not. */
  files: string[];
  warnings: Diagnostic[];
}
