import {
  Diagnostics,
  type JsonChange,
  parseJsonFile,
  type ReaderOptions,
  type SongEdit,
  type SongFiles,
} from "@rhythmkit/chart/format";
import { loadJson } from "../files.ts";
import * as vulnus from "../vulnus/document.ts";
import { chartPaths, readVulnusFiles } from "../vulnus/read.ts";
import { changesTo, noteChanges, patchAll, planEdit, type Rewritten } from "./changes.ts";

export function rewriteVulnus(files: SongFiles, edit: SongEdit, options: ReaderOptions): Rewritten {
  const { song } = readVulnusFiles(files, options);
  const { edited, mapping } = planEdit(song, edit);
  const meta = loadJson(files, vulnus.META_FILE, vulnus.metaSchema, options);
  const isRenamed = edited.title !== song.title || edited.artist !== song.artist;
  const header = changesTo(meta, {
    ...(isRenamed && { _title: edited.title, _artist: edited.artist }),
    _music: edit.renamed?.[song.audio ?? ""],
  });
  const charts = [...chartPaths(meta._difficulties, files, new Diagnostics())].map(
    (path): [string, JsonChange[]] => {
      const { _notes } = parseJsonFile(files.load(path) as Uint8Array, vulnus.chartSchema, options);
      return [path, noteChanges(_notes, "_notes", vulnus.VULNUS_NOTE, mapping)];
    },
  );
  return patchAll(files, [[files.find(vulnus.META_FILE), header], ...charts], options);
}
