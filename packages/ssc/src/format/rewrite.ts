import { ChartError, type Song } from "@rhythmkit/chart";
import {
  type Folder,
  fileStem,
  foldName,
  patchText,
  type ReaderOptions,
  type SongEdit,
  type SongReader,
} from "@rhythmkit/chart/format";
import { editText } from "../editing/edit-text.ts";
import { readSsc } from "../read.ts";
import { findFiles, musicKey } from "./find-files.ts";

interface Simfile {
  path: string;
  bytes: Uint8Array;
  song: Song;
}

/** Edits a simfile where it stands. The `.sm` that older games load in place of an `.ssc` follows. */
export const rewriteSimfile: NonNullable<SongReader["rewrite"]> = (
  [file],
  folder,
  edit,
  options,
) => {
  const main = open(file.path, file.bytes(), folder, options);
  const twins = file.extension === "sm" ? [] : findTwins(main, folder, options);
  const changed = new Map<string, Uint8Array>();
  for (const simfile of [main, ...twins]) {
    const bytes = patch(simfile, edit, options);
    if (bytes) changed.set(simfile.path, bytes);
  }
  return changed;
};

function open(path: string, bytes: Uint8Array, folder: Folder, options: ReaderOptions): Simfile {
  const result = readSsc(bytes, { ...options, fileName: path });
  findFiles(result, path, folder);
  return { path, bytes, song: result.song };
}

function patch({ bytes, song }: Simfile, edit: SongEdit, options: ReaderOptions) {
  const plan = (text: string) => editText(text, edit, options.limits, song.audio);
  const patched = patchText(bytes, plan, options);
  const isSame = patched.length === bytes.length && patched.every((byte, i) => byte === bytes[i]);
  return isSame ? undefined : patched;
}

/** Those with the same name, and those with the same title and music that are no other's twin. */
function findTwins(main: Simfile, folder: Folder, options: ReaderOptions): Simfile[] {
  const stemOf = (name: string) => foldName(fileStem(name));
  const sscStems = new Set(folder.matching(/\.ssc$/i).map(stemOf));
  return folder.matching(/\.sm$/i).flatMap((name) => {
    const isNamesake = stemOf(name) === stemOf(main.path);
    if (!isNamesake && sscStems.has(stemOf(name))) return [];
    const path = folder.path + name;
    try {
      const twin = open(path, folder.load(path) ?? new Uint8Array(), folder, options);
      return isNamesake || musicKey(twin.song, path) === musicKey(main.song, main.path) ? twin : [];
    } catch (error) {
      // A file that is no simfile has nothing to keep in step.
      if (error instanceof ChartError && (error.code === "wrong-format" || !isNamesake)) return [];
      throw error;
    }
  });
}
