import type { Limits } from "../limits.ts";
import type { Chart, Origin, Song } from "../model.ts";
import type { Feature } from "./features.ts";
import type { Format, Media } from "./format.ts";
import type { SongFolder } from "./song-folder.ts";

/** Lays out a song's files as one game loads them. */
export interface SongWriter<Id extends string = string> {
  format: Format<Id>;
  /** What survives, in a chart file or in a file beside it. */
  holds: readonly Feature[];
  /** What the game plays and shows, the best first. */
  media: Media;
  /** Each file is a whole song, audio included, that goes straight into a library. */
  selfContained?: boolean;
  /** The game keeps only one song for each id. */
  keyedById?: boolean;
  /** With a file for each chart, a song without charts has nothing to write. */
  needsCharts?: boolean;
  /** Only their names tell charts apart, so those of different lane counts need different names. */
  namesChartsApart?: boolean;
  /** Further lane counts that a chart keeps if it has them, but is never converted to. */
  keepsLanes?: readonly number[];
  /** Where its files place notes by beat, and not by time: into how many parts a beat divides. */
  ticksPerBeat?: number;
  /** How lane charts are laid on the grid. The default is `"open-rhythm"`. */
  gridStyle?: "open-rhythm" | "sound-space";
  /** The game's own level for a chart with this rating, on In The Groove's scale. */
  levelFor?(rating: number): number;
  /** A sentence that says where the output goes for the game to find it. */
  destination?: string;
  /** How many songs become one pack or mod. */
  pack?: PackLayout;
  /** The song fits the format's fields and lanes, and holds every file that it names. */
  write(song: Song, out: SongFolder, options: WriterOptions): void;
}

/** What a writer is told. */
export interface WriterOptions {
  /** What to call files that are named after the song. Safe as a file name. */
  name: string;
  /** Which corner the caller wants as (0,0), in a file that does not say. */
  origin?: Origin;
  limits?: Partial<Limits>;
  /** The name of the pack that the song is written for. `name` is then unique within the pack. */
  pack?: string;
  /** The release of the game to write for, where a file has to state it. */
  gameVersion?: string;
  /** A chart's difficulty, on In The Groove's scale. */
  rate(chart: Chart): number;
}

/** How a game takes many songs at once. */
export interface PackLayout {
  /** Whether the songs' files lie together in the pack's folder, and not in a folder each. */
  merged: boolean;
  /** Two songs whose names give the same key would overwrite each other. */
  keyOf?(name: string): string;
  /** The pack's own files, made from each song's `SongFolder.listing`. */
  finish?(listings: unknown[], options: PackOptions): Map<string, Uint8Array>;
}

/** What `PackLayout.finish` is told. */
export interface PackOptions {
  /** Safe as a file name. */
  name: string;
  gameVersion?: string;
  /** Gives a file that the pack has from an earlier run, so that its songs stay listed. */
  earlier?(path: string): Uint8Array | undefined;
}
