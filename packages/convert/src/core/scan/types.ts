import type { Diagnostic, Limits, Origin, Song } from "@rhythmkit/chart";

/** Files that are loaded one at a time: a folder, or a zip inflated entry by entry. */
export interface FileSource {
  /** With `/` between folders. */
  paths: string[];
  load(path: string): Uint8Array;
  /** A file's size in bytes. With it, a file past a limit is refused without being loaded. */
  sizeOf?(path: string): number;
  /**
   * Part of a file, or undefined for one that can only be loaded whole. With this and `sizeOf`, a
   * zip of any size is read entry by entry.
   */
  slice?(path: string, start: number, end: number): Uint8Array | undefined;
}

/** A song, with the files that it names in `song.assets`. */
export interface Found<Id extends string = string> {
  song: Song;
  format: Id;
  /** The chart file, or the first of several. Inside a zip it reads `pack.zip/song/map.json`. */
  path: string;
  warnings: Diagnostic[];
  /** With the `grooveStats` option, the hash of each chart of a simfile. */
  grooveStats?: string[];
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
  /** Without `encoding`, the encoding of text and names that turn out not to be UTF-8. */
  fallbackEncoding?: string;
  /** The encoding of names that a zip does not mark as UTF-8. The default is `encoding`. */
  nameEncoding?: string;
  /** Which corner a Sound Space `.txt` map calls (0,0). The default is `"top-left"`. */
  origin?: Origin;
  /** How many lanes a side has, in a multi-key chart that leaves it open. */
  keys?: number;
  /**
   * Read the songs in these paths alone; the other files only supply what those songs need. A listed
   * file that no song has a use for is a failure, where otherwise it would be passed over.
   */
  only?: string[];
  /**
   * The files outside any folder are of several songs, so that one of those takes only the audio and
   * pictures that it names, or is named like.
   */
  loose?: boolean;
  /** With false, the files that a song names are looked for but not loaded, which is quicker. */
  assets?: boolean;
  /** Also give the hashes by which GrooveStats keeps scores. */
  grooveStats?: boolean;
  limits?: Partial<Limits>;
}
