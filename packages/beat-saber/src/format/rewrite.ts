import { ChartError, type Song } from "@rhythmkit/chart";
import { applyEdit } from "@rhythmkit/chart/edit";
import {
  Diagnostics,
  editMapping,
  isJsonObject,
  patchJson,
  type ReaderOptions,
  type SongEdit,
  type SongFiles,
  tidy,
} from "@rhythmkit/chart/format";
import { isGzip } from "@rhythmkit/zip";
import { readBeatmap, type Tempo } from "../beatmap.ts";
import { type Info, readInfo } from "../info.ts";
import { findInfo, MapFiles } from "../map-files.ts";
import { readMap } from "../read.ts";
import { readRegions, timingOf } from "../timing.ts";
import { Changes } from "./changes.ts";
import { mirrorObjects } from "./mirror.ts";
import { type Move, moveObjects, moveRegions } from "./move.ts";

/** Changes a map's values where they lie, those that reading skips included. */
export function rewriteMap(
  files: SongFiles,
  edit: SongEdit,
  options: ReaderOptions,
  infoName?: string,
): Map<string, Uint8Array> {
  const edited = applyEdit(readMap(files, options, infoName).song, edit);
  const { isIdentity, movesTimes, mirroredLeftRight, mirroredUpDown, rate } = editMapping(edited);
  if (mirroredUpDown) {
    throw new ChartError(
      "invalid-value",
      "A Beat Saber map mirrors only left to right, as its walls stand on the floor",
    );
  }
  const mapFiles = new MapFiles(files, options);
  const rewritten = new Map<string, Uint8Array>();
  const patch = (path: string, change: (changes: Changes) => void) =>
    mapFiles.read(path, (file) => {
      const changes = new Changes(file);
      change(changes);
      if (changes.list.length === 0) return;
      const bytes = files.load(path) as Uint8Array;
      if (isGzip(bytes))
        throw new ChartError("invalid-value", "A gzipped file cannot be edited; unpack it first");
      rewritten.set(path, patchJson(bytes, changes.list, options));
    });
  const pathsOf = (names: string[]) =>
    new Set(names.flatMap((name) => (name && files.find(name)) || []));

  const infoPath = findInfo(files, infoName);
  const info = mapFiles.read(infoPath, readInfo);
  patch(infoPath, (changes) => changeInfo(changes, info, edited, edit));
  if (isIdentity) return rewritten;

  const [audioData] = pathsOf([info.audioData]);
  const regions = audioData ? mapFiles.read(audioData, readRegions) : [];
  const seconds = edit.shift ?? 0;
  const moveFor = (tempos: Tempo[] = regions): Move => {
    const [first] = timingOf(info, tempos, new Diagnostics()).tempos;
    return { beats: (seconds * (first?.bpm ?? 0)) / 60, rate };
  };
  for (const path of pathsOf(info.difficulties.map(({ file }) => file))) {
    patch(path, (changes) => {
      if (movesTimes)
        moveObjects(changes, moveFor(readBeatmap(changes.file, new Diagnostics()).tempos));
      if (mirroredLeftRight) mirrorObjects(changes);
    });
  }
  if (!movesTimes) return rewritten;
  for (const path of pathsOf(info.difficulties.map(({ lightshow }) => lightshow))) {
    if (!rewritten.has(path)) patch(path, (changes) => moveObjects(changes, moveFor()));
  }
  if (audioData) patch(audioData, (changes) => moveRegions(changes, moveFor(), seconds));
  return rewritten;
}

/** Where each value is in versions 2 and 4. */
const PLACES = {
  title: { 2: "_songName", 4: "song.title" },
  subtitle: { 2: "_songSubName", 4: "song.subTitle" },
  artist: { 2: "_songAuthorName", 4: "song.author" },
  audio: { 2: "_songFilename", 4: "audio.songFilename" },
  bpm: { 2: "_beatsPerMinute", 4: "audio.bpm" },
  previewStart: { 2: "_previewStartTime", 4: "audio.previewStartTime" },
};
/** Numbers of seconds that a rate shortens. */
const LENGTHS = {
  2: ["_previewDuration", "_songTimeOffset"],
  4: ["audio.previewDuration", "audio.songDuration"],
};

function changeInfo({ file, list }: Changes, info: Info, edited: Song, edit: SongEdit): void {
  const { rate = 1, set, renamed } = edit;
  const values = {
    ...set,
    audio: renamed?.[info.audio],
    bpm: rate === 1 ? undefined : tidy(info.bpm * rate),
    previewStart: edited.previewStart,
  };
  const change = (place: string, value: unknown) => list.push({ path: place.split("."), value });
  for (const name of Object.keys(PLACES) as (keyof typeof PLACES)[]) {
    const value = values[name];
    if (value !== undefined && value !== info[name]) change(PLACES[name][info.version], value);
  }
  if (values.audio && file.songPreviewFilename === info.audio)
    change("songPreviewFilename", values.audio);
  for (const place of rate === 1 ? [] : LENGTHS[info.version]) {
    const seconds = place
      .split(".")
      .reduce<unknown>((owner, key) => isJsonObject(owner) && owner[key], file);
    if (typeof seconds === "number" && seconds !== 0) change(place, tidy(seconds / rate));
  }
}
