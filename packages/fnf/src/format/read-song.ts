import type { Diagnostic, Song } from "@rhythmkit/chart";
import {
  baseName,
  Diagnostics,
  describeValue,
  type Folder,
  type FolderReadResult,
  fileStem,
  foldName,
  type Probe,
  type Probes,
  type ReaderOptions,
  readTogether,
} from "@rhythmkit/chart/format";
import { attachCharacters } from "../characters/attach.ts";
import { ModArt } from "../characters/mod-art.ts";
import { ANIMATION_TRACK } from "../document.ts";
import { chartExtra } from "../extra.ts";
import { findTracks, type Tracks, vocalsOf } from "../files/audio.ts";
import { codenamePlace } from "../files/companions.ts";
import { cluesOf } from "../files/find-files.ts";
import { fnfSlug } from "../files/names.ts";
import { indexOf } from "../files/path-index.ts";
import { difficultyPath } from "../parse.ts";
import { attempt, parseObject } from "../parse-object.ts";
import { toNumber } from "../reading/context.ts";
import { isVSlice, readFile, voiceFinder } from "./read-file.ts";

/** Reads one song's charts, and finds the audio and the art that its engine would load. */
export function readSong(
  files: Probes,
  folder: Folder,
  options: ReaderOptions,
): FolderReadResult | undefined {
  const result = readTogether(files, folder, options.limits, (file) =>
    readFile(file, folder, options),
  );
  if (!result) return undefined;
  const { song, first } = result;
  const warnings = new Diagnostics();
  warnings.merge(isVSlice(first) ? dropAnimationTrack(song, result.warnings) : result.warnings);
  warnOfKadeOffsets(folder, options, warnings);

  const tracks = findSongTracks(song, first, folder, options);
  const located = tracks && nameTracks(song, tracks);
  const audio = tracks ? undefined : looseAudio(first, folder, song.title);
  if (audio) song.audio = audio;
  if (tracks) setApart(song, tracks, first, folder);
  if (options.assets !== false)
    attachCharacters(song, new ModArt(first.path, folder, options, warnings));
  return { song, warnings: warnings.list(), located };
}

/** Takes it out of a V-Slice song, and gives the warnings that are not about it alone. */
function dropAnimationTrack(song: Song, warnings: Diagnostic[]): Diagnostic[] {
  song.charts = song.charts.filter(({ name }) => name !== ANIMATION_TRACK);
  const where = difficultyPath(ANIMATION_TRACK);
  return warnings.filter(
    (each) => !(each.code === "unlisted-difficulty" && each.where === where && each.count === 1),
  );
}

function findSongTracks(song: Song, file: Probe, folder: Folder, options: ReaderOptions) {
  // One difficulty that forgets to ask for voices does not silence the others.
  const voiced = song.charts.find((chart) => chartExtra(chart).header?.needsVoices);
  const clues = cluesOf(voiced ? { ...song, charts: [voiced] } : song);
  const voiceOf = voiceFinder(file, folder, options);
  return findTracks(file.path, indexOf(folder.allPaths), { ...clues, voiceOf });
}

function nameTracks(song: Song, tracks: Tracks): Map<string, string> {
  const vocals = vocalsOf(tracks);
  song.audio = baseName(tracks.instrumental);
  if (vocals.length > 0) {
    song.vocals = vocals.map(baseName);
    song.playerVocals = [...new Set(tracks.player)].map(baseName);
  }
  return new Map([tracks.instrumental, ...vocals].map((path) => [baseName(path), path]));
}

/** Outside any engine's layout, audio is named like the chart or the song, or is alone with it. */
function looseAudio(file: Probe, folder: Folder, title: string): string | undefined {
  const stems = [fileStem(file.name), title, fnfSlug(title)];
  const named = stems.map((stem) => folder.audioNamed(stem)).find(Boolean);
  const only = folder.matching(/\.json$/i).length === 1 ? folder.onlyAudio() : undefined;
  return named ?? (only && !/voices/i.test(only) ? only : undefined);
}

/** A Codename difficulty with its own music shares its folder's name, so its id takes its own too. */
function setApart(song: Song, tracks: Tracks, file: Probe, folder: Folder): void {
  const place = codenamePlace(file.path, indexOf(folder.allPaths));
  if (!place) return;
  const suffix = foldName(`-${place.difficulty}`);
  const stems = [tracks.instrumental, ...vocalsOf(tracks)].map((path) => foldName(fileStem(path)));
  if (stems.some((stem) => stem.endsWith(suffix))) song.id = fnfSlug(song.id + suffix);
}

/** Versions of Kade Engine differ on whether they apply these, and the files do not name theirs. */
function warnOfKadeOffsets(folder: Folder, options: ReaderOptions, warnings: Diagnostics): void {
  const meta = attempt(() => parseObject(folder.load(folder.find("_meta.json")) ?? "{}", options));
  const offsets = folder
    .matching(/^-?[\d.]+\.offset$/i)
    .map((name) => ({ name, ms: Number.parseFloat(name) }));
  for (const { name, ms } of [...offsets, { name: "_meta.json", ms: toNumber(meta?.offset) }]) {
    if (!ms) continue;
    warnings.add(
      "offset-ignored",
      `The song's offset of ${ms} ms is not applied`,
      describeValue(name),
    );
  }
}
