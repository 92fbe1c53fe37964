import type { Probe, SongReader } from "@rhythmkit/chart/format";
import { FNF, FNF_CODENAME } from "./format.ts";
import { groupCharts } from "./group.ts";
import { readSong } from "./read-song.ts";
import { rewriteSong } from "./rewrite.ts";
import { fnfSurroundings } from "./surroundings.ts";

const MARKS = /"(sectionNotes|mustHitSection|scrollSpeed)"\s*:|"format"\s*:\s*"psych_v2"/;
const CODENAME_MARKS = /"(codenameChart|strumLines)"\s*:/;
const CODENAME_FOLDER = /(^|\/)songs\/[^/]+\/charts\//i;

/** What is left of each layout when it has no notes. */
const FAINT_MARKS = [
  [/"notes"\s*:\s*\[/, /"song"\s*:/, /"bpm"\s*:/],
  [/"notes"\s*:\s*\{/, /"version"\s*:\s*"2\./],
];

/** Reads a song from the layout of any engine but Codename's, with its audio and characters. */
export const fnfReader: SongReader<"fnf"> = {
  format: FNF,
  archive: {
    extensions: ["fnfc"],
    detect: (entries) =>
      entries.includes("manifest.json") && entries.some((path) => path.endsWith("-chart.json")),
  },
  detect: (file) => (isCodename(file) ? undefined : detectChart(file)),
  group: groupCharts,
  read: readSong,
  rewrite: rewriteSong,
  surroundings: fnfSurroundings,
};

/** Reads Codename Engine's charts, and the section charts that lie in its folders. */
export const codenameReader: SongReader<"fnf-codename"> = {
  format: FNF_CODENAME,
  detect: (file) => (isCodename(file) ? detectChart(file) : undefined),
  group: groupCharts,
  read: readSong,
};

/** Looking for keys, unlike parsing, works on a damaged file, whose fault can then be named. */
function detectChart(file: Probe): "certain" | "likely" | undefined {
  if (!mayBeJson(file)) return undefined;
  const text = file.text();
  if (MARKS.test(text) || CODENAME_MARKS.test(text)) return "certain";
  return FAINT_MARKS.some((marks) => marks.every((mark) => mark.test(text))) ? "likely" : undefined;
}

function isCodename(file: Probe): boolean {
  return mayBeJson(file) && (CODENAME_FOLDER.test(file.path) || CODENAME_MARKS.test(file.text()));
}

/** A `.json` file may have a comment or other text before its brace. */
const mayBeJson = (file: Probe) => file.extension === "json" || file.text().startsWith("{");
