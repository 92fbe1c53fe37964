import { ChartError, type ReadResult } from "@rhythmkit/chart";
import {
  describeValue,
  type Folder,
  fileStem,
  foldName,
  type Probe,
  type ReaderOptions,
  type SongReader,
} from "@rhythmkit/chart/format";
import { readDwi } from "../dwi/read.ts";
import { readSsc } from "../read.ts";
import { detectAs } from "./detect.ts";
import { findFiles, isOneSong, musicKey } from "./find-files.ts";
import { DWI, SM, SSC } from "./format.ts";
import { grooveStats } from "./hashes.ts";
import { rewriteSimfile } from "./rewrite.ts";

/** An older format's file is a copy of one with the same name, or with the same title and music. */
const byName = (id: string, file: Probe) => `${id} name ${foldName(fileStem(file.name))}`;
const byMusic = (id: string, { song }: ReadResult, file: Probe) =>
  `${id} music ${musicKey(song, file.path)}`;

/** Reads an `.ssc`, with the files that StepMania would find for it. */
export const sscReader: SongReader<"ssc"> = {
  format: SSC,
  detect: (file) => detectAs("ssc", file),
  read([file], folder, options) {
    const result = readInFolder(readSsc, file, folder, options);
    folder.marks.add(byName("ssc", file)).add(byMusic("ssc", result, file));
    return result;
  },
  rewrite: rewriteSimfile,
  grooveStats,
};

const isUnnamedSma = (file: Probe, folder: Folder) => file.extension === "sma" && !folder.isPicked;

/** Reads an `.sm`, unless its folder has the same song as an `.ssc`. */
export const smReader: SongReader<"sm"> = {
  format: SM,
  archive: { extensions: ["smzip"] },
  detect: (file) => detectAs("sm", file),
  claims: (path) => /\.sma?$/i.test(path),
  skips: (file, folder) =>
    isUnnamedSma(file, folder)
      ? folder.matching(/\.(ssc|sm|dwi)$/i).length > 0
      : folder.marks.has(byName("ssc", file)),
  read([file], folder, options) {
    if (isUnnamedSma(file, folder)) {
      const message =
        "An .sma has timing of its own, which is not read; rename it to try it as an .sm";
      throw new ChartError("wrong-format", message);
    }
    const result = readInFolder(readSsc, file, folder, options);
    folder.marks.add(byName("sm", file)).add(byMusic("sm", result, file));
    return folder.marks.has(byMusic("ssc", result, file)) ? undefined : result;
  },
  rewrite: rewriteSimfile,
  grooveStats,
};

const NEWER = ["ssc", "sm"];

/**
 * Reads a `.dwi`, which the game loads only from a song's folder without an `.ssc` or `.sm`. Among
 * loose files of many songs, it is passed over only for a copy of its own song.
 */
export const dwiReader: SongReader<"dwi"> = {
  format: DWI,
  detect: (file) => detectAs("dwi", file),
  skips(file, folder) {
    if (NEWER.some((id) => folder.marks.has(byName(id, file)))) return true;
    return !folder.isPicked && isOneSong(folder) && folder.matching(/\.(ssc|sm)$/i).length > 0;
  },
  read([file], folder, options) {
    const result = readInFolder(readDwi, file, folder, options);
    if (NEWER.some((id) => folder.marks.has(byMusic(id, result, file)))) return undefined;
    const [unread] = folder.matching(/\.sma$/i);
    if (unread) {
      const message = "StepMania would load this file in place of the .dwi, but it cannot be read";
      result.warnings.push({ code: "file-ignored", message, where: describeValue(unread) });
    }
    return result;
  },
};

function readInFolder(read: typeof readSsc, file: Probe, folder: Folder, options: ReaderOptions) {
  const result = read(file.bytes(), { ...options, fileName: file.path });
  findFiles(result, file.path, folder);
  if (result.song.source) result.song.source.name = fileStem(file.name);
  return result;
}
