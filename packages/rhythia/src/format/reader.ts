import { baseName, folderOf, foldName, type Probe, type SongReader } from "@rhythmkit/chart/format";
import { CHART_FILE } from "../npk/document.ts";
import { readNpkFiles } from "../npk/read.ts";
import { METADATA_FILE, OBJECTS_FILE } from "../phxm/document.ts";
import { readPhxmFiles } from "../phxm/read.ts";
import { MAP_FILE } from "../rhm/document.ts";
import { readRhmFiles } from "../rhm/read.ts";
import { META_FILE } from "../vulnus/document.ts";
import { readVulnusFiles } from "../vulnus/read.ts";
import { NPK, PHXM, RHM, VULNUS } from "./format.ts";
import { rewriteNpk } from "./rewrite-npk.ts";
import { rewritePhxm } from "./rewrite-phxm.ts";
import { rewriteRhm } from "./rewrite-rhm.ts";
import { rewriteVulnus } from "./rewrite-vulnus.ts";

const named = (name: string) => (path: string) => foldName(baseName(path)) === name;

/** Looking for keys, unlike parsing, works on a damaged file. */
function hasKeys(file: Probe, ...keys: string[]): boolean {
  const text = file.text();
  return text.startsWith("{") && keys.every((key) => new RegExp(`"(${key})"\\s*:`).test(text));
}

/** A folder holds one map, and any of its files leads to the rest. */
const wholeFolder = (files: Probe[]) => [files];

/** Reads a `.phxm`, or the folder that newer builds of the game unpack it to. */
export const phxmReader: SongReader<"phxm"> = {
  format: PHXM,
  binary: true,
  archive: { extensions: ["phxm"], detect: (entries) => entries.some(named(OBJECTS_FILE)) },
  claims: named(OBJECTS_FILE),
  detect(file) {
    const isMetadata = named(METADATA_FILE)(file.name) && hasKeys(file, "Mappers", "HasAudio");
    return isMetadata || named(OBJECTS_FILE)(file.name) ? "certain" : undefined;
  },
  group: wholeFolder,
  read: (_files, folder, options) => readPhxmFiles(folder, options),
  rewrite: (_files, folder, edit, options) => rewritePhxm(folder, edit, options),
};

/** Reads an `.rhm`, zipped or not. */
export const rhmReader: SongReader<"rhm"> = {
  format: RHM,
  archive: { extensions: ["rhm"], detect: (entries) => entries.some(named(MAP_FILE)) },
  detect(file) {
    if (hasKeys(file, "Notes", "LegacyId|CustomDifficultyName|StarRating")) return "certain";
    return named(MAP_FILE)(file.name) && hasKeys(file, "Notes|Mappers|LegacyId")
      ? "likely"
      : undefined;
  },
  read: ([file], folder, options) => readRhmFiles(folder, options, file.name),
  rewrite: ([file], folder, edit, options) => rewriteRhm(folder, file.name, edit, options),
};

/** Reads an `.npk`, zipped or not. */
export const npkReader: SongReader<"npk"> = {
  format: NPK,
  archive: { extensions: ["npk"], detect: (entries) => entries.some(named(CHART_FILE)) },
  claims: named(CHART_FILE),
  detect(file) {
    const isMetadata = named(METADATA_FILE)(file.name) && hasKeys(file, "songTitle", "mapCreator");
    return isMetadata || named(CHART_FILE)(file.name) ? "certain" : undefined;
  },
  group: wholeFolder,
  read: (_files, folder, options) => readNpkFiles(folder, options),
  rewrite: (_files, folder, edit, options) => rewriteNpk(folder, edit, options),
};

/** Other games have a `meta.json` too, but keep their charts in a folder below it. */
function isVulnusZip(entries: readonly string[]): boolean {
  const meta = entries.find(named(META_FILE));
  const json = entries.filter((path) => /\.json$/i.test(path));
  return (
    meta !== undefined && json.length > 1 && json.every((path) => folderOf(path) === folderOf(meta))
  );
}

/** Reads a Vulnus map from its folder or a zip. */
export const vulnusReader: SongReader<"vulnus"> = {
  format: VULNUS,
  archive: { extensions: ["zip"], detect: isVulnusZip },
  detect(file) {
    const isChart = hasKeys(file, "_notes", "_x", "_y") && !hasKeys(file, "_lineIndex");
    return isChart || hasKeys(file, "_difficulties") ? "certain" : undefined;
  },
  group: (files) => [
    files.toSorted((a, b) => Number(named(META_FILE)(b.name)) - Number(named(META_FILE)(a.name))),
  ],
  read: (_files, folder, options) => readVulnusFiles(folder, options),
  rewrite: (_files, folder, edit, options) => rewriteVulnus(folder, edit, options),
};
