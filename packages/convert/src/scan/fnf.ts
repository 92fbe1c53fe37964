import type { ReadResult } from "@rhythmkit/chart";
import { baseName, decodeText, fileStem } from "@rhythmkit/chart/format";
import { findFnfFiles, fnfFileKind, fnfSlug, readFnf } from "@rhythmkit/fnf";
import { loadText, readOptions } from "./single.ts";
import type { Draft, Scan } from "./types.ts";

const V_SLICE = /"notes"\s*:\s*\{/;

/**
 * Difficulties of one song are named after their folder, or else share a title and the start of
 * their names. A V-Slice file holds all of its own. Gives undefined for a file of events.
 */
export function fnfSongKey(scan: Scan, path: string, bytes: Uint8Array): string | undefined {
  const stem = fnfSlug(fileStem(path));
  const folder = fnfSlug(scan.tree.folderAt(path).name);
  if (stem === "events" && folder !== "events") return undefined;
  if (stem.includes("events") && fnfFileKind(bytes, scan.options) === "events") return undefined;

  const text = decodeText(bytes, scan.options);
  if (V_SLICE.test(text)) return `v-slice/${path}`;
  if (`${stem}-`.startsWith(`${folder}-`)) return "";
  const title = /"song"\s*:\s*"([^"]*)"/.exec(text)?.[1] ?? "";
  return `${stem.split("-", 1)[0]}/${fnfSlug(title)}`;
}

export function readFnfFile(scan: Scan, path: string, bytes: Uint8Array): ReadResult {
  const { metadata, events } = findFnfFiles(path, scan.tree.source.paths);
  const companions = V_SLICE.test(decodeText(bytes, scan.options))
    ? { metadata: loadText(scan, metadata) }
    : { events: loadText(scan, events) };
  return readFnf(bytes, { ...readOptions(scan, path), ...companions });
}

/** A chart names no audio: each engine has its own place for it, often outside the chart's folder. */
export function findFnfAudio(scan: Scan, { song, path, located }: Draft): void {
  const { audio, vocals } = findFnfFiles(path, scan.tree.source.paths, song);
  if (!audio) {
    const beside = looseAudio(scan, path, song.title);
    if (beside) song.audio = beside;
    return;
  }
  for (const file of [audio, ...vocals]) located.set(baseName(file), file);
  song.audio = baseName(audio);
  if (vocals.length > 0) song.vocals = vocals.map(baseName);
}

/** Outside any engine's layout, audio is named like the chart or the song, or is alone with it. */
function looseAudio({ tree }: Scan, path: string, title: string): string | undefined {
  const folder = tree.folderAt(path);
  const stems = [fileStem(path), title, fnfSlug(title)];
  const named = stems.map((stem) => folder.audioNamed(stem)).find(Boolean);
  const only = folder.count(/\.json$/i) === 1 ? folder.onlyAudio() : undefined;
  return named ?? (only && !/voices/i.test(only) ? only : undefined);
}
