import { unexpected } from "../error.ts";
import { assetsOf, checkSong } from "../format/checks.ts";
import type { SongEdit } from "../format/song-edit.ts";
import type { Song } from "../model.ts";
import { mirrorSong } from "./mirror.ts";
import { scaleSong, shiftSong } from "./shift-and-scale.ts";

/** The fields that `SongEdit.set` takes, with the type of each. */
export const PLAIN_FIELDS = {
  id: "string",
  title: "string",
  subtitle: "string",
  artist: "string",
  previewStart: "number",
  length: "number",
  hue: "number",
} as const satisfies Record<keyof NonNullable<SongEdit["set"]>, string>;

/**
 * Makes an edit that is given as plain data: first its shift, then its rate, mirror and fields.
 * @throws ChartError for a field that is not one of `PLAIN_FIELDS`, or a value of the wrong type.
 */
export function applyEdit(song: Song, edit: SongEdit): Song {
  const { shift, rate, mirror, set = {}, renamed, audio } = edit;
  checkSong(song);
  const fields = Object.entries(set).filter(([, value]) => value !== undefined);
  for (const [field, value] of fields) checkField(field, value);
  let edited = song;
  if (shift !== undefined) edited = shiftSong(edited, shift);
  if (rate !== undefined) edited = scaleSong(edited, rate);
  if (mirror !== undefined) edited = mirrorSong(edited, mirror);
  if (audio) edited = { ...edited, assets: new Map([...assetsOf(song), ...audio]) };
  if (renamed) edited = renameAudio(edited, new Map(Object.entries(renamed)));
  return fields.length === 0 ? edited : { ...edited, ...Object.fromEntries(fields) };
}

function checkField(field: string, value: unknown): void {
  if (!Object.hasOwn(PLAIN_FIELDS, field)) {
    const expected = `one of ${Object.keys(PLAIN_FIELDS).join(", ")}`;
    throw unexpected(expected, field, "set", "invalid-option");
  }
  const type = PLAIN_FIELDS[field as keyof typeof PLAIN_FIELDS];
  const fits = type === "number" ? Number.isFinite(value) : typeof value === "string";
  if (!fits) throw unexpected(`a ${type}`, value, `set.${field}`, "invalid-option");
}

function renameAudio(song: Song, names: Map<string, string>): Song {
  const rename = (name: string) => names.get(name) ?? name;
  const withAudio = <Owner extends { audio?: string }>(owner: Owner) =>
    owner.audio ? { ...owner, audio: rename(owner.audio) } : owner;
  return {
    ...withAudio(song),
    ...(song.vocals && { vocals: song.vocals.map(rename) }),
    ...(song.playerVocals && { playerVocals: song.playerVocals.map(rename) }),
    charts: song.charts.map(withAudio),
    assets: new Map([...assetsOf(song)].map(([name, bytes]) => [rename(name), bytes])),
  };
}
