import type { Bytes } from "@rhythmkit/chart";
import type { SongEdit } from "@rhythmkit/chart/format";
import { READERS, type ReadFormatId } from "./converter.ts";
import {
  type EditedSong,
  type EditOptions,
  editSongsWith,
  type Failure,
  type FileSource,
} from "./core/index.ts";

/**
 * Works out how an edit changes each song in its own format, version and dialect, and saves nothing.
 * Each result has been read back and compared with `applyEdit`'s. A song whose files cannot hold the
 * edit is a `Failure` that says why.
 * @throws ChartError only for an invalid source, edit or option.
 */
export function editSongs(
  files: FileSource | ReadonlyMap<string, Bytes>,
  edit: SongEdit,
  options?: EditOptions,
): AsyncIterable<EditedSong<ReadFormatId> | Failure> {
  return editSongsWith(READERS, files, edit, options);
}
