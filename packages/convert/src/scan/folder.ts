import type { ReadResult } from "@rhythmkit/chart";
import { baseName, checkLimit, fileExtension, fileStem, foldName } from "@rhythmkit/chart/format";
import { formatByName, sniff } from "../detect.ts";
import type { FormatId } from "../formats.ts";
import { mediaKind } from "../names.ts";
import { failureAt, notAChart } from "./failures.ts";
import { findFnfAudio, fnfSongKey, readFnfFile } from "./fnf.ts";
import { readMap, readSoundSpace, startDraft } from "./single.ts";
import { readSimfile } from "./stepmania.ts";
import { findTwxFiles, readTwxFile, twxSongKey } from "./twx.ts";
import type { Draft, Failure, Scan } from "./types.ts";

/** A stray is a listed file that is no chart: a failure, unless some song has a use for it. */
type Step = Draft | Failure | { path: string; zip: Uint8Array } | { stray: Failure };

/** Editors' backups and other files that look like charts, or quote them, but are not played. */
const NOT_PLAYED = /(~|\.(old|bak|orig|tmp|ats|sma|edit|md|html|lua|xml|[jt]s|py))$/i;

/** The formats that keep each difficulty in a file of its own. */
const SPLIT_FORMATS = {
  twx: { songKey: twxSongKey, read: readTwxFile, findFiles: findTwxFiles },
  fnf: { songKey: fnfSongKey, read: readFnfFile, findFiles: findFnfAudio },
};

interface Siblings {
  format: keyof typeof SPLIT_FORMATS;
  paths: string[];
}

/** Reads the songs among some files of one folder. */
export function* scanFolder(scan: Scan, paths: string[]): Generator<Step> {
  const siblings = new Map<string, Siblings>();
  const twins = new Set<string>();
  for (const path of inReadingOrder(paths)) {
    try {
      if (!isWorthOpening(scan, path) || isTwinByName(path, twins)) continue;
      const bytes = scan.tree.load(path, limitFor(path), scan.limits);
      const format = sniff(bytes, path);
      if (format === "twx" || format === "fnf") {
        const song = SPLIT_FORMATS[format].songKey(scan, path, bytes);
        if (song === undefined) {
          if (scan.options.only) yield { stray: notAChart(path, bytes) };
          continue;
        }
        const key = `${format}/${song}`;
        const group = siblings.get(key) ?? { format, paths: [] };
        group.paths.push(path);
        siblings.set(key, group);
      } else {
        const step = readAlone(scan, path, bytes, format);
        if (step && !("song" in step && isTwin(step, twins))) yield step;
      }
    } catch (error) {
      yield failureAt(path, error);
    }
  }
  for (const group of siblings.values()) yield* readSiblings(scan, group);
}

/** `.sm` files go last, so that their `.ssc` twins are known by then. */
function inReadingOrder(paths: string[]): string[] {
  const isSm = (path: string) => Number(fileExtension(path) === "sm");
  return paths.toSorted((a, b) => isSm(a) - isSm(b));
}

function isWorthOpening({ tree, options, limits }: Scan, path: string): boolean {
  if (options.only || formatByName(path) || fileExtension(path) === "json") return true;
  return !mediaKind(path) && !NOT_PLAYED.test(path) && !tree.exceeds(path, limits.textBytes);
}

function limitFor(path: string): "textBytes" | "binaryBytes" {
  const named = formatByName(path);
  const isText = named ? named !== "sspm" && named !== "map-zip" : fileExtension(path) === "json";
  return isText ? "textBytes" : "binaryBytes";
}

function readAlone(
  scan: Scan,
  path: string,
  bytes: Uint8Array,
  format: Exclude<FormatId, Siblings["format"]> | undefined,
): Step | undefined {
  switch (format) {
    case "map-zip":
      // Documents and programs are zips too.
      return formatByName(path) || scan.options.only || fileExtension(path) === ""
        ? { path, zip: bytes }
        : undefined;
    case "map-json":
      return readMap(scan, path, bytes);
    case "ssc":
    case "sm":
      return readSimfile(scan, path, bytes, format);
    case undefined:
      if (formatByName(path)) return notAChart(path, bytes);
      return scan.options.only && { stray: notAChart(path, bytes) };
    default:
      return readSoundSpace(scan, path, bytes, format);
  }
}

function isTwinByName(path: string, twins: Set<string>): boolean {
  return fileExtension(path) === "sm" && twins.has(foldName(fileStem(path)));
}

/** Remembers each `.ssc` that was read, and tells whether an `.sm` is an older copy of one. */
function isTwin({ song, format, path }: Draft, twins: Set<string>): boolean {
  const music = `${song.title}/${foldName(song.audio ?? path)}`;
  if (format === "ssc") twins.add(foldName(fileStem(path))).add(music);
  return format === "sm" && twins.has(music);
}

function* readSiblings(scan: Scan, { format, paths }: Siblings): Generator<Step> {
  const { read, findFiles } = SPLIT_FORMATS[format];
  let draft: Draft | undefined;
  let notes = 0;
  for (const path of paths) {
    try {
      const result = read(scan, path, scan.tree.load(path, "textBytes", scan.limits));
      const added = result.song.charts.reduce((sum, chart) => sum + chart.notes.length, 0);
      checkLimit("notes", notes + added, scan.limits);
      notes += added;
      if (draft) addSibling(draft, path, result);
      else draft = startDraft(result, format, path);
    } catch (error) {
      yield failureAt(path, error);
    }
  }
  if (!draft) return;
  // Files and V-Slice's keys come in alphabetical order, and players expect the easiest first.
  draft.song.charts.sort((a, b) => a.notes.length - b.notes.length);
  try {
    findFiles(scan, draft);
    yield draft;
  } catch (error) {
    yield failureAt(draft.path, error);
  }
}

function addSibling(draft: Draft, path: string, { song, warnings }: ReadResult): void {
  for (const chart of song.charts) draft.song.charts.push(chart);
  draft.song.artist ||= song.artist;
  for (const { code, message, where, count } of warnings) {
    draft.warnings.add(code, message, [baseName(path), where].filter(Boolean).join(", "), count);
  }
}
