import { ChartError } from "@rhythmkit/chart";
import {
  type EditMapping,
  fileExtension,
  type ReaderOptions,
  type SongEdit,
  type SongFiles,
} from "@rhythmkit/chart/format";
import { CENTRED } from "../notes.ts";
import { METADATA_FILE, OBJECTS_FILE, type PhxmNote } from "../phxm/document.ts";
import { serializeObjects } from "../phxm/objects.ts";
import { parseMap } from "../phxm/parse.ts";
import { readPhxmFiles } from "../phxm/read.ts";
import { toPhxmNote } from "../phxm/write.ts";
import {
  changesTo,
  checkNotEarly,
  movedLength,
  movedMs,
  patchAll,
  planEdit,
  type Rewritten,
} from "./changes.ts";

export function rewritePhxm(files: SongFiles, edit: SongEdit, options: ReaderOptions): Rewritten {
  const { song } = readPhxmFiles(files, options);
  const { edited, mapping } = planEdit(song, edit);
  checkNotEarly(edited, mapping);
  const { metadata, ...objects } = parseMap(files, options);
  const audio = edit.renamed?.[song.audio ?? ""];
  const changes = changesTo(metadata, {
    ID: edit.set?.id,
    Title: edit.set?.title,
    Artist: edit.set?.artist,
    Length: movedLength(metadata.Length, mapping),
    AudioExt: audio && fileExtension(audio),
  });
  const rewritten = patchAll(files, [[files.find(METADATA_FILE), changes]], options);
  if (mapping.isIdentity) return rewritten;

  if (objects.effects.some(Boolean)) {
    throw new ChartError(
      "invalid-value",
      "The map's visual effects cannot be moved with its notes",
    );
  }
  const notes = objects.notes.map((note) => movedPhxmNote(note, mapping));
  return rewritten.set(files.find(OBJECTS_FILE) as string, serializeObjects({ ...objects, notes }));
}

function movedPhxmNote(note: PhxmNote, mapping: EditMapping): PhxmNote {
  const ms = movedMs(note.ms, mapping) ?? note.ms;
  if (!mapping.isMirrored) return { ...note, ms };
  const { x, y } = mapping.position(...CENTRED.toModel(note.x, note.y));
  const moved = toPhxmNote(ms, x, y);
  return { ...moved, isFloat: moved.isFloat || note.isFloat };
}
