import {
  createTiming,
  DEFAULT_BPM,
  type LaneChart,
  type Song,
  type Timing,
  type WriteOptions,
  type WrittenFile,
} from "@rhythmkit/chart";
import {
  chartsToWrite,
  checkLimit,
  type Diagnostics,
  type Feature,
  Losses,
  reportUnsupported,
  resolveLimits,
} from "@rhythmkit/chart/format";
import type { SimfileFormat, SscTag } from "./document.ts";
import { CHANGES_TAG } from "./extra.ts";
import { formatNumber, MARKER_LISTS } from "./lists.ts";
import { serializeSsc } from "./serialize.ts";
import { isRoutine } from "./steps-types.ts";
import { type Identity, identify } from "./writing/identity.ts";
import { type Layout, layOut, type Placement, type Target } from "./writing/layout.ts";
import { remembered, rememberedTags, rememberedTiming } from "./writing/remembered.ts";
import { fillCells, spellMeasures } from "./writing/rows.ts";
import { headerTags, keptSongTags, smChartTag, sscChartTags, tag } from "./writing/sections.ts";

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

function writeSimfile(song: Song, format: SimfileFormat, options: WriteOptions): WrittenFile {
  const charts = chartsToWrite(song, "lanes", options);
  const limits = resolveLimits(options.limits);
  const losses = new Losses();
  const holds: Feature[] = format === "sm" ? IN_SM : [...IN_SM, "chart-audio", "scrolling"];
  reportUnsupported(song, charts, { label: `.${format}`, extraKey: "ssc", holds }, losses);

  let size = 0;
  const reserve = (length: number) => {
    size += length;
    checkLimit("textBytes", size, limits);
  };
  const target = { format, bpm: song.bpm, keepsDelays: song.source?.format === "sm" };
  const identities = identify(charts, losses);
  const layouts = layOutCharts(charts, target, losses);
  const songLayout = chooseSongLayout(song, layouts, target, losses);
  const kept = keptSongTags(song, losses);
  const songTiming = JSON.stringify(songLayout.tags);
  const differs = new Map(
    Array.from(new Set(layouts.values()), (each) => [
      each,
      JSON.stringify(each.tags) !== songTiming,
    ]),
  );
  const songMarkers = kept.filter(isMarkerList);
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
      losses,
    )
      .map((cells) => spellMeasures(cells, lanes, reserve))
      .join("&\n");
    if (format === "sm") return [smChartTag(chart, identity, rows, losses)];

    const own = rememberedTags(chart, "chart");
    if (layout.isRenumbered) reportMovedBeats(own, losses);
    let timing: SscTag[] = [];
    if (hasOwnTiming(chart) || own.some(isMarkerList)) timing = layout.tags;
    else if (differs.get(layout)) timing = layout.tags.concat(songMarkers);
    for (const { values } of timing) reserve(values[0]?.length ?? 0);
    return sscChartTags(chart, identity, timing, rows);
  });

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

const hasOwnTiming = (chart: LaneChart) => remembered(chart).ownTiming === true;
const isMarkerList = ({ name }: SscTag) => MARKER_LISTS.includes(name);

function withBlankLineBefore(tags: SscTag[]): { tags: SscTag[] } {
  const source = { before: "\n\n", parts: [], closed: true };
  return { tags: tags.map((each, i) => (i === 0 ? { ...each, source } : each)) };
}

/** Charts that share a timing, or have none, are laid out together. In an `.sm`, all of them are. */
function layOutCharts(charts: LaneChart[], target: Target, losses: Diagnostics) {
  const shared = target.format === "sm" ? chooseSmTiming(charts, losses) : undefined;
  const groups = new Map<Timing | undefined, LaneChart[]>();
  for (const chart of charts) {
    const timing = shared ?? chart.timing;
    const group = groups.get(timing) ?? [];
    groups.set(timing, group);
    group.push(chart);
  }
  const layouts = new Map<LaneChart, Layout>();
  for (const [timing, group] of groups) {
    const layout = layOut(group, timing, target, losses);
    for (const chart of group) layouts.set(chart, layout);
  }
  return layouts;
}

/** The timing that the most charts keep time by. */
function chooseSmTiming(charts: LaneChart[], losses: Diagnostics): Timing | undefined {
  const timings = charts.flatMap(({ timing }) => timing ?? []);
  const flows = new Map<Timing, string>();
  for (const timing of new Set(timings)) {
    const { start, tempos, stops, delays, warps, fakes } = timing;
    flows.set(timing, JSON.stringify([start, tempos, stops, delays, warps]));
    const message = ".sm has no fake segments, so the notes in them were written as fakes";
    losses.add("fake-segments-dropped", message, undefined, fakes.length);
  }
  const votes = new Map<string | undefined, number>();
  let best: { timing?: Timing; count: number } = { count: 0 };
  for (const timing of timings) {
    const count = (votes.get(flows.get(timing)) ?? 0) + 1;
    votes.set(flows.get(timing), count);
    if (count > best.count) best = { timing, count };
  }
  const message = ".sm has one timing for all charts (notes keep their times)";
  losses.add("split-timing-dropped", message, undefined, timings.length - best.count);
  return best.timing;
}

/** The header takes the timing of a chart that has none of its own, or else the remembered one. */
function chooseSongLayout(
  song: Song,
  layouts: Map<LaneChart, Layout>,
  target: Target,
  losses: Diagnostics,
): Layout {
  const all = [...layouts];
  const follower = all.find(([chart]) => target.format === "sm" || !hasOwnTiming(chart));
  if (follower) return follower[1];
  const timing = rememberedTiming(song);
  if (all[0]) return timing ? layOut([], timing, target, losses) : all[0][1];

  // Without charts, `bpm` is all that the model says about timing, and an edit to it wins.
  const bpm = song.bpm > 0 && song.bpm < Infinity ? song.bpm : DEFAULT_BPM;
  const isCurrent =
    timing?.tempos.some((t) => t.bpm <= bpm) && timing.tempos.some((t) => t.bpm >= bpm);
  const chosen = isCurrent ? timing : createTiming(bpm, { start: timing?.start ?? 0 });
  return layOut([], chosen, target, losses);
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
