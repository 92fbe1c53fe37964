import { ChartError, createSong, laneCharts } from "@rhythmkit/chart";
import { mirrorSong } from "@rhythmkit/chart/edit";
import {
  Diagnostics,
  editMapping,
  type Folder,
  isJsonObject,
  type MirrorAxis,
  type Probe,
  type Probes,
  patchJson,
  type ReaderOptions,
  type SongEdit,
} from "@rhythmkit/chart/format";
import type { FnfSong } from "../document.ts";
import { isPsychV2 } from "../file-kind.ts";
import { codenamePlace, findCompanions } from "../files/companions.ts";
import { findFnfFiles } from "../files/find-files.ts";
import { indexOf } from "../files/path-index.ts";
import { attempt, parseObject } from "../parse-object.ts";
import { textOf } from "../reading/context.ts";
import { countKeys } from "../reading/keys.ts";
import {
  type Mirror,
  mirrorFlatNotes,
  mirrorSections,
  mirrorVSliceChart,
  moveSong,
  moveVSliceChart,
  moveVSliceMetadata,
} from "../rewriting/charts.ts";
import { setInMetadata, setInSong } from "../rewriting/fields.ts";
import { movesFor, Patch } from "../rewriting/patch.ts";
import { isVSlice, readFile } from "./read-file.ts";
import { sharedTracks } from "./shared-tracks.ts";

/** The files of one song, and the changes that are planned for them. */
class Rewrite {
  readonly #opened = new Map<string, { bytes: Uint8Array; root: Patch }>();

  constructor(
    readonly folder: Folder,
    readonly edit: SongEdit,
    readonly options: ReaderOptions,
  ) {}

  /** Gives the file's song object, or the whole of a file that wraps none. */
  open(path: string, bytes: Uint8Array): Patch {
    const root = new Patch(parseObject(bytes, this.options));
    this.#opened.set(path, { bytes, root });
    return isJsonObject(root.at("song").value) ? root.at("song") : root;
  }

  /** A companion that cannot be read stays as it is, as the scan has warned. */
  openCompanion(path: string | undefined): Patch | undefined {
    return path === undefined
      ? undefined
      : attempt(() => this.open(path, this.folder.load(path) as Uint8Array));
  }

  moves(byOffset: boolean) {
    return movesFor(this.edit.shift ?? 0, this.edit.rate ?? 1, byOffset);
  }

  changedFiles(): Map<string, Uint8Array> {
    const changed = [...this.#opened].filter(([, { root }]) => root.changes.length > 0);
    return new Map(
      changed.map(([path, { bytes, root }]) => [
        path,
        patchJson(bytes, root.changes, this.options),
      ]),
    );
  }
}

/** Applies an edit to the numbers and names in a song's own files, and touches nothing else. */
export function rewriteSong(files: Probes, folder: Folder, edit: SongEdit, options: ReaderOptions) {
  if (codenamePlace(files[0].path, indexOf(folder.allPaths))) {
    throw new ChartError("invalid-option", "Codename Engine's songs are only read, not changed");
  }
  const rewrite = new Rewrite(folder, edit, options);
  if (isVSlice(files[0])) rewriteVSlice(files[0], rewrite);
  else rewriteSections(files, rewrite);
  return rewrite.changedFiles();
}

function mirrorFor(axis: MirrorAxis): Mirror {
  const mappings = new Map<number, Mirror>();
  return (lane, lanes) => {
    if (!mappings.has(lanes)) {
      const charts = [{ field: "lanes" as const, lanes, name: "", authors: [], notes: [] }];
      const [mirrored = {}] = laneCharts(mirrorSong(createSong({ charts }), axis));
      mappings.set(lanes, editMapping(mirrored).lane);
    }
    return mappings.get(lanes)?.(lane, lanes) ?? lane;
  };
}

function rewriteVSlice(file: Probe, rewrite: Rewrite): void {
  const { mirror, set = {} } = rewrite.edit;
  const chart = rewrite.open(file.path, file.bytes());
  const metadata = rewrite.openCompanion(
    findCompanions(file.path, indexOf(rewrite.folder.allPaths)).metadata,
  );
  const moves = rewrite.moves(metadata !== undefined);
  moveVSliceChart(chart, moves);
  if (metadata) moveVSliceMetadata(metadata, moves);
  if (mirror) mirrorVSliceChart(chart, mirrorFor(mirror));
  setInMetadata(metadata, set);
}

function rewriteSections(files: Probes, rewrite: Rewrite): void {
  const { folder, edit, options } = rewrite;
  const songs = files.map((file) => ({ file, song: rewrite.open(file.path, file.bytes()) }));
  const shared =
    edit.shift || (edit.rate ?? 1) !== 1
      ? sharedTracks(files, folder, options)
      : { paths: [], isShared: false };
  // Older engines ignore `offset`, and a shared file has to move in one way for all its charts.
  const byOffset = !shared.isShared && songs.every(({ song }) => followsOffset(song));
  const moves = rewrite.moves(byOffset);

  for (const { file, song } of songs) {
    moveSong(song, moves);
    if (edit.mirror && isPsychV2(song.value as FnfSong)) {
      mirrorFlatNotes(song.at("notes"), mirrorFor(edit.mirror));
    } else if (edit.mirror) {
      const reading = { ...options, warnings: new Diagnostics(), offset: 0 };
      mirrorSections(song, countKeys(song.value as FnfSong, "", reading), mirrorFor(edit.mirror));
    }
    if (edit.set) {
      const { audio } = findFnfFiles(
        file.path,
        folder.allPaths,
        readFile(file, folder, options).song,
      );
      setInSong(song, edit.set, audio);
    }
  }
  for (const path of shared.paths) {
    const track = rewrite.openCompanion(path);
    if (track) moveSong(track, { ...moves, offset: moves.length });
  }
}

function followsOffset(song: Patch): boolean {
  return (
    textOf(song.at("format").value).startsWith("psych_v1") &&
    typeof song.at("offset").value === "number"
  );
}
