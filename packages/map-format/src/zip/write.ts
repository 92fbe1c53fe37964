import {
  baseName,
  chartsToWrite,
  checkLimit,
  Diagnostics,
  describeValue,
  fileExtension,
  fileStem,
  mediaType,
  namedFiles,
  resolveLimits,
  type Song,
  safeFileName,
  type WriteOptions,
  type WriteResult,
} from "@rhythmkit/chart";
import { type Zippable, zipSync } from "fflate";
import { writeMap } from "../write.ts";
import { COVER, EVENTS_FILE, foldName, MAP_FILE } from "./layout.ts";

/** Deflating these takes long and saves nothing. */
const ALREADY_PACKED = /\.(ogg|ogv|mp3|flac|png|jpe?g|gif|webp|mp4|webm)$/i;

/**
 * Writes a song zip: `map.json` and `song.assets`, all at the root, where the game looks. The same
 * song always gives the same bytes.
 * @throws ChartError for a lane chart, or for a song past a limit.
 */
export function writeMapZip(song: Song, options: WriteOptions = {}): WriteResult {
  const losses = new Diagnostics();
  const wanted = namedFiles({ ...song, charts: chartsToWrite(song, "grid", options) });
  const names = chooseNames(song, [...wanted, ...[...song.assets.keys()].sort()]);
  const map = writeMap(song, options, (name) => names.get(name) ?? "", losses);

  const files = new Map([[MAP_FILE, map]]);
  for (const [original, name] of names) {
    const bytes = song.assets.get(original);
    if (bytes) files.set(name, bytes);
    else
      losses.add("missing-file", `The song names ${describeValue(original)} but has not loaded it`);
  }
  return { bytes: pack(files, options), losses: losses.list() };
}

/** Gives each file a name of its own that is safe on any system, changing as few as it can. */
function chooseNames(song: Song, originals: string[]): Map<string, string> {
  const names = new Map<string, string>();
  // fflate keeps names as the keys of a plain object, where the third would vanish.
  const taken = new Set([MAP_FILE, EVENTS_FILE, "__proto__"]);
  let renamed = 0;
  const claim = (original: string, wish: string) => {
    if (names.has(original)) return;
    const safe = safeFileName(baseName(wish));
    const stem = fileStem(safe);
    let name = safe;
    while (taken.has(foldName(name))) name = `${stem}-${++renamed}${safe.slice(stem.length)}`;
    taken.add(foldName(name));
    names.set(original, name);
  };
  if (song.cover) claim(song.cover, coverName(song.cover, song.assets.get(song.cover)));
  for (const original of originals) if (original !== "") claim(original, original);
  return names;
}

function coverName(original: string, bytes: Uint8Array | undefined): string {
  const wishes = [
    original,
    `cover.${fileExtension(original)}`,
    `cover.${bytes && mediaType(bytes)}`,
  ];
  return wishes.find((name) => COVER.test(name)) ?? "cover.png";
}

function pack(files: Map<string, Uint8Array>, options: WriteOptions): Uint8Array {
  const limits = resolveLimits(options.limits);
  const size = [...files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  checkLimit("zipEntries", files.size, limits);
  checkLimit("zipBytes", size, limits);
  for (const [name, { length }] of files) {
    checkLimit(
      name === MAP_FILE ? "textBytes" : "binaryBytes",
      length,
      limits,
      describeValue(name),
    );
  }
  const entries: Zippable = Object.fromEntries(
    [...files].map(([name, bytes]) => [
      name,
      [bytes, { level: ALREADY_PACKED.test(name) ? 0 : 6 }],
    ]),
  );
  // A zip stores local time, so a fixed local date is the same bytes in every time zone.
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}
