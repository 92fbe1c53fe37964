import type { Bytes, Song } from "@rhythmkit/chart";
import type { Format, SongReader, SongWriter } from "@rhythmkit/chart/format";
import { Batch } from "./batch.ts";
import { Catalogue, type FormatInfo } from "./catalogue.ts";
import { detectFormat } from "./scan/detect.ts";
import { readSongs, scanSongs } from "./scan/scan.ts";
import type { Failure, FileSource, Found, ScanOptions } from "./scan/types.ts";
import type { WriteSongOptions, WrittenSong } from "./write/types.ts";
import { finishSong, writeSong } from "./write/write-song.ts";

/** The functions of `@rhythmkit/convert`, for one list of formats. None needs its `this`. */
export interface Converter<Read extends string = string, Written extends string = string> {
  /** The formats that can be written. */
  formats: readonly FormatInfo<Written>[];
  readFormats: readonly Format<Read>[];
  /** Those of all chart files and zips that are read. */
  extensions: readonly string[];
  detectFormat(bytes: Bytes, fileName?: string): Read | undefined;
  scanSongs(
    source: FileSource | ReadonlyMap<string, Bytes>,
    options?: ScanOptions,
  ): Iterable<Found<Read> | Failure>;
  readSongs(
    files: ReadonlyMap<string, Bytes>,
    options?: ScanOptions,
  ): { songs: Found<Read>[]; failures: Failure[] };
  writeSong(song: Song, format: Read | Written, options?: WriteSongOptions): WrittenSong;
  finishSong(song: Song, format: Read | Written, options?: WriteSongOptions): Promise<WrittenSong>;
  createBatch(format: Read | Written, options?: WriteSongOptions): Batch;
}

/**
 * Makes a converter for these formats and no others. Earlier readers win a tie in detection.
 * @throws ChartError when two writers have one id.
 */
export function createConverter<
  Read extends string = never,
  Written extends string = never,
>(formats: {
  readers?: readonly SongReader<Read>[];
  writers?: readonly SongWriter<Written>[];
}): Converter<Read, Written> {
  const catalogue = new Catalogue(formats.readers ?? [], formats.writers ?? []);
  const converter: Converter = {
    formats: catalogue.writable(),
    readFormats: catalogue.readable,
    extensions: catalogue.extensions(),
    detectFormat: (bytes, fileName = "") => detectFormat(catalogue, bytes, fileName),
    scanSongs: (source, options = {}) => scanSongs(catalogue, source, options),
    readSongs: (files, options = {}) => readSongs(catalogue, files, options),
    writeSong: (song, format, options = {}) => writeSong(catalogue, song, format, options),
    finishSong: (song, format, options = {}) => finishSong(catalogue, song, format, options),
    createBatch: (format, options = {}) => new Batch(catalogue.writer(format), options),
  };
  // The engine only hands on the ids that it was given.
  return converter as Converter<Read, Written>;
}
