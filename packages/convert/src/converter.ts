import type { Format, SongReader, SongWriter } from "@rhythmkit/chart/format";
import { BUILT_IN } from "./built-in.ts";
import type * as core from "./core/index.ts";
import { createConverter } from "./core/index.ts";

type Package = (typeof BUILT_IN)[number];

/** A file format that can be written. */
export type FormatId = Package["writers"][number]["format"]["id"];

/** A file format that a scan can give. Some are read only. */
export type ReadFormatId = FormatId | Package["readers"][number]["format"]["id"];

/** What a menu or a help page shows for a format. */
export interface FormatInfo extends core.FormatInfo<FormatId> {}

/** A song, with the files that it names in `song.assets`. */
export interface Found extends core.Found<ReadFormatId> {}

/** The built-in readers, for a converter that adds its own. */
export const READERS: readonly SongReader<ReadFormatId>[] = BUILT_IN.flatMap<
  SongReader<ReadFormatId>
>(({ readers }) => readers);

/** The built-in writers, for a converter that adds its own. */
export const WRITERS: readonly SongWriter<FormatId>[] = BUILT_IN.flatMap<SongWriter<FormatId>>(
  ({ writers }) => writers,
);

type BuiltIn = core.Converter<ReadFormatId, FormatId>;

const converter: BuiltIn = createConverter({ readers: READERS, writers: WRITERS });

/** Every format that can be written. */
export const FORMATS: readonly FormatInfo[] = converter.formats;

/** Every format that can be read. */
export const READ_FORMATS: readonly Format<ReadFormatId>[] = converter.readFormats;

/** The extensions of all chart files and zips, in lower case and without the dot. */
export const EXTENSIONS: readonly string[] = converter.extensions;

/**
 * Tells a file's format by its content, or gives undefined when it is not a chart. The name only
 * decides where the content fits several formats, or is too damaged to tell. A zip goes by its
 * entries, and has a format when it is one game's song; `scanSongs` reads other zips too.
 */
export const detectFormat: BuiltIn["detectFormat"] = converter.detectFormat;

/**
 * Finds the songs in loose files, song folders, packs and zips, with the files that each names.
 * Only one song is in memory at a time. A broken song is a `Failure` and never stops the others, and
 * files that are not charts are passed over.
 * @throws ChartError only for an invalid source or option.
 */
export const scanSongs: BuiltIn["scanSongs"] = converter.scanSongs;

/** `scanSongs` for files that are already in memory, with its results collected. */
export const readSongs: BuiltIn["readSongs"] = converter.readSongs;

/**
 * Writes a song's charts, with the files that it names, as the format's game loads them. Charts
 * move between the grid and lanes as needed, and media is copied as it is.
 * @throws ChartError for a read-only format, an invalid option, or a song that is impossible or past a limit.
 */
export const writeSong: BuiltIn["writeSong"] = converter.writeSong;

/**
 * `writeSong`, with the media made fit for the game too: audio that it cannot play is encoded again,
 * vocals and keysounds that it has no place for are mixed in, and the cover gets its type.
 * @throws ChartError as `writeSong` does, and for audio that has to be decoded and cannot be.
 */
export const finishSong: BuiltIn["finishSong"] = converter.finishSong;

/**
 * Starts writing many songs to one place, or with the `pack` option as one pack or mod.
 * @throws ChartError for a format that is unknown or read only.
 */
export const createBatch: BuiltIn["createBatch"] = converter.createBatch;
