import type { Diagnostic, Limits, Origin, Song } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import type { FormatId } from "../formats.ts";
import type { Tree } from "./tree.ts";

/** Files that are loaded one at a time: a folder, or a zip inflated entry by entry. */
export interface FileSource {
  /** With `/` between folders. */
  paths: string[];
  load(path: string): Uint8Array;
  /** A file's size in bytes. With it, a file past a limit is refused without being loaded. */
  sizeOf?(path: string): number;
}

/** A song, with the files that it names in `song.assets`. */
export interface Found {
  song: Song;
  format: FormatId;
  /** The chart file, or the first of several. Inside a zip it reads `pack.zip/song/map.json`. */
  path: string;
  warnings: Diagnostic[];
}

/** A file that could not be read. It is plain data, so it can leave a worker. */
export interface Failure {
  path: string;
  error: Diagnostic;
}

/** The options of `scanSongs` and `readSongs`. */
export interface ScanOptions {
  /** The encoding of text files without a byte-order mark. The default is UTF-8. */
  encoding?: string;
  /** Which corner a Sound Space `.txt` map calls (0,0). The default is `"top-left"`. */
  origin?: Origin;
  /**
   * Read the songs in these paths alone; the other files only supply what those songs need. A listed
   * file that no song has a use for is a failure, where otherwise it would be passed over.
   */
  only?: string[];
  /** With false, the files that a song names are looked for but not loaded, which is quicker. */
  assets?: boolean;
  limits?: Partial<Limits>;
}

/** What the steps of one scan share. A zip is scanned with a copy that has its own tree. */
export interface Scan {
  tree: Tree;
  options: ScanOptions;
  limits: Limits;
  /** The files that some song has used, as a chart or otherwise. */
  used: Set<string>;
}

/** A song that has been read, before its files are loaded. */
export interface Draft {
  song: Song;
  format: FormatId;
  path: string;
  warnings: Diagnostics;
  /** Where the files are that were found by convention, keyed by the name that the song was given. */
  located: Map<string, string>;
}
