import type { ReadOptions, ReadResult } from "@rhythmkit/chart";
import { baseName, Diagnostics, fileStem } from "@rhythmkit/chart/format";
import { readMapJson } from "@rhythmkit/map-format";
import { readSoundSpaceText, readSspm } from "@rhythmkit/sspm";
import type { FormatId } from "../formats.ts";
import { folderOf } from "../names.ts";
import type { Draft, Scan } from "./types.ts";

/** What every reader is told about a file. */
export function readOptions({ options, limits }: Scan, fileName: string): ReadOptions {
  return { fileName, encoding: options.encoding, limits };
}

/** Takes a reader's result as the start of a song. */
export function startDraft({ song, warnings }: ReadResult, format: FormatId, path: string): Draft {
  const draft = { song, format, path, warnings: new Diagnostics(), located: new Map() };
  draft.warnings.merge(warnings);
  return draft;
}

/** Loads a text file that goes with a chart, if it is beside it. */
export function loadBeside(scan: Scan, path: string, name: string): Uint8Array | undefined {
  return loadText(scan, scan.tree.find(folderOf(path), name));
}

/** Loads a text file that goes with a chart, if one was found. */
export function loadText(scan: Scan, file: string | undefined): Uint8Array | undefined {
  if (file === undefined) return undefined;
  scan.used.add(file);
  return scan.tree.load(file, "textBytes", scan.limits);
}

/** Reads an Open Rhythm map. The events, cover and video in its folder are its own if it is alone. */
export function readMap(scan: Scan, path: string, bytes: Uint8Array): Draft {
  const folder = scan.tree.folderAt(path);
  const isStandard = baseName(path).toLowerCase() === "map.json";
  const isAlone = isStandard || folder.count(/(?<!events)\.json$/i) === 1;
  const result = readMapJson(bytes, {
    ...readOptions(scan, `${folder.name}/${baseName(path)}`),
    events: isAlone ? loadBeside(scan, path, "events.json") : undefined,
  });

  const cover = isAlone && folder.first(/^cover\.(png|jpe?g|webp|gif|bmp)$/i);
  const video = isAlone && folder.first(/\.ogv$/i);
  if (cover) result.song.cover = cover;
  if (video) result.song.video = video;
  return startDraft(result, "map-json", path);
}

/** Reads a Sound Space map. A `.txt` names no audio, so `Song [Hard].txt` takes `Song.ogg`. */
export function readSoundSpace(
  scan: Scan,
  path: string,
  bytes: Uint8Array,
  format: FormatId,
): Draft {
  const options = readOptions(scan, path);
  if (format !== "sound-space-txt") return startDraft(readSspm(bytes, options), format, path);

  const result = readSoundSpaceText(bytes, { ...options, origin: scan.options.origin });
  const folder = scan.tree.folderAt(path);
  const audio =
    folder.audioNamed(fileStem(path)) ??
    folder.audioNamed(fileStem(path).replace(/ \[[^[]*$/, "")) ??
    folder.audioNamed(result.song.id) ??
    (folder.count(/\.txt$/i) === 1 ? folder.onlyAudio() : undefined);
  if (audio) result.song.audio = audio;
  return startDraft(result, format, path);
}
