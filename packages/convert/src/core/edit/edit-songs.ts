import { type Bytes, ChartError, createSong } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import { fileStem, type SongEdit, type SongReader } from "@rhythmkit/chart/format";
import { openZip, writeZip } from "@rhythmkit/zip";
import { Catalogue } from "../catalogue.ts";
import { archiveReaderFor } from "../scan/detect.ts";
import { failureAt } from "../scan/failures.ts";
import type { FileProbe } from "../scan/probe.ts";
import { checkOptions, mayHoldSongs } from "../scan/scan.ts";
import { toSource } from "../scan/source.ts";
import type { Failure, FileSource } from "../scan/types.ts";
import { editSong } from "./edit-song.ts";
import { Run } from "./run.ts";
import type { EditedSong, EditOptions } from "./types.ts";

/**
 * Works out how an edit changes each song's own files, one song at a time, and saves nothing. A song
 * whose files cannot hold the edit is a `Failure` that says why.
 * @throws ChartError only for an invalid source, edit or option.
 */
export function editSongsWith<Id extends string>(
  readers: readonly SongReader<Id>[],
  files: FileSource | ReadonlyMap<string, Bytes>,
  edit: SongEdit,
  options: EditOptions = {},
): AsyncIterable<EditedSong<Id> | Failure> {
  checkOptions(options);
  // A wrong edit would otherwise fail once for every song.
  applyEdit(createSong(), edit);
  const run = new Run(new Catalogue(readers, []), toSource(files), options);
  return editAll(run, edit) as AsyncIterable<EditedSong<Id> | Failure>;
}

async function* editAll(run: Run, edit: SongEdit): AsyncGenerator<EditedSong | Failure> {
  const strays: Failure[] = [];
  for (const step of run.steps()) {
    if ("stray" in step) strays.push(step.stray);
    else if ("error" in step) yield step;
    else {
      const path = "zip" in step ? step.zip.path : step.path;
      const editing = "zip" in step ? editZip(run, step.zip, edit) : editSong(run, step, edit);
      const result = await editing.catch((error) => failureAt(path, error));
      if (result) yield result;
    }
  }
  yield* strays.filter(({ path }) => !run.scan.used.has(path));
}

/** A format's own zip is one file to save, so it is edited whole or not at all. */
async function editZip(outer: Run, file: FileProbe, edit: SongEdit) {
  const { catalogue, limits, isZip } = outer.scan;
  const archive = archiveReaderFor(catalogue, file)?.archive;
  if (!outer.options.only && !mayHoldSongs(catalogue, file)) return undefined;
  if (!archive || isZip) {
    throw new ChartError(
      "wrong-format",
      "Only a game's own kind of zip is edited; unzip this one first",
    );
  }
  const { nameEncoding = outer.options.encoding } = outer.options;
  const zip = openZip(file.bytes(), {
    nameEncoding,
    fallbackNameEncoding: archive.nameEncoding,
    limits,
  });
  const [fault] = zip.warnings;
  if (fault)
    throw new ChartError("invalid-zip", `The zip would not stay as it is: ${fault.message}`);

  const options = { ...outer.options, only: undefined, copy: true };
  const songs: EditedSong[] = [];
  for await (const result of editAll(new Run(catalogue, zip, options, fileStem(file.path)), edit)) {
    if ("error" in result) return { ...result, path: `${file.path}/${result.path}` };
    songs.push(result);
  }
  const [first] = songs;
  if (!first)
    throw new ChartError("wrong-format", "Expected a song in the zip, but it holds no chart");

  const changed = new Map(songs.flatMap(({ changes }) => [...changes]));
  const changes = new Map<string, Uint8Array>();
  if (changed.size > 0) {
    const removed = new Set(songs.flatMap((song) => song.removed));
    const paths = [...new Set([...zip.paths, ...changed.keys()])].filter(
      (path) => !removed.has(path),
    );
    const entries = new Map(paths.map((path) => [path, changed.get(path) ?? zip.load(path)]));
    changes.set(file.path, writeZip(entries, { limits }));
  }
  return { ...first, path: file.path, changes, removed: [], files: [file.path] };
}
