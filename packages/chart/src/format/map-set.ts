// A map set is a zip with a file for each difficulty, beside their media, as osu! and Quaver have.
import type { ReadResult } from "../codec.ts";
import { checkLimit, type Limits } from "../limits.ts";
import type { Chart, Song, Sound } from "../model.ts";
import { namedFiles, spellingsOf } from "../song.ts";
import { assetsOf } from "./checks.ts";
import {
  baseName,
  fileExtension,
  fileStem,
  foldName,
  mediaKind,
  numberedFileName,
  safeFileName,
} from "./file-names.ts";
import { groupBy } from "./group-by.ts";
import { isJsonObject } from "./json.ts";
import { readTogether } from "./read-together.ts";
import type { Folder, FolderReadResult, Probe } from "./reader.ts";
import type { SongEdit } from "./song-edit.ts";
import { extensionFor, type SongFolder } from "./song-folder.ts";
import { MOST_LEAD } from "./timing-from-points.ts";
import { UniqueNames } from "./unique-names.ts";
import { audioFiles } from "./unplayable-audio.ts";

/** The song's fields that one difficulty has otherwise. They are kept in its `extra`, under `own`. */
export type OwnFields = Pick<Song, "background" | "previewStart">;

/** A difficulty's `key: value` line, which is enough to sort files without parsing each twice. */
export function settingOf(file: Probe, key: string): string {
  const value = new RegExp(`^${key}[ \\t]*:(.*)`, "m").exec(file.text())?.[1] ?? "";
  return value.replace(/["']/g, "").trim();
}

/** Sorts a set's difficulties into songs: those of one song agree in all of these settings. */
export function groupMapSet(files: Probe[], keys: string[]): Probe[][] {
  const songKey = (file: Probe) => foldName(keys.map((key) => settingOf(file, key)).join("\n"));
  return [...groupBy(files, songKey).values()];
}

/** `readTogether`, for difficulties that may each have their own background and preview. */
export function readMapSet(
  files: readonly Probe[],
  folder: Folder,
  { limits, extraKey }: { limits: Limits; extraKey: string },
  read: (file: Probe) => ReadResult,
): FolderReadResult | undefined {
  let first: Song | undefined;
  const attachments = new Set<string>();
  checkLimit("charts", files.length, limits);
  const spent = { textBytes: 0, fields: 0 };
  const result = readTogether(files, folder, limits, (file) => {
    // The files share the limits of one, since a zip holds any number of copies at no cost.
    checkLimit("fields", spent.fields, limits);
    spent.textBytes += file.bytes().length;
    checkLimit("textBytes", spent.textBytes, limits);
    const { song, warnings } = read(file);
    first ??= song;
    const own: OwnFields = {};
    if (song.previewStart !== first.previewStart) own.previewStart = song.previewStart;
    if (song.background && song.background !== first.background) own.background = song.background;
    const kept = song.charts[0]?.extra?.[extraKey];
    spent.fields += countItems(kept) + (song.charts[0]?.samples?.length ?? 0);
    if (isJsonObject(kept) && Object.values(own).some((value) => value !== undefined))
      kept.own = own;
    for (const name of [own.background, ...(song.attachments ?? [])])
      if (name) attachments.add(name);
    return { song, warnings };
  });
  if (!result) return undefined;
  startAlike(result.song.charts);
  if (attachments.size > 0) result.song.attachments = [...attachments];
  return { ...result, located: soundsOfOtherTypes(result.song, folder) };
}

/** The items of all the lists in a value, at any depth. */
function countItems(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const own = Array.isArray(value) ? value.length : 0;
  return Object.values(value).reduce((sum: number, each) => sum + countItems(each), own);
}

/** Each grid was started a little early to fit its own notes. On one timing, the fullest chart decides. */
function startAlike(charts: Chart[]): void {
  const fullest = charts.at(-1)?.timing;
  if (!fullest) return;
  const tempos = JSON.stringify(fullest.tempos);
  for (const { timing } of charts) {
    if (!timing || Math.abs(timing.start - fullest.start) > 1.5 * MOST_LEAD) continue;
    if (JSON.stringify(timing.tempos) === tempos) timing.start = fullest.start;
  }
}

/** The games try each type of sound, so `kick.wav` may be `kick.ogg`. */
function soundsOfOtherTypes(song: Song, folder: Folder): Map<string, string> {
  const located = new Map<string, string>();
  for (const name of namedFiles(song)) {
    if (folder.find(name) || mediaKind(name) === "picture" || mediaKind(name) === "video") continue;
    const other = folder.audioNamed(fileStem(name));
    if (other) located.set(name, folder.path + other);
  }
  return located;
}

/** The name that an edit gives a difficulty's audio. Each may spell it in its own letter case. */
export function newAudioName({ renamed = {} }: SongEdit, audio = ""): string | undefined {
  return Object.entries(renamed).find(([old]) => foldName(old) === foldName(audio))?.[1];
}

const LONGEST_STEM = 48;

/** A name that every unzipper reads alike, and that no separator in a chart file can cut. */
export function asciiName(text: string, fallback: string): string {
  const letters = text.normalize("NFKD").replace(/\p{M}/gu, "");
  const plain = letters.replace(/[^\w .()[\]+-]+/g, "_").slice(0, LONGEST_STEM);
  return /[a-z0-9]/i.test(plain) ? safeFileName(plain, fallback) : fallback;
}

/**
 * Gathers a song's media for a set's zip, under `asciiName`s, and gives the song with those names.
 * A cover is the background if there is none. The `unchanged` files go in under their own names.
 */
export function gatherMapSet(
  source: Song,
  out: SongFolder,
  unchanged: readonly string[],
): { song: Song; files: Map<string, Uint8Array> } {
  const files = new Map<string, Uint8Array>();
  const paths = new UniqueNames(numberedFileName);
  const renamed = new Map<string, string>();
  const add = (name: string, wanted: string) => {
    const path = renamed.get(name) ?? paths.claim(wanted);
    renamed.set(name, path);
    files.set(path, assetsOf(source).get(name) as Uint8Array);
    return path;
  };
  const place = (name: string) => {
    const extension =
      mediaKind(name) === "video" ? fileExtension(name) : extensionFor(source, name);
    return (
      renamed.get(name) ?? add(name, `${asciiName(fileStem(baseName(name)), "file")}.${extension}`)
    );
  };
  const placeIfAny = (name?: string) => name && place(name);
  const placeSound = <Each extends Sound>(sound: Each) => ({ ...sound, file: place(sound.file) });

  const isSafe = (name: string) => name.split("/").every((part) => part === safeFileName(part));
  for (const name of unchanged.filter(isSafe)) add(name, name);
  for (const name of audioFiles({ ...source, vocals: [] })) out.checkAudio(source, name);
  const background = source.background ?? source.cover;
  const song: Song = {
    ...source,
    audio: placeIfAny(source.audio),
    background: placeIfAny(background),
    video: placeIfAny(source.video),
    cover: source.cover === background ? undefined : source.cover,
  };
  const names = new UniqueNames((name, number) => `${name} ${number}`);
  song.charts = source.charts.map((chart) => {
    const notes = chart.notes.map((note) =>
      note.sounds ? { ...note, sounds: note.sounds.map(placeSound) } : note,
    );
    const name = names.claim(chart.name.trim() || "Normal");
    return {
      ...chart,
      name,
      notes,
      audio: placeIfAny(chart.audio),
      samples: chart.samples?.map(placeSound),
    } as Chart;
  });
  song.attachments = song.attachments?.filter((name) => !renamed.has(name));
  return { song, files };
}

/** The name in Latin letters if the song has one, and else the name as it is. */
export function romanised(song: Song, field: "title" | "artist"): string {
  return spellingsOf(song, field)?.romanised || song[field] || "";
}
