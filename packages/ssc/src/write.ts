import type { LaneNote, Song, WriteOptions, WrittenFile } from "@rhythmkit/chart";
import {
  chartsToWrite,
  checkLimit,
  type Diagnostics,
  editMapping,
  type Feature,
  Losses,
  reportUnsupported,
  resolveLimits,
} from "@rhythmkit/chart/format";
import { isFromSimfile, type SimfileFormat, type SscTag, tag } from "./document.ts";
import { CHANGES_TAG } from "./extra.ts";
import { formatNumber, MARKER_LISTS } from "./lists.ts";
import { serializeSsc } from "./serialize.ts";
import { isRoutine } from "./steps-types.ts";
import { checkExtra } from "./writing/check-extra.ts";
import { chooseSongLayout, hasOwnTiming, layOutCharts } from "./writing/choose-timing.ts";
import { withFakeRows, withFurtherColumns } from "./writing/dialects.ts";
import { reportChangedHashes } from "./writing/hash-loss.ts";
import { type Identity, identify } from "./writing/identity.ts";
import { keptChartTags, keptSongTags, mapTags } from "./writing/kept-tags.ts";
import { Keysounds } from "./writing/keysounds.ts";
import type { Layout, Placement } from "./writing/layout.ts";
import { rememberedTags, timelineCache } from "./writing/remembered.ts";
import { fillCells, spellMeasures } from "./writing/rows.ts";
import { headerTags, smChartTag, sscChartTags } from "./writing/sections.ts";

export const IN_SM: Feature[] = [
  "title",
  "subtitle",
  "artist",
  "preview",
  "length",
  "audio",
  "cover",
  "attachments",
  "chart-name",
  "authors",
  "level",
  "tempo-changes",
  "pauses",
  "meters",
  "background",
  "spellings",
  "keysounds",
  "samples",
];

/**
 * Writes a song's lane charts as a StepMania `.ssc`. Every note and hold end lands within 1 ms.
 * @throws ChartError for a grid chart, more than 16 lanes, or anything past a limit.
 */
export function writeSsc(song: Song, options: WriteOptions = {}): WrittenFile {
  return writeSimfile(song, "ssc", options);
}

/**
 * Like `writeSsc`, for the older `.sm`, in which all charts share one timing.
 * @throws ChartError for a grid chart, more than 16 lanes, or anything past a limit.
 */
export function writeSm(song: Song, options: WriteOptions = {}): WrittenFile {
  return writeSimfile(song, "sm", options);
}

/** @param prefersPlainBeats For a finished conversion, in which how the notes read matters most. */
export function writeSimfile(
  song: Song,
  format: SimfileFormat,
  options: WriteOptions,
  prefersPlainBeats = false,
): WrittenFile {
  const picked = chartsToWrite(song, "lanes", options);
  checkExtra(song, picked);
  const limits = resolveLimits(options.limits);
  const losses = new Losses();
  const holds: Feature[] = format === "sm" ? IN_SM : [...IN_SM, "chart-audio", "scrolling"];
  reportUnsupported(song, picked, { label: `.${format}`, extraKey: "ssc", holds }, losses);

  let size = 0;
  const reserve = (length: number) => {
    size += length;
    checkLimit("textBytes", size, limits);
  };
  const timelineOf = timelineCache();
  const charts = picked
    .map(withFurtherColumns)
    .map((chart) => (format === "ssc" ? withFakeRows(chart, timelineOf) : chart));
  const identities = identify(charts, losses);
  const keysounds = new Keysounds(song, losses);
  const sounds = new Map(charts.map((chart) => [chart, keysounds.automatic(chart, timelineOf)]));
  const keepsDelays = song.source?.format === "sm";
  const target = { format, bpm: song.bpm, keepsDelays, prefersPlainBeats, sounds };
  const layouts = layOutCharts(charts, target, losses);
  const songLayout = chooseSongLayout(song, layouts, target, losses);
  const noteSounds = new Map<LaneNote, number | undefined>();
  for (const chart of charts) {
    for (const note of chart.notes) {
      if (note.sounds || note.extra) noteSounds.set(note, keysounds.ofNote(note, chart));
    }
  }
  const follower = charts.find((chart) => !hasOwnTiming(chart));
  const kept = keptSongTags(song, follower, keysounds, losses);
  const songTiming = JSON.stringify(songLayout.tags);
  const differs = new Map(
    Array.from(new Set(layouts.values()), (each) => [
      each,
      JSON.stringify(each.tags) !== songTiming,
    ]),
  );
  const songMarkers = rememberedTags(song, "song").filter(isMarkerList);
  if (songLayout.isRenumbered) reportMovedBeats(kept, losses);

  const sections = charts.map((chart, i) => {
    const identity = identities[i] as Identity;
    const layout = layouts.get(chart) as Layout;
    const { lanes, stepsType } = identity;
    const shape = { lanes, players: isRoutine(stepsType) ? 2 : 1 };
    const rows = fillCells(
      layout.placements.get(chart) as Placement,
      layout.timeline,
      shape,
      (note) => noteSounds.get(note),
      losses,
    )
      .map((cells) => spellMeasures(cells, lanes, reserve))
      .join("&\n");
    const own = keptChartTags(chart);
    if (format === "sm") return [smChartTag(chart, identity, own, rows, losses)];

    if (layout.isRenumbered) reportMovedBeats(own, losses);
    let timing: SscTag[] = [];
    if (hasOwnTiming(chart) || own.some(isMarkerList)) timing = layout.tags;
    else if (differs.get(layout))
      timing = layout.tags.concat(mapTags(songMarkers, editMapping(chart)));
    for (const { values } of timing) reserve(values[0]?.length ?? 0);
    return sscChartTags(chart, identity, timing, own, rows);
  });
  if (isFromSimfile(song)) reportChangedHashes(layouts, timelineOf, losses);

  const tags = [
    ...(format === "ssc" ? [tag("VERSION", "0.83")] : []),
    ...headerTags(song),
    ...songLayout.tags,
    ...displayBpm(songLayout, kept),
    ...kept,
  ];
  const bytes = serializeSsc({
    format,
    tags,
    charts: sections.map(withBlankLineBefore),
    bom: false,
    newline: "\n",
    trailer: "\n",
    warnings: [],
  });
  checkLimit("textBytes", bytes.length, limits);
  return { bytes, losses: losses.list() };
}

const isMarkerList = ({ name }: SscTag) => MARKER_LISTS.includes(name);

function withBlankLineBefore(tags: SscTag[]): { tags: SscTag[] } {
  const source = { before: "\n\n", parts: [], closed: true };
  return { tags: tags.map((each, i) => (i === 0 ? { ...each, source } : each)) };
}

/** Keeps the song wheel from showing a range for tempo changes that only nudge notes. */
function displayBpm({ bentBpm }: Layout, kept: SscTag[]): SscTag[] {
  const isNeeded = bentBpm !== undefined && !kept.some(({ name }) => name === "DISPLAYBPM");
  return isNeeded ? [tag("DISPLAYBPM", formatNumber(bentBpm))] : [];
}

function reportMovedBeats(tags: SscTag[], losses: Diagnostics): void {
  for (const each of tags) {
    if (!isMarkerList(each) && !CHANGES_TAG.test(each.name)) continue;
    const message =
      "The beats were numbered anew, so a tag that counts beats now acts at other times";
    losses.add("beats-renumbered", message, `#${each.name}`);
  }
}
