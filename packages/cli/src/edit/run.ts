import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { SongEdit } from "@rhythmkit/chart/edit";
import { type EditedSong, editSongs, type Failure } from "@rhythmkit/convert";
import { realPlace } from "../batch/guards.ts";
import { watchSignals } from "../batch/signals.ts";
import { failureAt } from "../disk.ts";
import { EXIT } from "../exit.ts";
import type { Input } from "../folder-source.ts";
import { openPaths } from "../inputs.ts";
import { holdsNoSong, type ReadFlags, scanOptionsOf } from "../songs.ts";
import { print, printFailure, printJson, printWrapped } from "../terminal/print.ts";
import { Copy } from "./copy.ts";
import { type EditedFiles, saveInPlace } from "./in-place.ts";
import { describeEdit, printEdit, type SongReport, summarise } from "./report.ts";

/** The flags that say where an edit goes. */
export interface EditRunFlags extends ReadFlags {
  inPlace?: boolean;
  out?: string;
  force?: boolean;
  dryRun?: boolean;
}

/** Edits and saves the songs in the path arguments, and reports on them. */
export async function runEdit(paths: string[], edit: SongEdit, flags: EditRunFlags): Promise<void> {
  const songs: SongReport[] = [];
  const failures: Failure[] = [];
  const { signal, release } = watchSignals();
  try {
    for await (const result of editPaths(paths, edit, flags)) {
      if ("error" in result) failures.push(result);
      else songs.push(result);
      if (!flags.json && "error" in result) printFailure(result);
      if (!flags.json && !("error" in result)) printEdit(result);
      // Ctrl+C is heard only here, between songs.
      await setImmediate();
      if (signal.aborted) break;
    }
  } finally {
    release();
  }
  if (failures.length > 0) process.exitCode = EXIT.failed;
  if (signal.aborted) process.exitCode = signal.reason;
  if (flags.json)
    return printJson({
      songs,
      failures,
      dryRun: Boolean(flags.dryRun),
      interrupted: signal.aborted,
    });
  if (songs.length > 0) print();
  printWrapped(summarise(songs, failures.length, flags.dryRun));
  if (signal.aborted) printWrapped("Stopped: only the songs listed above were edited.");
}

async function* editPaths(paths: string[], edit: SongEdit, flags: EditRunFlags) {
  const { out, encoding, nameEncoding = encoding } = flags;
  const copy = out === undefined ? undefined : new Copy(paths, out, flags.force);
  const skip = out === undefined ? undefined : realPlace(out);
  const edited: EditedFiles = new Map();
  const { inputs, failures } = openPaths(paths, { skip, nameEncoding });
  yield* failures;
  for (const input of inputs) {
    const options = { ...scanOptionsOf(flags), only: input.only, copy: copy !== undefined };
    const taken = new Set<string>();
    const failed: string[] = [];
    for await (const result of editSongs(input.source, edit, options)) {
      const outcome = "error" in result ? result : save(result, input, flags, edited, copy);
      if ("error" in outcome) failed.push(result.path);
      else if ("files" in result)
        for (const path of [...result.files, ...result.removed]) taken.add(path);
      yield { ...outcome, path: input.locate(result.path) };
    }
    // A folder that could not be listed has had its failure.
    const isListed = !failures.some(({ path }) => path === join(input.folder));
    if (taken.size + failed.length === 0 && isListed) yield holdsNoSong(input.folder);
    if (copy && !flags.dryRun) yield* copy.saveRest(input, taken, failed);
  }
}

function save(
  song: EditedSong,
  input: Input,
  flags: EditRunFlags,
  edited: EditedFiles,
  copy?: Copy,
): SongReport | Failure {
  try {
    const locate = (path: string) => copy?.placeOf(path, song, input) ?? input.locate(path);
    const report = describeEdit(song, input, { ...flags, locate, isCopy: copy !== undefined });
    if (flags.dryRun) return report;
    if (copy) copy.saveSong(song, input);
    else saveInPlace(song, input, edited);
    return report;
  } catch (error) {
    return failureAt(song.path, error);
  }
}
