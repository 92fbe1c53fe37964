import { ChartError } from "@rhythmkit/chart";
import {
  baseName,
  type Diagnostics,
  inFile,
  type JsonObject,
  parseJsonFile,
  type ReaderOptions,
  type SongFiles,
} from "@rhythmkit/chart/format";
import { gunzip, isGzip } from "@rhythmkit/zip";
import { INFO_FILE, OLD_INFO_FILE, objectSchema } from "./info.ts";

/** Loads a map's JSON files. Those that are gzipped share one limit, so many cost no more than one. */
export class MapFiles {
  readonly #files: SongFiles;
  readonly #options: ReaderOptions;
  readonly #warnings: Diagnostics | undefined;
  #unpackedLeft: number;

  constructor(files: SongFiles, options: ReaderOptions, warnings?: Diagnostics) {
    this.#files = files;
    this.#options = options;
    this.#warnings = warnings;
    this.#unpackedLeft = options.limits.textBytes;
  }

  /** Parses a file and passes it to `read`. An error's place starts with the file's name. */
  read<Result>(path: string, read: (file: JsonObject) => Result): Result {
    return inFile(baseName(path), () => {
      const stored = this.#files.load(path) as Uint8Array;
      const bytes = isGzip(stored) ? this.#unpack(stored) : stored;
      return read(parseJsonFile(bytes, objectSchema, this.#options, this.#warnings));
    });
  }

  #unpack(stored: Uint8Array): Uint8Array {
    const left = this.#unpackedLeft;
    // A file that turns out to be damaged may have cost all that was left.
    this.#unpackedLeft = 0;
    const bytes = gunzip(stored, left);
    this.#unpackedLeft = left - bytes.length;
    return bytes;
  }
}

/** The path of a map's `Info.dat`. `seeming` is the name of another file that looks like one. */
export function findInfo(files: SongFiles, seeming?: string): string {
  const path = files.find(INFO_FILE) ?? files.find(seeming ?? OLD_INFO_FILE);
  if (path !== undefined) return path;
  const message = `Expected an ${INFO_FILE} beside the Beat Saber difficulty, since that has its tempo`;
  throw new ChartError("missing-file", message);
}
