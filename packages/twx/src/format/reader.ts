import type { Song } from "@rhythmkit/chart";
import {
  decodeText,
  type Folder,
  fileStem,
  foldName,
  groupBy,
  type Probe,
  type ReaderOptions,
  readTogether,
  type SongReader,
} from "@rhythmkit/chart/format";
import { readTwx } from "../read.ts";
import { TWX } from "./format.ts";
import { rewriteTwx } from "./rewrite.ts";

/** The level in `Song_hard.tw5`, with the number that keeps two such charts apart. */
const LEVEL_SUFFIX = /_(easy|normal|hard|apex)( \(\d+\))?$/i;

const titleOf = (file: Probe) => fileStem(file.name).replace(LEVEL_SUFFIX, "");

/** Reads a Tempest Wave song, which has a file for each chart. */
export const twxReader: SongReader<"twx"> = {
  format: TWX,

  // Looking for keys, unlike parsing, works on a damaged file.
  detect(file) {
    const text = file.text();
    const isObject = text.startsWith("{");
    if (isObject && /"(EndLine|PrevIDs)"\s*:/.test(text)) return "certain";
    // Such as JSON after a comment, which the parser will point to.
    if (TWX.extensions.includes(file.extension) && text.includes("{")) return "likely";
    const isEmptyChart = isObject && /"notes"\s*:\s*\[\s*\]/.test(text);
    return isEmptyChart && /"(mapper|density)"\s*:/.test(text) ? "likely" : undefined;
  },

  // In the game, a folder with one piece of audio is one song. Loose charts go by their names.
  group: (files, folder) =>
    folder.onlyAudio() ? [files] : [...groupBy(files, (file) => foldName(titleOf(file))).values()],

  read(files, folder, options) {
    const read = (file: Probe) => readTwx(file.bytes(), { ...options, fileName: file.path });
    const result = readTogether(files, folder, options.limits, read);
    if (result) findFiles(result.song, titleOf(result.first), folder, options);
    return result;
  },

  rewrite: (files, _folder, edit, options) =>
    new Map(files.map((file) => [file.path, rewriteTwx(file, edit, options)])),
};

/** A TWx chart names no files: its title, audio and pictures are whatever its folder holds. */
function findFiles(song: Song, title: string, folder: Folder, options: ReaderOptions): void {
  // A chart that was picked out may lie with its audio in any folder, such as Downloads.
  const isLoose =
    folder.isPicked && folder.audioNamed(title) && !foldName(folder.name).includes(foldName(title));
  const isSongFolder = folder.onlyAudio() !== undefined && !isLoose;
  song.title = (isSongFolder && folder.name) || title;
  song.id = song.title;
  const audio = folder.onlyAudio() ?? folder.audioNamed(song.title);
  if (audio) song.audio = audio;
  if (!isSongFolder) return;

  const [cover] = folder.matching(/^jacket\.(png|jpg)$/i);
  const [video] = folder.matching(/\.mp4$/i);
  const [background] = folder.matching(/^background\.(png|jpg)$/i);
  if (cover) song.cover = cover;
  if (video) song.video = video;
  if (background) {
    song.background = background;
    // Programs that were written before the model had a background look for it here.
    song.attachments = [background];
  }

  // Charts older than version 2 have no metadata of their own.
  const info = song.artist ? undefined : folder.load(folder.find("info.txt"));
  if (info) song.artist = /^#artist (.*)/m.exec(decodeText(info, options))?.[1]?.trim() ?? "";
}
