import { namedFiles, type ReadResult, type Song } from "@rhythmkit/chart";
import {
  describeValue,
  type Folder,
  fileStem,
  foldName,
  type Probe,
} from "@rhythmkit/chart/format";

const JACKET = /^(?=jk_|.*(jacket|albumart)).*\.(png|jpe?g|gif|bmp)$/i;
/** Banners, backgrounds, CD titles and lyrics. */
const FOUND_BY_NAME =
  /^(?=.*(banner|background|cdtitle|[ _-]bn\.|^bn\.|bg\.)).*\.(png|jpe?g|gif|bmp)$|\.lrc$/i;

/** Like StepMania, looks in the folder for files that the tags leave out. */
export function findFiles(result: ReadResult, file: Probe, folder: Folder): void {
  const isAlone = folder.matching(/\.ssc$/i).length <= 1 && folder.matching(/\.sm$/i).length <= 1;
  findMusic(result, file, folder, isAlone);
  if (isAlone) findUntagged(result.song, folder);
}

function findMusic(
  { song, warnings }: ReadResult,
  file: Probe,
  folder: Folder,
  isAlone: boolean,
): void {
  if (song.audio && folder.find(song.audio)) return;
  const audio =
    folder.audioNamed(fileStem(song.audio ?? file.name)) ??
    (isAlone ? folder.onlyAudio() : undefined);
  if (audio && song.audio) {
    const message = `${describeValue(song.audio)} is missing, so the audio is ${describeValue(audio)}`;
    warnings.push({ code: "audio-replaced", message });
  }
  if (audio) song.audio = audio;
}

function findUntagged(song: Song, folder: Folder): void {
  const [jacket] = folder.matching(JACKET);
  if (jacket) song.cover ??= jacket;
  const tagged = new Set(namedFiles(song).map(foldName));
  const untagged = folder.matching(FOUND_BY_NAME).filter((name) => !tagged.has(foldName(name)));
  if (untagged.length > 0) song.attachments = [...(song.attachments ?? []), ...untagged];
}
