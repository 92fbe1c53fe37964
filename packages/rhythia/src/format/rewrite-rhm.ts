import type { ReaderOptions, SongEdit, SongFiles } from "@rhythmkit/chart/format";
import { loadJson } from "../files.ts";
import { joinTitle } from "../names.ts";
import { mapSchema, RHM_NOTE, RHM_TEMPO } from "../rhm/document.ts";
import { readRhmFiles } from "../rhm/read.ts";
import {
  changesTo,
  checkNotEarly,
  movedLength,
  noteChanges,
  patchAll,
  planEdit,
  type Rewritten,
  timedChanges,
} from "./changes.ts";

export function rewriteRhm(
  files: SongFiles,
  name: string,
  edit: SongEdit,
  options: ReaderOptions,
): Rewritten {
  const { song } = readRhmFiles(files, options, name);
  const { edited, mapping } = planEdit(song, edit);
  checkNotEarly(edited, mapping);
  const map = loadJson(files, name, mapSchema, options);
  const title = joinTitle(edited) === joinTitle(song) ? undefined : joinTitle(edited);
  const header = {
    LegacyId: edit.set?.id,
    Title: title,
    SongName: title,
    Duration: movedLength(map.Duration, mapping),
    AudioFileName: edit.renamed?.[song.audio ?? ""],
  };
  const changes = [
    ...changesTo(map, header),
    ...noteChanges(map.Notes, "Notes", RHM_NOTE, mapping),
    ...timedChanges(map.TimingPoints, "TimingPoints", RHM_TEMPO, mapping),
  ];
  return patchAll(files, [[files.find(name), changes]], options);
}
