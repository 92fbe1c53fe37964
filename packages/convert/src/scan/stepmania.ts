import { namedFiles } from "@rhythmkit/chart";
import { describeValue, fileStem, foldName } from "@rhythmkit/chart/format";
import { readSsc } from "@rhythmkit/ssc";
import type { FormatId } from "../formats.ts";
import { folderOf } from "../names.ts";
import { readOptions, startDraft } from "./single.ts";
import type { Draft, Scan } from "./types.ts";

const JACKET = /^(?=jk_|.*(jacket|albumart)).*\.(png|jpe?g|gif|bmp)$/i;
/** Banners, backgrounds, CD titles and lyrics. */
const FOUND_BY_NAME =
  /^(?=.*(banner|background|cdtitle|[ _-]bn\.|^bn\.|bg\.)).*\.(png|jpe?g|gif|bmp)$|\.lrc$/i;

/** Reads a simfile. Like StepMania, it looks in the folder for files that the tags leave out. */
export function readSimfile(scan: Scan, path: string, bytes: Uint8Array, format: FormatId): Draft {
  const draft = startDraft(readSsc(bytes, readOptions(scan, path)), format, path);
  const folder = scan.tree.folderAt(path);
  const isAlone = folder.count(/\.ssc$/i) <= 1 && folder.count(/\.sm$/i) <= 1;
  findMusic(scan, draft, isAlone);
  if (isAlone) findUntagged(scan, draft);
  return draft;
}

function findMusic({ tree }: Scan, { song, path, warnings }: Draft, isAlone: boolean): void {
  if (song.audio && tree.find(folderOf(path), song.audio)) return;
  const folder = tree.folderAt(path);
  const audio =
    folder.audioNamed(fileStem(song.audio ?? path)) ?? (isAlone ? folder.onlyAudio() : undefined);
  if (audio && song.audio) {
    const message = `${describeValue(song.audio)} is missing, so the audio is ${describeValue(audio)}`;
    warnings.add("audio-replaced", message);
  }
  if (audio) song.audio = audio;
}

function findUntagged({ tree }: Scan, { song, path }: Draft): void {
  const folder = tree.folderAt(path);
  const jacket = folder.first(JACKET);
  if (jacket) song.cover ??= jacket;
  const tagged = new Set(namedFiles(song).map(foldName));
  const untagged = folder.matching(FOUND_BY_NAME).filter((name) => !tagged.has(foldName(name)));
  if (untagged.length > 0) song.attachments = [...(song.attachments ?? []), ...untagged];
}
