import { ChartError } from "@rhythmkit/chart";
import {
  audioFiles,
  baseName,
  type Diagnostics,
  describeValue,
  fileExtension,
  fileStem,
  folderOf,
} from "@rhythmkit/chart/format";
import type { Scan } from "../scan/context.ts";
import { type Draft, scanFolder } from "../scan/folder.ts";
import type { Run } from "./run.ts";

/** One of a song's audio files at its new rate. */
export interface Track {
  /** As the song gives it. */
  name: string;
  /** Absent for audio that is inside the chart file. */
  path?: string;
  bytes: Uint8Array;
}

/** Gives the name, or the path, of a track's new file. */
export type Naming = (old: string) => string;

export function pathOf({ tree }: Scan, { located, path }: Draft, name: string): string | undefined {
  return located?.get(name) ?? tree.find(folderOf(path), name);
}

/** Each of the song's tracks at a rate, and a warning for what cannot follow. */
export async function resampleTracks(run: Run, draft: Draft, rate: number, warnings: Diagnostics) {
  const { song, reader } = draft;
  // Loaded here, as in `finishSong`, so that a program which only scans never loads it.
  const { reencodeAudio } = await import("@rhythmkit/media");
  const tracks: Track[] = [];
  for (const name of audioFiles(song)) {
    const embedded = song.assets.get(name);
    const path = embedded ? undefined : pathOf(run.scan, draft, name);
    const old = path === undefined ? embedded : run.load(path);
    if (!old) continue;
    const options = { rate, format: reader.format.id, limits: run.options.limits };
    tracks.push({ name, path, bytes: await reencodeAudio(old, options) });
  }
  if (tracks.length === 0) warnings.add("audio-unchanged", "The song has no audio to resample");
  if (song.video) {
    warnings.add("video-unchanged", "The video keeps its speed", describeValue(song.video));
  }
  for (const name of song.attachments ?? []) {
    if (fileExtension(name) !== "lrc") continue;
    warnings.add("lyrics-unchanged", "The lyrics keep their speed", describeValue(name));
  }
  return tracks;
}

const withEnding = (old: string, ending: string) =>
  old.slice(0, old.length - baseName(old).length) + fileStem(old) + ending;

/** The old file's own name, as far as an Ogg can have it. */
export const inItsPlace: Naming = (old) =>
  fileExtension(old) === "ogg" ? old : withEnding(old, ".ogg");

/** A name that leaves the old file alone: `song-1.2x.ogg`. */
export const besideIt =
  (rate: number): Naming =>
  (old) =>
    withEnding(old, `-${rate}x.ogg`);

const listenersByRun = new WeakMap<Run, Map<string, number>>();

/** A song without charts still plays its audio. */
const listenersIn = ({ song }: Draft) => Math.max(song.charts.length, 1);

/** @throws ChartError when another song, or a difficulty that was not picked, plays one of these too. */
export function refuseShared(run: Run, draft: Draft, paths: string[]): void {
  const listeners = listenersByRun.get(run) ?? countListeners(run.scan);
  listenersByRun.set(run, listeners);
  const path = paths.find((each) => (listeners.get(each) ?? 0) > listenersIn(draft));
  if (path === undefined) return;
  const message = `Another song or difficulty plays ${describeValue(baseName(path))} too, so it cannot be replaced; edit a copy`;
  throw new ChartError("invalid-value", message);
}

/** For each audio file, how many charts are in the songs that play it, picked or not. */
function countListeners(picked: Scan): Map<string, number> {
  const scan = {
    ...picked,
    options: { ...picked.options, only: undefined },
    used: new Set<string>(),
  };
  const listeners = new Map<string, number>();
  for (const [folder, paths] of scan.tree.folders) {
    for (const step of scanFolder(scan, folder, paths)) {
      if (!("song" in step)) continue;
      for (const path of new Set(audioFiles(step.song).map((name) => pathOf(scan, step, name)))) {
        if (path !== undefined) listeners.set(path, (listeners.get(path) ?? 0) + listenersIn(step));
      }
    }
  }
  return listeners;
}
