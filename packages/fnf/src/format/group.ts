import {
  type Folder,
  fileStem,
  groupBy,
  type Probe,
  type ReaderOptions,
} from "@rhythmkit/chart/format";
import { ANIMATION_TRACK } from "../document.ts";
import { fnfFileKind } from "../file-kind.ts";
import { type AudioClues, findTracks, vocalsOf } from "../files/audio.ts";
import { codenamePlace } from "../files/companions.ts";
import { cluesOf } from "../files/find-files.ts";
import { fnfSlug } from "../files/names.ts";
import { indexOf } from "../files/path-index.ts";
import { attempt } from "../parse-object.ts";
import { isVSlice, readFile, voiceFinder } from "./read-file.ts";

/** Sorts a folder's charts into songs. A difficulty with its own music is a song of its own. */
export function groupCharts(files: Probe[], folder: Folder, options: ReaderOptions): Probe[][] {
  const charts = files.filter((file) => isPlayed(file, folder, options));
  return [...groupBy(charts, (file) => songKey(file, folder)).values()].flatMap((named) =>
    named.length === 1
      ? [named]
      : [...groupBy(named, (file) => musicKey(file, folder, options)).values()],
  );
}

export const isAnimationTrack = (name: string) =>
  fnfSlug(fileStem(name)).split("-").includes(ANIMATION_TRACK);

function isPlayed(file: Probe, folder: Folder, options: ReaderOptions): boolean {
  const stem = fnfSlug(fileStem(file.name));
  const folderSlug = fnfSlug(folder.name);
  // Codename Engine's editor keeps its backups there.
  if (/(^|\/)autosaves\//i.test(file.path) && !folder.isPicked) return false;
  if (isAnimationTrack(file.name)) return isAnimationTrack(folder.name);
  if (stem === "events" && folderSlug !== "events") return false;
  return !stem.includes("events") || fnfFileKind(file.bytes(), options) !== "events";
}

/**
 * Difficulties of one song are named after their folder, or else share a title and the start of
 * their names. A V-Slice file holds all of its own.
 */
function songKey(file: Probe, folder: Folder): string {
  if (isVSlice(file)) return `v-slice/${file.path}`;
  if (codenamePlace(file.path, indexOf(folder.allPaths))) return "";
  const stem = fnfSlug(fileStem(file.name));
  if (`${stem}-`.startsWith(`${fnfSlug(folder.name)}-`)) return "";
  return `${stem.split("-", 1)[0]}/${fnfSlug(peek(file, "song"))}`;
}

function musicKey(file: Probe, folder: Folder, options: ReaderOptions): string {
  const index = indexOf(folder.allPaths);
  const clues = codenamePlace(file.path, index)
    ? attempt(() => cluesOf(readFile(file, folder, options).song))
    : peekAtClues(file, folder, options);
  const tracks = clues && findTracks(file.path, index, clues);
  return tracks ? [tracks.instrumental, ...vocalsOf(tracks)].join("\n") : "";
}

/** Parsing every chart twice would double the time of a scan. */
function peekAtClues(file: Probe, folder: Folder, options: ReaderOptions): AudioClues {
  const player1 = peek(file, "player1") || "bf";
  const player2 = peek(file, "player2") || "dad";
  return {
    title: peek(file, "song"),
    header: { player1, player2, songId: peek(file, "songId"), needsVoices: true },
    voiceOf: voiceFinder(file, folder, options),
  };
}

/** The first text under a key, at any depth. */
function peek(file: Probe, key: string): string {
  const text = /(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4}){0,999}/u.source;
  const quoted = new RegExp(`"${key}"\\s*:\\s*("${text}")`, "u").exec(file.text())?.[1];
  return quoted ? JSON.parse(quoted) : "";
}
