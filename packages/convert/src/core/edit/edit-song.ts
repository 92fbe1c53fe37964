import { ChartError } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  audioFiles,
  baseName,
  Diagnostics,
  describeValue,
  type SongEdit,
} from "@rhythmkit/chart/format";
import { attachFiles } from "../scan/attach.ts";
import type { Scan } from "../scan/context.ts";
import { type Draft, readerOptions } from "../scan/folder.ts";
import {
  besideIt,
  inItsPlace,
  type Naming,
  pathOf,
  refuseShared,
  resampleTracks,
  type Track,
} from "./audio.ts";
import { findDifference } from "./compare.ts";
import { isSameFile } from "./overlay.ts";
import type { Run } from "./run.ts";
import type { EditedSong } from "./types.ts";

/**
 * Works out one song's changes, and proves them by reading them back.
 * @throws ChartError with the reason why its files cannot hold the edit.
 */
export async function editSong(run: Run, draft: Draft, edit: SongEdit): Promise<EditedSong> {
  const { format, rewrite } = draft.reader;
  if (!rewrite) {
    const message = `The format ${describeValue(format.id)} is read only; convert the song to edit it`;
    throw new ChartError("wrong-format", message);
  }
  if (draft.unread) {
    const message = `The song was left as it is, since ${describeValue(draft.unread.name)} could not be changed with it`;
    throw new ChartError("invalid-value", message);
  }
  const { rate = 1 } = edit;
  const warnings = new Diagnostics();
  // A missing picture or sound has no bearing on an edit, unless there is audio to resample.
  const noticed = attachFiles(run.scan, draft).warnings;
  warnings.merge(noticed.filter(({ code }) => rate !== 1 || code !== "missing-file"));
  const tracks = rate === 1 ? [] : await resampleTracks(run, draft, rate, warnings);
  const attempt = (naming: Naming) => ({
    ...rewriteWith(run, draft, edit, tracks, naming),
    warnings: warnings.list(),
  });
  if (!tracks.some(({ path }) => path !== undefined)) return attempt(inItsPlace);

  // Encoding loses sound, so the only copy of a track is kept wherever the format can name another.
  const [first, second] = run.options.copy
    ? [inItsPlace, besideIt(rate)]
    : [besideIt(rate), inItsPlace];
  try {
    return attempt(first);
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    return attempt(second);
  }
}

function rewriteWith(run: Run, draft: Draft, plain: SongEdit, tracks: Track[], naming: Naming) {
  const { reader, files, folder } = draft;
  const { audio, removed } = placeTracks(run, draft, tracks, naming);
  const edit = withTracks(plain, tracks, naming);
  const rewritten = [...(reader.rewrite?.(files, folder, edit, readerOptions(run.scan)) ?? [])];
  const charts = new Map(
    rewritten.filter(([path, bytes]) => !run.has(path) || !isSameFile(run.load(path), bytes)),
  );
  // A chart is saved after the audio that it names.
  const changes = new Map([...audio, ...charts]);

  const { scan, steps } = run.readChanged(draft, changes, removed);
  const drafts = steps.filter((step) => "song" in step);
  const reread = drafts.find(({ song }) => song.id === draft.song.id) ?? drafts[0];
  if (!reread) {
    throw refusal(
      draft,
      steps.find((step) => "error" in step)?.error.message ?? "it would hold no song",
    );
  }
  const difference =
    findDifference(applyEdit(draft.song, edit), reread.song, edit) ??
    findOldTrack(scan, reread, tracks, naming);
  if (difference) throw refusal(draft, difference);

  if (!reader.binary) run.promise(charts);
  const { song, format } = attachFiles(scan, reread);
  const used = new Set([...files.map(({ path }) => path), ...scan.used, ...changes.keys()]);
  return { song, format, path: draft.path, changes, removed, files: [...used] };
}

function refusal({ reader }: Draft, reason: string): ChartError {
  return new ChartError("invalid-value", `${reader.format.label} cannot hold this edit: ${reason}`);
}

function placeTracks(run: Run, draft: Draft, tracks: Track[], naming: Naming) {
  const audio = new Map<string, Uint8Array>();
  const replaced: string[] = [];
  for (const { path, bytes } of tracks) {
    if (path === undefined) continue;
    const target = naming(path);
    const isAnothers = target !== path && run.has(target);
    if (isAnothers && !isSameFile(run.load(target), bytes)) {
      throw new ChartError(
        "invalid-value",
        `The file ${describeValue(baseName(target))} is in the way of the new audio`,
      );
    }
    audio.set(target, bytes);
    if (naming === inItsPlace) replaced.push(path);
  }
  if (!run.options.copy && replaced.length > 0) refuseShared(run, draft, replaced);
  return { audio, removed: replaced.filter((path) => !audio.has(path)) };
}

function withTracks(edit: SongEdit, tracks: Track[], naming: Naming): SongEdit {
  if (tracks.length === 0) return edit;
  const moved = tracks.filter(({ name, path }) => path !== undefined && naming(name) !== name);
  return {
    ...edit,
    audio: new Map(tracks.map(({ name, bytes }) => [name, bytes])),
    ...(moved.length > 0 && {
      renamed: Object.fromEntries(moved.map(({ name }) => [name, naming(name)])),
    }),
  };
}

/** Says so if the song that was read back does not play one of the new tracks. */
function findOldTrack(scan: Scan, reread: Draft, tracks: Track[], naming: Naming) {
  const plays = ({ path, bytes }: Track) =>
    audioFiles(reread.song).some((name) =>
      path === undefined
        ? isSameFile(reread.song.assets.get(name) ?? new Uint8Array(), bytes)
        : pathOf(scan, reread, name) === naming(path),
    );
  const missed = tracks.find((track) => !plays(track));
  return missed && `it would not play ${describeValue(missed.name)} at its new rate`;
}
