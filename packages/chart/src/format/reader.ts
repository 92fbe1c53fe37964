import type { ReadOptions, ReadResult } from "../codec.ts";
import type { Limits } from "../limits.ts";
import type { Origin } from "../model.ts";
import type { Format } from "./format.ts";
import type { SongEdit } from "./song-edit.ts";

/** Finds and reads the songs of one format among files. */
export interface SongReader<Id extends string = string> {
  format: Format<Id>;
  /** Its files are held to the limit for binary files, and not to that for text. */
  binary?: boolean;
  /** How the format's songs are zipped. A zip is scanned as a folder, by every reader. */
  archive?: Archive<Id>;
  /**
   * Whether a name promises this format, so that other content is a failure. The default is any of
   * the format's extensions but `json` and `txt`.
   */
  claims?(path: string): boolean;
  /**
   * Tells the format by content. The surest reader wins; among equals, one that claims the name,
   * and then the first. Sound, pictures and video are never offered.
   */
  detect(file: Probe): "certain" | "likely" | undefined;
  /**
   * Whether to pass over a file that it claims, such as an older copy of a song already read. Files
   * claimed by a reader with this method are looked at last in their folder, in the readers' order.
   */
  skips?(file: Probe, folder: Folder): boolean;
  /**
   * What its songs may need from outside a folder, when only that folder, or a file in it, is
   * opened. `folder` is the whole path, with `/` between folders and none at its end.
   */
  surroundings?(folder: string): Surroundings | undefined;
  /** Which of a folder's detected files make one song. The default is one each. */
  group?(files: Probe[], folder: Folder, options: ReaderOptions): Probe[][];
  /**
   * Reads one group. The files that the song names are loaded afterwards, by the scan.
   * Gives undefined when there is no song after all.
   */
  read(files: Probes, folder: Folder, options: ReaderOptions): FolderReadResult | undefined;
  /**
   * Applies an edit to a group's own files, leaving the rest of each as it is.
   * @returns The new contents of the files that change, by path.
   * @throws ChartError where the file has no way to say it.
   */
  rewrite?(
    files: Probes,
    folder: Folder,
    edit: SongEdit,
    options: ReaderOptions,
  ): Map<string, Uint8Array>;
  /** The GrooveStats hash of each chart that `read` gives. It is made from a file's text, not its notes. */
  grooveStats?(files: Probes, options: ReaderOptions): string[];
}

/** The part of a game's layout that lies around a chart's folder. */
export interface Surroundings {
  /** The end of the folder's path, from the highest folder that holds anything needed. */
  path: string;
  /** Folders to look in, starting as `path` does, each with how many levels of subfolders. */
  folders: Record<string, number>;
  /** Whether a file found there may be needed. Never true of a chart. */
  needs(path: string): boolean;
}

/** A format's own kind of zip. */
export interface Archive<Id extends string = string> {
  /** Those that promise a zip. */
  extensions: readonly string[];
  /** Whether a zip with these paths is one song of the format. */
  detect?(entries: readonly string[]): boolean;
  /** What a zipped song is reported as, if not as the reader's format. */
  format?: Format<Id>;
  /** How its game decodes names that the zip does not mark as UTF-8. */
  nameEncoding?: string;
}

/** A file that is loaded only when asked for. */
export interface Probe {
  /** Within its source, with `/` between folders. */
  path: string;
  /** The last part of `path`. */
  name: string;
  /** In lower case, without the dot. */
  extension: string;
  /** The first bytes, one character each, for telling a signature. */
  signature(): string;
  bytes(): Uint8Array;
  /** For detection: read as UTF-8, without leading space. Empty for a zip. */
  text(): string;
  /** The paths in a zip, or undefined for any other file. */
  entries(): readonly string[] | undefined;
}

/** The files of one song: never none. */
export type Probes = [Probe, ...Probe[]];

/** The folder that a song's files are in. Names are found whatever their letter case. */
export interface Folder {
  /** At the root of a zip, the zip's name without its extension. */
  name: string;
  /** Ends in a slash, or is empty at the root. */
  path: string;
  /** Every path of the whole source, for a game that keeps audio elsewhere. Always the same list. */
  allPaths: readonly string[];
  /** Whether the caller picked out single files, so that the folder may be any, such as Downloads. */
  isPicked: boolean;
  /** Notes that readers leave for each other about this folder, as for `skips`. */
  marks: Set<string>;
  /** The names of the folder's files that match. */
  matching(pattern: RegExp): string[];
  /** The audio file with this name before its extension. */
  audioNamed(stem: string): string | undefined;
  /** The audio file, if there is just one, or one in several encodings. */
  onlyAudio(): string | undefined;
  /** The path that a name written in this folder means. Only sound and pictures may be further up. */
  find(name: string): string | undefined;
  /** Loads a file that goes with a chart, if one was found. The default limit is that for text. */
  load(path: string | undefined, limit?: "textBytes" | "binaryBytes"): Uint8Array | undefined;
  /** Reports one file of a group as a failure, so that the song can go on without it. */
  fail(file: Pick<Probe, "path">, error: unknown): void;
}

/** As much of a `Folder` as it takes to read a song whose files have fixed names. */
export type SongFiles = Pick<Folder, "name" | "matching" | "find" | "load" | "fail">;

/** What a scan tells its readers. Add `fileName` to pass it on to a `readX` function. */
export interface ReaderOptions extends Omit<ReadOptions, "fileName"> {
  limits: Required<Limits>;
  /** Which corner a file that does not say calls (0,0). */
  origin?: Origin;
  /** How many lanes a side has, in a file that leaves it open. */
  keys?: number;
  /** False when the caller only lists songs, so that a reader need not load art. */
  assets?: boolean;
}

/** A song that was read from a folder. */
export interface FolderReadResult extends ReadResult {
  /** The paths of files that are not beside the chart, keyed by the name that the song gives them. */
  located?: ReadonlyMap<string, string>;
}
