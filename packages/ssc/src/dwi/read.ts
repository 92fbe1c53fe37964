import type { Bytes, Limits, ReadOptions, ReadResult } from "@rhythmkit/chart";
import {
  checkLimit,
  Diagnostics,
  decodeText,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import { difficultyNamed } from "../difficulty.ts";
import { type SscChart, type SscTag, tag } from "../document.ts";
import { withLineFeeds } from "../parse.ts";
import { readSections } from "../read.ts";
import { scanTags } from "../tokens.ts";
import { type Cells, spellMeasures } from "../writing/rows.ts";
import { translateHeader } from "./header.ts";
import { readSteps } from "./steps.ts";

const STYLES: Record<string, { stepsType: string; panels: string; pads: number }> = {
  SINGLE: { stepsType: "dance-single", panels: "LDUR", pads: 1 },
  DOUBLE: { stepsType: "dance-double", panels: "LDUR", pads: 2 },
  COUPLE: { stepsType: "dance-couple", panels: "LDUR", pads: 2 },
  SOLO: { stepsType: "dance-solo", panels: "LlDUrR", pads: 1 },
};

/**
 * Reads a Dance With Intensity `.dwi` as StepMania does. Without the `encoding` option, text that
 * is not UTF-8 is taken as Windows-1252.
 * @throws ChartError when the text is not a `.dwi`, or is past a limit.
 */
export function readDwi(input: Bytes | string, options: ReadOptions = {}): ReadResult {
  const limits = resolveLimits(options.limits);
  const warnings = new Diagnostics();
  const text = withLineFeeds(decodeDwi(input, options, warnings));
  const { tags } = scanTags(text, limits, false);
  const chartTags = tags.filter(({ name }) => STYLES[name]);
  if (chartTags.length === 0 && !tags.some(({ name }) => name === "BPM" || name === "TITLE")) {
    throw unexpected("a .dwi with #BPM or #SINGLE", text, "line 1", "wrong-format");
  }
  checkLimit("charts", chartTags.length, limits);

  const sections = { tags: translateHeader(tags), charts: translateCharts(chartTags, limits) };
  const song = readSections({ format: "ssc", ...sections }, options, warnings);
  song.source = { ...song.source, format: "dwi" };
  return { song, warnings: warnings.list() };
}

function decodeDwi(input: Bytes | string, options: ReadOptions, warnings: Diagnostics): string {
  if (options.encoding ?? options.fallbackEncoding) return decodeText(input, options, warnings);
  const text = decodeText(input, options);
  if (!text.includes("\ufffd")) return text;
  return decodeText(input, { ...options, encoding: "windows-1252" }, warnings);
}

/** Each chart as an `.ssc` would have it. One without steps has no rows, and so gets a warning. */
function translateCharts(tags: SscTag[], limits: Limits): SscChart[] {
  let notes = 0;
  let size = 0;
  const countNote = () => checkLimit("notes", ++notes, limits);
  const reserve = (length: number) => {
    size += length;
    checkLimit("textBytes", size, limits);
  };
  return tags.map(({ name, values: [difficulty = "", meter = "", ...steps] }) => {
    const style = STYLES[name];
    if (!style || steps.length === 0) return { tags: [] };
    const { stepsType, panels, pads } = style;
    const cells: Cells = new Map();
    steps.slice(0, pads).forEach((text, pad) => {
      readSteps(text, { panels, firstLane: pad * panels.length }, cells, countNote);
    });
    return {
      tags: [
        tag("STEPSTYPE", stepsType),
        tag("DIFFICULTY", difficultyNamed(difficulty.trim(), true) ?? ""),
        tag("METER", meter.trim() || "1"),
        tag("NOTES", spellMeasures(cells, pads * panels.length, reserve)),
      ],
    };
  });
}
