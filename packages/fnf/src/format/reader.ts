import type { ReadResult, Song } from "@rhythmkit/chart";
import {
  baseName,
  type Folder,
  fileStem,
  groupBy,
  type Probe,
  type ReaderOptions,
  readTogether,
  type SongReader,
} from "@rhythmkit/chart/format";
import { fnfSlug } from "../file-names.ts";
import { findFnfFiles } from "../find-files.ts";
import { fnfFileKind } from "../parse.ts";
import { readFnf } from "../read.ts";
import { FNF } from "./format.ts";
import { fnfSurroundings } from "./surroundings.ts";

const V_SLICE = /"notes"\s*:\s*\{/;

/** What is left of each layout when it has no notes. */
const FAINT_MARKS = [
  [/"notes"\s*:\s*\[/, /"song"\s*:/, /"bpm"\s*:/],
  [V_SLICE, /"version"\s*:\s*"2\./],
];

/** Reads a song from any engine's layout, with its audio. */
export const fnfReader: SongReader<"fnf"> = {
  format: FNF,
  surroundings: fnfSurroundings,

  // Looking for keys, unlike parsing, works on a damaged file.
  detect(file) {
    const text = file.text();
    if (!text.startsWith("{")) return undefined;
    if (/"(sectionNotes|mustHitSection|scrollSpeed)"\s*:/.test(text)) return "certain";
    return FAINT_MARKS.some((marks) => marks.every((mark) => mark.test(text)))
      ? "likely"
      : undefined;
  },

  group(files, folder, options) {
    const charts = files.filter((file) => !holdsEvents(file, folder, options));
    return [...groupBy(charts, (file) => songKey(file, folder)).values()];
  },

  read(files, folder, options) {
    const result = readTogether(files, folder, options.limits, (file) =>
      readFile(file, folder, options),
    );
    return result && { ...result, located: findAudio(result.song, result.first, folder) };
  },
};

function holdsEvents(file: Probe, folder: Folder, options: ReaderOptions): boolean {
  const stem = fnfSlug(fileStem(file.name));
  if (stem === "events" && fnfSlug(folder.name) !== "events") return true;
  return stem.includes("events") && fnfFileKind(file.bytes(), options) === "events";
}

/**
 * Difficulties of one song are named after their folder, or else share a title and the start of
 * their names. A V-Slice file holds all of its own.
 */
function songKey(file: Probe, folder: Folder): string {
  if (V_SLICE.test(file.text())) return `v-slice/${file.path}`;
  const stem = fnfSlug(fileStem(file.name));
  if (`${stem}-`.startsWith(`${fnfSlug(folder.name)}-`)) return "";
  const title = /"song"\s*:\s*"([^"]*)"/.exec(file.text())?.[1] ?? "";
  return `${stem.split("-", 1)[0]}/${fnfSlug(title)}`;
}

function readFile(file: Probe, folder: Folder, options: ReaderOptions): ReadResult {
  const { metadata, events } = findFnfFiles(file.path, folder.allPaths);
  const companions = V_SLICE.test(file.text())
    ? { metadata: folder.load(metadata) }
    : { events: folder.load(events) };
  return readFnf(file.bytes(), { ...options, fileName: file.path, ...companions });
}

/** A chart names no audio: each engine has its own place for it, often outside the chart's folder. */
function findAudio(song: Song, file: Probe, folder: Folder): Map<string, string> | undefined {
  const { audio, vocals } = findFnfFiles(file.path, folder.allPaths, song);
  if (!audio) {
    const beside = looseAudio(file, folder, song.title);
    if (beside) song.audio = beside;
    return undefined;
  }
  song.audio = baseName(audio);
  if (vocals.length > 0) song.vocals = vocals.map(baseName);
  return new Map([audio, ...vocals].map((path) => [baseName(path), path]));
}

/** Outside any engine's layout, audio is named like the chart or the song, or is alone with it. */
function looseAudio(file: Probe, folder: Folder, title: string): string | undefined {
  const stems = [fileStem(file.name), title, fnfSlug(title)];
  const named = stems.map((stem) => folder.audioNamed(stem)).find(Boolean);
  const only = folder.matching(/\.json$/i).length === 1 ? folder.onlyAudio() : undefined;
  return named ?? (only && !/voices/i.test(only) ? only : undefined);
}
