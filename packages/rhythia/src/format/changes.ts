import { ChartError, type Song } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  type EditMapping,
  editMapping,
  isJsonObject,
  type JsonChange,
  patchJson,
  type ReaderOptions,
  type SongEdit,
  type SongFiles,
  tidy,
} from "@rhythmkit/chart/format";
import { type NoteKeys, noteOf } from "../notes.ts";

/** The edited song, and how its file's values move. */
export function planEdit(song: Song, edit: SongEdit): { edited: Song; mapping: EditMapping } {
  const edited = applyEdit(song, edit);
  return { edited, mapping: editMapping(edited) };
}

/** Changes for those of `values` that are given and differ from what is stored at `path`. */
export function changesTo(
  stored: unknown,
  values: object,
  ...path: JsonChange["path"]
): JsonChange[] {
  if (!isJsonObject(stored)) return [];
  return Object.entries(values)
    .filter(([key, value]) => value !== undefined && value !== stored[key])
    .map(([key, value]) => ({ path: [...path, key], value }));
}

/** A time in milliseconds after an edit. A whole number stays one. */
export function movedMs(ms: unknown, mapping: EditMapping): number | undefined {
  if (typeof ms !== "number" || !mapping.movesTimes) return undefined;
  const moved = tidy(mapping.time(ms / 1000) * 1000);
  return Number.isInteger(ms) ? Math.round(moved) : moved;
}

/** A stated length, which does not go below 0. */
export function movedLength(ms: unknown, mapping: EditMapping): number | undefined {
  const moved = movedMs(ms, mapping);
  return moved && Math.max(moved, 0);
}

export function noteChanges(
  entries: unknown[],
  list: string,
  keys: NoteKeys,
  mapping: EditMapping,
) {
  return entries.flatMap((entry, index) => {
    const note = noteOf(entry, keys);
    if (!note || !isJsonObject(entry)) return [];
    const position = mapping.position(note.x, note.y);
    const [x, y] = keys.fromModel(position.x, position.y);
    const values = {
      [keys.time]:
        keys.perSecond === 1 ? mapping.time(note.time) : movedMs(entry[keys.time], mapping),
      [keys.x]: mapping.mirroredLeftRight ? x : undefined,
      [keys.y]: mapping.mirroredUpDown ? y : undefined,
    };
    return changesTo(entry, values, list, index);
  });
}

/** For a list of entries that have a time, and perhaps a tempo. */
export function timedChanges(
  entries: unknown[] | null | undefined,
  list: string,
  keys: { ms: string; bpm: string },
  mapping: EditMapping,
): JsonChange[] {
  return (entries ?? []).flatMap((entry, index) => {
    if (!isJsonObject(entry)) return [];
    const bpm = entry[keys.bpm];
    const values = {
      [keys.ms]: movedMs(entry[keys.ms], mapping),
      [keys.bpm]:
        typeof bpm === "number" && mapping.rate !== 1 ? tidy(bpm * mapping.rate) : undefined,
    };
    return changesTo(entry, values, list, index);
  });
}

/** @throws ChartError when an edit puts a note where the game would refuse the map. */
export function checkNotEarly({ charts }: Song, mapping: EditMapping): void {
  if (!mapping.movesTimes || charts.every(({ notes }) => (notes[0]?.time ?? 0) > -0.0005)) return;
  throw new ChartError("invalid-value", "The file has no place for notes before the audio starts");
}

export type Rewritten = Map<string, Uint8Array>;

/** Patches JSON files, by path, and leaves out those that do not change. */
export function patchAll(
  files: SongFiles,
  changes: [string | undefined, JsonChange[]][],
  options: ReaderOptions,
): Rewritten {
  const rewritten: Rewritten = new Map();
  for (const [path, own] of changes) {
    if (path === undefined || own.length === 0) continue;
    rewritten.set(path, patchJson(files.load(path) as Uint8Array, own, options));
  }
  return rewritten;
}
