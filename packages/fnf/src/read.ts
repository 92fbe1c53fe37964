import type { Bytes, ReadOptions, ReadResult, Song } from "@rhythmkit/chart";
import { checkLimit, Diagnostics, resolveLimits } from "@rhythmkit/chart/format";
import type { AnyFnfDocument, FnfVSliceChart } from "./document.ts";
import { isCodenameMeta } from "./file-kind.ts";
import { parseChart } from "./parse.ts";
import { parseEventsFile, parseMeta, parseMetadata } from "./parse-companions.ts";
import { attempt } from "./parse-object.ts";
import { readCodename } from "./reading/codename.ts";
import { applyCodenameMeta } from "./reading/codename-meta.ts";
import { type Reading, toNumber } from "./reading/context.ts";
import { checkKeyCount } from "./reading/keys.ts";
import { readPsychV2 } from "./reading/psych-v2.ts";
import { readSections } from "./reading/sections.ts";
import { readVSlice } from "./reading/v-slice.ts";

/** The options of `readFnf`. */
export interface ReadFnfOptions extends ReadOptions {
  /** V-Slice's `-metadata.json` or Codename Engine's `meta.json`, which have the title and tempo. */
  metadata?: Bytes | string;
  /** The song's `events.json`. Its events are added to the chart's own. */
  events?: Bytes | string;
  /** How many keys a side has, in a section chart that leaves it open. Others ignore it. */
  keys?: number;
}

/**
 * Reads a chart of any engine's layout as a song of lane charts. V-Slice gives one for each
 * difficulty; the others give one, named by the difficulty in `fileName`.
 * @throws ChartError naming the line or JSON path of the first fault.
 */
export function readFnf(input: Bytes | string, options: ReadFnfOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const limits = resolveLimits(options.limits);
  const { keys } = options;
  if (keys !== undefined) checkKeyCount(keys, limits, "keys", "invalid-option");
  const file = parseChart(input, options, warnings);
  const song = readDocument(file, options, { limits, warnings, keys, offset: 0 });
  song.source ??= { format: "fnf", ...(file.layout === "v-slice" && { writer: "fnf-v-slice" }) };
  return { song, warnings: warnings.list() };
}

function readDocument(file: AnyFnfDocument, options: ReadFnfOptions, reading: Reading): Song {
  if (file.layout === "v-slice") return readWithMetadata(file.chart, options, reading);
  const { fileName = "", metadata, events } = options;
  const { warnings } = reading;
  const eventsFile = events === undefined ? undefined : parseEventsFile(events, options, warnings);
  if (file.layout === "codename") {
    const meta = metadata === undefined ? undefined : parseMeta(metadata, options, warnings);
    return readCodename(file.chart, { fileName, meta, eventsFile }, reading);
  }

  // Codename Engine loads section charts too.
  const meta = metadata === undefined ? undefined : attempt(() => parseMeta(metadata, options));
  const isInCodename = meta !== undefined && isCodenameMeta(meta);
  if (metadata !== undefined && !isInCodename) {
    warnings.add("file-ignored", "A section chart has no metadata file");
  }
  const companions = { path: file.wrapper ? "song." : "", fileName, eventsFile };
  const offsetReading = { ...reading, offset: toNumber(file.song.offset) || 0 };
  const song =
    file.layout === "sections"
      ? readSections(file.song, companions, offsetReading)
      : readPsychV2(file.song, companions, offsetReading);
  if (isInCodename) applyCodenameMeta(song, meta, fileName);
  return song;
}

function readWithMetadata(chart: FnfVSliceChart, options: ReadFnfOptions, reading: Reading): Song {
  const { fileName = "", metadata, events } = options;
  const { warnings, limits } = reading;
  if (events !== undefined) warnings.add("file-ignored", "A V-Slice chart has no events.json");
  if (metadata === undefined) {
    const message =
      "Without its -metadata.json, a V-Slice chart has no title, artist, tempo or audio offset";
    warnings.add("missing-metadata", message);
  }
  const details = metadata === undefined ? {} : parseMetadata(metadata, options, warnings);
  const offset = details.offsets?.instrumental || 0;
  const song = readVSlice(chart, details, fileName, { ...reading, offset });
  checkLimit("seconds", song.previewStart ?? 0, limits, "playData.previewStart");
  return song;
}
