import type { ReadResult } from "@rhythmkit/chart";
import { decodeText, fileStem, foldName } from "@rhythmkit/chart/format";
import { readTwx } from "@rhythmkit/twx";
import { loadBeside, readOptions } from "./single.ts";
import type { Draft, Scan } from "./types.ts";

/** The level in `Song_hard.tw5`, with the number that keeps two such charts apart. */
const LEVEL_SUFFIX = /_(easy|normal|hard|apex)( \(\d+\))?$/i;

const titleOf = (path: string) => fileStem(path).replace(LEVEL_SUFFIX, "");

/** In the game, a folder with one piece of audio is one song. Loose charts go by their names. */
export function twxSongKey({ tree }: Scan, path: string): string {
  return tree.folderAt(path).onlyAudio() ? "" : foldName(titleOf(path));
}

export function readTwxFile(scan: Scan, path: string, bytes: Uint8Array): ReadResult {
  return readTwx(bytes, readOptions(scan, path));
}

/** A TWx chart names no files: its title, audio and pictures are whatever its folder holds. */
export function findTwxFiles(scan: Scan, { song, path }: Draft): void {
  const folder = scan.tree.folderAt(path);
  // A chart that was picked out may lie with its audio in any folder, such as Downloads.
  const isLoose =
    scan.options.only &&
    folder.audioNamed(titleOf(path)) &&
    !foldName(folder.name).includes(foldName(titleOf(path)));
  const isSongFolder = folder.onlyAudio() !== undefined && !isLoose;
  song.title = (isSongFolder && folder.name) || titleOf(path);
  song.id = song.title;
  const audio = folder.onlyAudio() ?? folder.audioNamed(song.title);
  if (audio) song.audio = audio;
  if (!isSongFolder) return;

  const cover = folder.first(/^jacket\.(png|jpg)$/i);
  const video = folder.first(/\.mp4$/i);
  const background = folder.first(/^background\.(png|jpg)$/i);
  if (cover) song.cover = cover;
  if (video) song.video = video;
  if (background) song.attachments = [background];

  // Charts older than version 2 have no metadata of their own.
  const info = song.artist ? undefined : loadBeside(scan, path, "info.txt");
  if (info) song.artist = /^#artist (.*)/m.exec(decodeText(info, scan.options))?.[1]?.trim() ?? "";
}
