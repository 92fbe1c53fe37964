import { ChartError, gridCharts, type Song } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  Diagnostics,
  decodeText,
  type EditMapping,
  editMapping,
  isJsonObject,
  type JsonChange,
  patchJson,
  type ReaderOptions,
  type SongEdit,
  type SongReader,
  tidy,
} from "@rhythmkit/chart/format";
import { cellAtAngle, columnOf, nearestCell, rowOf, wrapCell } from "../cells.ts";
import type { MapJsonDocument, MapNote } from "../document.ts";
import { movedKeys, reportUnturned, TIMED_LISTS } from "../edited-extra.ts";
import { parseMapJson } from "../parse.ts";
import { parseGameJson } from "../parse-json.ts";
import { readMapJson } from "../read.ts";
import { EVENTS_FILE, isAloneIn } from "../zip/layout.ts";

type Path = JsonChange["path"];

/** Changes the values of a `map.json`, and of the `events.json` that it plays with. */
export const rewriteMap: NonNullable<SongReader["rewrite"]> = ([file], folder, edit, options) => {
  const fileName = `${folder.name}/${file.name}`;
  const { song } = readMapJson(file.bytes(), { ...options, fileName });
  const edited = applyEdit(song, edit);
  refuseUnturned(edited);
  const mapping = editMapping(edited);
  const map = parseMapJson(file.bytes(), options);
  const changes = [
    ...headerChanges(map, song, edited, edit),
    ...TIMED_LISTS.flatMap((key) => listChanges(map[key], [key], mapping)),
    ...map.difficulties.flatMap(({ notes = [] }, chart) =>
      notes.flatMap((note, index) =>
        changesAt(["difficulties", chart, "notes", index], note, editedNote(note, mapping)),
      ),
    ),
  ];
  const files = new Map([[file.path, patchInStyle(file.bytes(), changes, options)]]);

  const usesEventsFile = !map.events?.length && isAloneIn(folder, file);
  const eventsPath = usesEventsFile ? folder.find(EVENTS_FILE) : undefined;
  const bytes = folder.load(eventsPath);
  if (eventsPath && bytes) {
    const root = parseGameJson(bytes, options);
    const moved = isJsonObject(root)
      ? listChanges(root.events, ["events"], mapping)
      : listChanges(root, [], mapping);
    files.set(eventsPath, patchInStyle(bytes, moved, options));
  }
  return files;
};

/** The game saves a whole time as `1.0`, and a file that does so goes on doing it. */
function patchInStyle(bytes: Uint8Array, changes: JsonChange[], options: ReaderOptions) {
  const hasPoints = /:\s*-?\d+\.0\b/.test(decodeText(bytes, options));
  const styled = changes.map((change) => ({
    ...change,
    decimal: hasPoints && change.path.at(-1) !== "cell",
  }));
  return patchJson(bytes, styled, options);
}

function refuseUnturned(song: Song): void {
  const losses = new Diagnostics();
  for (const chart of gridCharts(song)) reportUnturned(chart, losses);
  if (losses.list().length === 0) return;
  throw new ChartError("invalid-value", 'Notes with the undocumented key "d" cannot be mirrored');
}

/** The new values that differ from the stored ones. */
function changesAt(path: Path, stored: object, values: object): JsonChange[] {
  return Object.entries(values)
    .filter(([key, value]) => value !== undefined && value !== Reflect.get(stored, key))
    .map(([key, value]) => ({ path: [...path, key], value }));
}

function headerChanges(map: MapJsonDocument, song: Song, edited: Song, edit: SongEdit) {
  const ifChanged = (field: keyof Song) =>
    edited[field] === song[field] ? undefined : edited[field];
  return changesAt([], map, {
    id: ifChanged("id"),
    // A map without a title shows its id.
    title: edit.set?.id === undefined ? ifChanged("title") : edited.title,
    artist: ifChanged("artist"),
    bpm: ifChanged("bpm"),
    preview_start: ifChanged("previewStart"),
    length: ifChanged("length"),
    audio: ifChanged("audio"),
    hue: ifChanged("hue"),
  });
}

function listChanges(list: unknown, path: Path, mapping: EditMapping): JsonChange[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((entry, index) =>
    changesAt([...path, index], entry, movedKeys(entry, mapping)),
  );
}

function editedNote({ t, h = 0, cell, a = 0 }: MapNote, mapping: EditMapping): MapNote {
  const edited: MapNote = { t: mapping.time(t) };
  if (h > 0 && mapping.rate !== 1) edited.h = mapping.duration(t, h);
  if (!mapping.isMirrored) return edited;

  const from = cell === undefined ? cellAtAngle(a) : wrapCell(cell);
  const { x, y } = mapping.position(columnOf(from), rowOf(from));
  if (cell === undefined) edited.a = mirrorAngle(a, mapping);
  else if (nearestCell(x, y) !== from) edited.cell = nearestCell(x, y);
  return edited;
}

function mirrorAngle(degrees: number, { mirroredLeftRight, mirroredUpDown }: EditMapping): number {
  const sideways = mirroredLeftRight ? -degrees : degrees;
  const turned = mirroredUpDown ? 180 - sideways : sideways;
  return tidy(((turned % 360) + 360) % 360);
}
