import { ChartError, DEFAULT_LIMITS, mediaType } from "@rhythmkit/chart";
import { baseName, decodeText, fileExtension } from "@rhythmkit/chart/format";
import { openZip } from "@rhythmkit/map-format";
import type { FormatId } from "./formats.ts";

/** Keys that only one JSON format has. Looking for them, unlike parsing, works on a damaged file. */
const JSON_MARKS: [FormatId, RegExp][] = [
  ["map-json", /"difficulties"\s*:\s*\[\s*\{/],
  ["twx", /"(EndLine|PrevIDs)"\s*:/],
  ["fnf", /"(sectionNotes|mustHitSection|scrollSpeed)"\s*:/],
];

/** What is left of each JSON format when it has no notes. */
const FAINT_JSON_MARKS: [FormatId, ...RegExp[]][] = [
  ["map-json", /"difficulties"\s*:\s*\[\s*\]/, /"(id|title|audio)"\s*:/],
  ["twx", /"notes"\s*:\s*\[\s*\]/, /"(mapper|density)"\s*:/],
  ["fnf", /"notes"\s*:\s*\[/, /"song"\s*:/, /"bpm"\s*:/],
  ["fnf", /"notes"\s*:\s*\{/, /"version"\s*:\s*"2\./],
];

const SOUND_SPACE_NOTE = /,[\s|]{0,9}(?:-?[\d.]{1,30} {0,9}\| {0,9}){2}-?[\d.]/;
/** Room for the longest id, and some broken entries, before a `.txt` map's first good note. */
const SOUND_SPACE_HEAD = 2000;

/**
 * Tells a file's format by its content, or gives undefined when it is not a chart. The name only
 * decides where the content fits several formats, or is text too damaged to tell. A zip counts as
 * `"map-zip"` when it holds a `map.json`; `scanSongs` reads other zips too.
 */
export function detectFormat(bytes: Uint8Array, fileName = ""): FormatId | undefined {
  const format = sniff(bytes, fileName);
  return format === "map-zip" && !holdsMap(bytes) ? undefined : format;
}

/** Like `detectFormat`, but every zip is a `"map-zip"`, and stays unopened. */
export function sniff(bytes: Uint8Array, fileName: string): FormatId | undefined {
  if (!ArrayBuffer.isView(bytes)) {
    throw new ChartError("invalid-input", "Expected a file's bytes as a Uint8Array");
  }
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "SS+m") return bytes[4] === 1 ? "sspm-v1" : "sspm";
  if (signature === "PK\x03\x04" || signature === "PK\x05\x06") return "map-zip";
  if (mediaType(bytes)) return undefined;

  const text = decodeText(bytes.subarray(0, DEFAULT_LIMITS.textBytes)).trimStart();
  const named = formatByName(fileName);
  return text.startsWith("{") ? sniffJson(text, named) : sniffText(text, named);
}

/** The format that a file's name promises. `.json` and `.txt` promise nothing. */
export function formatByName(fileName: string): FormatId | undefined {
  const extension = fileExtension(fileName);
  if (extension === "sspm" || extension === "ssc" || extension === "sm") return extension;
  if (extension === "zip" || extension === "smzip") return "map-zip";
  if (/^tw[12456]$/.test(extension)) return "twx";
  return /(^|\.)map\.json$/i.test(baseName(fileName)) ? "map-json" : undefined;
}

function sniffJson(text: string, named: FormatId | undefined): FormatId | undefined {
  const marked = JSON_MARKS.filter(([, mark]) => mark.test(text)).map(([format]) => format);
  if (marked.length > 0) return marked.find((format) => format === named) ?? marked[0];
  if (named === "map-json" || named === "twx") return named;
  return FAINT_JSON_MARKS.find(([, ...marks]) => marks.every((mark) => mark.test(text)))?.[0];
}

function sniffText(text: string, named: FormatId | undefined): FormatId | undefined {
  if (/#NOTEDATA:/i.test(text)) return "ssc";
  if (/#NOTES2?:/i.test(text)) return "sm";
  if (SOUND_SPACE_NOTE.test(text.slice(0, SOUND_SPACE_HEAD))) return "sound-space-txt";
  // Such as JSON after a comment, which its reader will point to.
  if (named === "map-json" || named === "twx") return text.includes("{") ? named : undefined;
  if (named === "ssc" || named === "sm") return /#\w{1,30}:/.test(text) ? named : undefined;
  // DWI, KSF and karaoke files have a #TITLE too, but a #BPM.
  if (!/#BPMS:|#TITLE:[^;\n]{0,200};/i.test(text) || /#BPM:/i.test(text)) return undefined;
  return /#VERSION:/i.test(text) ? "ssc" : "sm";
}

function holdsMap(bytes: Uint8Array): boolean {
  try {
    return openZip(bytes).paths.some((path) => formatByName(path) === "map-json");
  } catch (error) {
    // Its reader will say what is wrong with it.
    if (error instanceof ChartError) return true;
    throw error;
  }
}
