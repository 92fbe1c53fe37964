import { type Bytes, ChartError, namedFiles, type ReadResult, type Song } from "@rhythmkit/chart";
import {
  baseName,
  checkLimit,
  Diagnostics,
  describeValue,
  fileStem,
  foldName,
  resolveLimits,
} from "@rhythmkit/chart/format";
import { isJunk, openZip, type ZipOptions, type ZipSource } from "@rhythmkit/zip";
import { readMapJson } from "../read.ts";
import { COVER, EVENTS_FILE, MAP_FILE } from "./layout.ts";

/**
 * Reads a song zip, with its files in `song.assets`. `map.json` may be at the root or in a folder.
 * @throws ChartError for a faulty zip or map, or when there is no `map.json`.
 */
export function readMapZip(bytes: Bytes, options: ZipOptions = {}): ReadResult {
  const zip = openZip(bytes, options);
  const warnings = new Diagnostics();
  warnings.merge(zip.warnings);
  const mapPath = findMap(zip.paths, warnings);
  const folder = mapPath.slice(0, -MAP_FILE.length);
  const paths = zip.paths.filter((path) => !isJunk(path));
  const beside = paths.filter((path) => path === folder + baseName(path));
  const eventsPath = beside.find((path) => foldName(baseName(path)) === EVENTS_FILE);

  const loadText = (path: string) => {
    checkLimit("textBytes", zip.sizeOf(path), resolveLimits(options.limits), describeValue(path));
    return zip.load(path);
  };
  const { song, warnings: mapWarnings } = readMapJson(loadText(mapPath), {
    ...options,
    // The game unpacks a zip into a folder of the same name.
    fileName: folder ? mapPath : `${fileStem(options.fileName ?? "")}/${MAP_FILE}`,
    events: eventsPath === undefined ? undefined : loadText(eventsPath),
  });
  warnings.merge(mapWarnings);
  song.source = { format: "map-zip" };

  const names = beside.filter((path) => path !== mapPath && path !== eventsPath).map(baseName);
  loadAssets(song, names, (name) => zip.load(folder + name), warnings);
  const message = "Files that are not beside map.json were skipped";
  warnings.add("files-skipped", message, undefined, paths.length - beside.length);
  return { song, warnings: warnings.list() };
}

/** The `map.json` nearest the root. */
function findMap(paths: string[], warnings: Diagnostics): string {
  const depth = (path: string) => path.split("/").length;
  const [first, ...others] = paths
    .filter((path) => baseName(path).toLowerCase() === MAP_FILE)
    .sort((a, b) => depth(a) - depth(b));
  if (first === undefined) {
    throw new ChartError("missing-file", "Expected a map.json in the zip, but it has none");
  }
  const message = `The zip has more songs than ${describeValue(first)}; readSongs and scanSongs from @rhythmkit/convert read them all`;
  warnings.add("songs-skipped", message, undefined, others.length);
  return first;
}

/** Loads the folder's files. Those that the map has no use for become attachments. */
function loadAssets(
  song: Song,
  names: string[],
  load: ZipSource["load"],
  warnings: Diagnostics,
): void {
  const cover = names.find((name) => COVER.test(name));
  const video = names.find((name) => /\.ogv$/i.test(name));
  if (cover) song.cover = cover;
  const hasNamedVideo = names.some((name) => foldName(name) === foldName(song.video ?? ""));
  if (video && !hasNamedVideo) song.video = video;

  const exact = new Set(names);
  const folded = new Map(names.map((name) => [foldName(name), name]));
  // Many spellings may lead to one file, which is still inflated only once.
  const loaded = new Map<string, Uint8Array>();
  for (const wanted of namedFiles(song)) {
    const name = exact.has(wanted) ? wanted : folded.get(foldName(wanted));
    if (name === undefined) {
      warnings.add("missing-file", `The zip has no ${describeValue(wanted)}, which the map names`);
      continue;
    }
    const bytes = loaded.get(name) ?? load(name);
    loaded.set(name, bytes);
    song.assets.set(wanted, bytes);
  }

  const attachments = names.filter((name) => !loaded.has(name));
  for (const name of attachments) song.assets.set(name, load(name));
  if (attachments.length > 0) song.attachments = attachments;
}
