import {
  createTiming,
  type Limits,
  type Song,
  type Timing,
  type WriteOptions,
  type WrittenFile,
} from "@rhythmkit/chart";
import {
  checkLimit,
  type Feature,
  Losses,
  oneChartToWrite,
  reportUnsupported,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import { CHARTER_SEPARATOR, FASTEST_BPM, SLOWEST_BPM } from "./document.ts";
import { EXTRA_KEY, editedExtra } from "./extra.ts";
import { serializeFnf } from "./serialize.ts";
import { writeEvents } from "./writing/events.ts";
import { keysToWrite, writeHeader, writeKeys } from "./writing/header.ts";
import { planSections } from "./writing/plan-sections.ts";
import { lastChange, writeSections } from "./writing/sections.ts";

/** The options of `writeFnf`. */
export interface WriteFnfOptions extends WriteOptions {
  /** The scroll speed. The default is the one that the chart was read with, or else 1. */
  speed?: number;
}

/** Audio and the chart's name are never in the file: they are the names of files. */
export const HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "audio",
  "vocals",
  "chart-name",
  "authors",
  "tempo-changes",
  "meters",
  "opponent",
];

/**
 * Writes one chart in the shape that the original game, Kade Engine, Psych Engine and the pygame
 * engine all load, or with other than four keys for their forks. `fnfChartFileName` names the file.
 * @throws ChartError for a grid chart, or a time past the limit.
 */
export function writeFnf(song: Song, options: WriteFnfOptions = {}): WrittenFile {
  const { speed } = options;
  if (speed !== undefined && !(speed > 0 && Number.isFinite(speed))) {
    throw unexpected("a speed above 0", speed, "speed", "invalid-option");
  }
  const losses = new Losses();
  const chart = oneChartToWrite(song, "lanes", options, losses);
  const extra = editedExtra(chart);
  const { events = [], sections: settings = [] } = extra;
  const keyCounts = keysToWrite(chart, extra, losses);
  reportUnsupported(song, [chart], { label: "FNF", extraKey: EXTRA_KEY, holds: HOLDS }, losses);
  if (extra.vSlice) {
    const message =
      "A section chart has no place for the rest of V-Slice's metadata, such as its album";
    losses.add("metadata-dropped", message);
  }

  const limits = resolveLimits(options.limits);
  for (const { time } of events) checkLimit("seconds", time, limits, "extra.fnf.events");
  const timing = chart.timing ?? createTiming(song.bpm);
  checkTempos(song, timing, limits);
  const plans = planSections(timing, lastChange(chart, timing, settings, limits, losses), losses);
  const stored = {
    song: song.title || song.id,
    ...(song.artist && { artist: song.artist }),
    ...(chart.authors.length > 0 && { charter: chart.authors.join(CHARTER_SEPARATOR) }),
    bpm: song.bpm,
    ...writeHeader(song, chart, extra, plans),
    ...(speed !== undefined && { speed }),
    ...writeKeys(keyCounts, extra),
    events: writeEvents(events, losses),
    notes: writeSections(chart, { plans, settings, keyCounts, songBpm: song.bpm }, losses),
  };
  const bytes = serializeFnf({ layout: "sections", song: stored, wrapper: {} });
  return { bytes, losses: losses.list() };
}

export function checkTempos(song: Song, timing: Timing, limits: Limits): void {
  checkLimit("seconds", timing.start, limits, "timing.start");
  if (song.bpm >= SLOWEST_BPM && song.bpm <= FASTEST_BPM) return;
  throw unexpected(`a tempo from ${SLOWEST_BPM} to ${FASTEST_BPM}`, song.bpm, "bpm");
}
