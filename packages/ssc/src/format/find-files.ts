import { namedFiles, type ReadResult, type Song, soundFiles } from "@rhythmkit/chart";
import { baseName, describeValue, type Folder, fileStem, foldName } from "@rhythmkit/chart/format";
import { BACKGROUND_NAME } from "../extra.ts";
import { findMangled } from "./mangled-names.ts";

const JACKET = /^(?=jk_|.*(jacket|albumart)).*\.(png|jpe?g|gif|bmp)$/i;
/** Banners, backgrounds, CD titles and lyrics. */
const FOUND_BY_NAME =
  /^(?=.*(banner|background|cdtitle|[ _-]bn\.|^bn\.|bg\.)).*\.(png|jpe?g|gif|bmp)$|\.lrc$/i;

/** Like StepMania, looks in the folder for what the tags leave out. */
export function findFiles(result: ReadResult, path: string, folder: Folder): void {
  const { song } = result;
  const isAlone = isOneSong(folder);
  song.title ||= folder.name || fileStem(path);
  findMusic(result, path, folder, isAlone);
  if (isAlone) findUntagged(song, folder);
}

/** Whether a folder is one song's, and not a heap of loose files. */
export function isOneSong(folder: Folder): boolean {
  const count = (pattern: RegExp) => folder.matching(pattern).length;
  const [ssc, sm] = [count(/\.ssc$/i), count(/\.sm$/i)];
  return ssc <= 1 && sm <= 1 && (ssc + sm > 0 || count(/\.dwi$/i) <= 1);
}

/** The same for two files of one song. */
export const musicKey = (song: Song, path: string) =>
  `${song.title}/${foldName(song.audio ?? path)}`;

function findMusic({ song, warnings }: ReadResult, path: string, folder: Folder, isAlone: boolean) {
  if (song.audio && folder.find(song.audio)) return;
  const audio =
    folder.audioNamed(fileStem(song.audio ?? path)) ??
    (isAlone ? folder.onlyAudio() : undefined) ??
    (song.audio && findMangled(baseName(song.audio), folder.matching(/\.(ogg|oga|mp3|wav)$/i)));
  // A keysounded song may have no music, and only one sound.
  if (!audio || isKeysound(song, audio)) return;
  if (song.audio) {
    const message = `${describeValue(song.audio)} is missing, so the audio is ${describeValue(audio)}`;
    warnings.push({ code: "audio-replaced", message });
  }
  song.audio = audio;
}

function isKeysound({ charts }: Song, name: string): boolean {
  const sounds = charts.flatMap((chart) => [...soundFiles(chart)]);
  return sounds.some((sound) => foldName(sound) === foldName(name));
}

function findUntagged(song: Song, folder: Folder): void {
  const [jacket] = folder.matching(JACKET);
  if (jacket) song.cover ??= jacket;
  const tagged = new Set(namedFiles(song).map(foldName));
  const untagged = folder.matching(FOUND_BY_NAME).filter((name) => !tagged.has(foldName(name)));
  if (untagged.length > 0) song.attachments = [...(song.attachments ?? []), ...untagged];
  const background = untagged.find((name) => BACKGROUND_NAME.test(name));
  if (background) song.background ??= background;
}
