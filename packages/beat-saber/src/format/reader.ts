import { baseName, type Probe, type SongReader } from "@rhythmkit/chart/format";
import { readMap } from "../read.ts";
import { BEAT_SABER } from "./format.ts";
import { rewriteMap } from "./rewrite.ts";

// Looking for keys, unlike parsing, works on a damaged file.
const INFO_KEY = /"(_difficultyBeatmapSets|_songFilename|difficultyBeatmaps|difficultyLevels)"\s*:/;
const DIFFICULTY_KEY = /"(_lineIndex|_obstacles|colorNotes)"\s*:/;

const isInfoName = (path: string) => /^info\.dat$/i.test(baseName(path));
const isInfo = (file: Probe) => isInfoName(file.name) || INFO_KEY.test(file.text());

/** Reads a map from its folder or a zip. Any of its files leads to the rest. */
export const beatSaberReader: SongReader<"beat-saber"> = {
  format: BEAT_SABER,
  archive: { extensions: ["zip"], detect: (entries) => entries.some(isInfoName) },
  // Every kind of program has `.dat` files, and many an `info.dat`.
  claims: () => false,

  detect(file) {
    const text = file.text();
    if (!text.startsWith("{")) return undefined;
    if (INFO_KEY.test(text) || DIFFICULTY_KEY.test(text)) return "certain";
    return isInfoName(file.name) && /"(_songName|song)"\s*:/.test(text) ? "likely" : undefined;
  },

  group(files, folder) {
    // Editors keep their backups there, each a copy of the map.
    if (!folder.isPicked && /(^|\/)autosaves\//i.test(folder.path)) return [];
    const info = files.find((file) => isInfoName(file.name)) ?? files.find(isInfo);
    return [info ? [info, ...files.filter((file) => file !== info)] : files];
  },

  read: ([first], folder, options) => readMap(folder, options, infoNameOf(first)),
  rewrite: ([first], folder, edit, options) => rewriteMap(folder, edit, options, infoNameOf(first)),
};

const infoNameOf = (file: Probe) => (isInfo(file) ? file.name : undefined);
