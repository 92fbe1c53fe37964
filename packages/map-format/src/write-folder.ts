import {
  type LossList,
  mediaType,
  namedFiles,
  type Song,
  type WriteOptions,
} from "@rhythmkit/chart";
import {
  assetOf,
  assetsOf,
  baseName,
  chartsToWrite,
  describeValue,
  fileExtension,
  fileStem,
  Losses,
  reportUnplayableAudio,
  safeFileName,
  UniqueNames,
} from "@rhythmkit/chart/format";
import { AUDIO } from "./format/lint.ts";
import { writeMap } from "./write.ts";
import { COVER, EVENTS_FILE, MAP_FILE } from "./zip/layout.ts";

/**
 * Writes a song folder: `map.json` and `song.assets`, under names that any system accepts.
 * @throws ChartError for a lane chart, or for a song past a limit.
 */
export function writeMapFolder(
  song: Song,
  options: WriteOptions = {},
): { files: Map<string, Uint8Array>; losses: LossList } {
  const losses = new Losses();
  const charts = chartsToWrite(song, "grid", options);
  const loaded = [...assetsOf(song).keys()].sort();
  const names = chooseNames(song, [...namedFiles({ ...song, charts }), ...loaded]);
  // The map never names a cover or attachments: they only have to be beside it.
  const inMap = { ...song, cover: undefined, attachments: undefined };
  const map = writeMap(inMap, options, (name) => names.get(name) ?? "", losses);
  // The map goes by the audio's extension, but an .ogg may hold Opus.
  if (fileExtension(song.audio ?? "") === "ogg") {
    reportUnplayableAudio({ ...song, vocals: [], charts: [] }, "Open Rhythm", AUDIO, losses);
  }

  const files = new Map<string, Uint8Array>([[MAP_FILE, map]]);
  for (const [original, name] of names) {
    const bytes = assetOf(song, original);
    if (bytes) files.set(name, bytes);
    else
      losses.add("missing-file", `The song names ${describeValue(original)} but has not loaded it`);
  }
  return { files, losses: losses.list() };
}

/** Gives each file a name of its own that is safe on any system, changing as few as it can. */
function chooseNames(song: Song, originals: string[]): Map<string, string> {
  const names = new Map<string, string>();
  const unique = new UniqueNames((name, number) => {
    const stem = fileStem(name);
    return `${stem}-${number}${name.slice(stem.length)}`;
  });
  // Unzippers that keep names as the keys of a plain object would lose the third.
  unique.tryClaim([MAP_FILE, EVENTS_FILE, "__proto__"]);
  const claim = (original: string, wish: string) => {
    if (!names.has(original)) names.set(original, unique.claim(safeFileName(baseName(wish))));
  };
  if (song.cover) claim(song.cover, coverName(song.cover, assetOf(song, song.cover)));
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
