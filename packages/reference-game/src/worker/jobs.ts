import type { Song } from "@rhythmkit/chart";
import { safeFileName } from "@rhythmkit/chart/format";
import {
  type Failure,
  type FormatId,
  type ScanOptions,
  scanSongs,
  writeSong,
} from "@rhythmkit/convert";
import { writeZip } from "@rhythmkit/zip";
import { describeSong, type Entry, toBlob } from "../library/entry.ts";
import { bundledPieces } from "../songs/index.ts";
import { renderPiece } from "../songs/synth.ts";
import { sourceOf } from "./file-source.ts";

/** Files by path. Each is a picked file, or the address of one. */
export type Files = Map<string, Blob | string>;

type Imported = { path: string; entry: Entry; song: Song } | Failure;

/** The slow work, which runs off the page's thread. Each job gives its results one at a time. */
export const JOBS = {
  *import({ files, options }: { files: Files; options: ScanOptions }): Generator<Imported> {
    const paths = [...files.keys()];
    // Loose files were each chosen on purpose, so one that is of no use is worth a failure.
    const only = paths.some((path) => path.includes("/")) ? undefined : paths;
    for (const item of scanSongs(sourceOf(files), { ...options, only })) {
      if ("error" in item) yield item;
      else
        yield { path: item.path, entry: describeSong(item.song, item.warnings), song: item.song };
    }
  },

  /** Several files are zipped, since a page can offer only one download at a time. */
  *export({ song, format }: { song: Song; format: FormatId }) {
    const { files, losses } = writeSong(song, format);
    const [only] = files;
    const [name, bytes] =
      only && files.size === 1
        ? only
        : [safeFileName(`${song.title || "song"}.zip`), writeZip(files)];
    yield { name, file: toBlob(bytes), losses };
  },

  *synthesise(id: string) {
    for (const piece of bundledPieces()) if (piece.song.id === id) yield* renderPiece(piece);
  },
};
