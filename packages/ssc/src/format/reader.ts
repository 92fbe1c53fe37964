import type { ReadResult, Song } from "@rhythmkit/chart";
import {
  type Folder,
  fileStem,
  foldName,
  type Probe,
  type ReaderOptions,
  type SongReader,
} from "@rhythmkit/chart/format";
import { readSsc } from "../read.ts";
import { findFiles } from "./find-files.ts";
import { SM, SSC } from "./format.ts";

/** An `.sm` is an older copy of an `.ssc` with the same name, or with the same title and music. */
const markByName = (file: Probe) => `ssc name ${foldName(fileStem(file.name))}`;
const markByMusic = (song: Song, file: Probe) =>
  `ssc music ${song.title}/${foldName(song.audio ?? file.path)}`;

/** Reads an `.ssc`, with the files that StepMania would find for it. */
export const sscReader: SongReader<"ssc"> = {
  format: SSC,
  detect: (file) => detectAs("ssc", file),
  read([file], folder, options) {
    const result = readSimfile(file, folder, options);
    folder.marks.add(markByName(file)).add(markByMusic(result.song, file));
    return result;
  },
};

/** Reads an `.sm`, unless its folder has the same song as an `.ssc`. */
export const smReader: SongReader<"sm"> = {
  format: SM,
  archive: { extensions: ["smzip"] },
  detect: (file) => detectAs("sm", file),
  skips: (file, folder) => folder.marks.has(markByName(file)),
  read([file], folder, options) {
    const result = readSimfile(file, folder, options);
    return folder.marks.has(markByMusic(result.song, file)) ? undefined : result;
  },
};

function readSimfile(file: Probe, folder: Folder, options: ReaderOptions): ReadResult {
  const result = readSsc(file.bytes(), { ...options, fileName: file.path });
  findFiles(result, file, folder);
  return result;
}

function detectAs(id: "ssc" | "sm", file: Probe): "certain" | "likely" | undefined {
  const text = file.text();
  if (text.startsWith("{")) return undefined;
  if (/#NOTEDATA:/i.test(text)) return id === "ssc" ? "certain" : undefined;
  if (/#NOTES2?:/i.test(text)) return id === "sm" ? "certain" : undefined;
  return withoutCharts(text, file.extension) === id ? "likely" : undefined;
}

function withoutCharts(text: string, extension: string): string | undefined {
  if (extension === "ssc" || extension === "sm")
    return /#\w{1,30}:/.test(text) ? extension : undefined;
  // DWI, KSF and karaoke files have a #TITLE too, but a #BPM.
  if (!/#BPMS:|#TITLE:[^;\n]{0,200};/i.test(text) || /#BPM:/i.test(text)) return undefined;
  return /#VERSION:/i.test(text) ? "ssc" : "sm";
}
