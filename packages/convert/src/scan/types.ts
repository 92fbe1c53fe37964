import type { Diagnostic, Limits, Origin, Song } from "@rhythmkit/chart";
import type { FormatId } from "../formats.ts";

/** Files that are loaded one at a time: a folder, or a zip inflated entry by entry. */
export interface FileSource {
  /** With `/` between folders. */
  paths: string[];
  load(path: string): Uint8Array;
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
  limits?: Partial<Limits>;
}
