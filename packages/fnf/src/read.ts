import type { ReadOptions, ReadResult, Song } from "@rhythmkit/chart";
import { checkLimit, Diagnostics, resolveLimits } from "@rhythmkit/chart/format";
import { parseChart, parseEventsFile, parseMetadata } from "./parse.ts";
import { readSections } from "./read-sections.ts";
import { readVSlice } from "./read-v-slice.ts";
import { toNumber } from "./reading.ts";

/** The options of `readFnf`. */
export interface ReadFnfOptions extends ReadOptions {
  /** The `-metadata.json` of a V-Slice chart, which has its title, artist and tempo. */
  metadata?: Uint8Array | string;
  /** The `events.json` beside a section chart. Its events are added to the chart's own. */
  events?: Uint8Array | string;
}

/**
 * Reads a chart of any engine's layout as a song of four-lane charts. A section chart gives one,
 * named by the difficulty in `fileName`; V-Slice gives one for each difficulty.
 * @throws ChartError naming the line or JSON path of the first fault.
 */
export function readFnf(input: Uint8Array | string, options: ReadFnfOptions = {}): ReadResult {
  const { fileName = "", metadata, events } = options;
  const warnings = new Diagnostics();
  const limits = resolveLimits(options.limits);
  const file = parseChart(input, options, warnings);
  const startingAt = (offset: unknown) => ({
    limits,
    warnings,
    offset: toNumber(offset) || 0,
  });

  let song: Song;
  if (file.layout === "sections") {
    if (metadata !== undefined)
      warnings.add("file-ignored", "A section chart has no metadata file");
    const eventsFile =
      events === undefined ? undefined : parseEventsFile(events, options, warnings);
    const context = { path: file.wrapper ? "song." : "", fileName, eventsFile };
    song = readSections(file.song, context, startingAt(file.song.offset));
  } else {
    if (events !== undefined) warnings.add("file-ignored", "A V-Slice chart has no events.json");
    if (metadata === undefined) {
      const message =
        "Without its -metadata.json, a V-Slice chart has no title, artist, tempo or audio offset";
      warnings.add("missing-metadata", message);
    }
    const details = metadata === undefined ? {} : parseMetadata(metadata, options, warnings);
    song = readVSlice(file.chart, details, fileName, startingAt(details.offsets?.instrumental));
    checkLimit("seconds", song.previewStart ?? 0, limits, "playData.previewStart");
  }
  song.source = { format: "fnf" };
  return { song, warnings: warnings.list() };
}
