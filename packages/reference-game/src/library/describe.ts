import { type Chart, endTime, isPlayable, type Song, spellingsOf } from "@rhythmkit/chart";
import { mediaKind } from "@rhythmkit/chart/format";
import { chartStats, rateChart } from "@rhythmkit/charting";
import { indexCharts } from "@rhythmkit/convert";
import { nativeRuleset } from "@rhythmkit/judge-core";
import { mainTempo } from "@rhythmkit/player";
import { taughtModifiers } from "../play/hints.ts";
import { type ChartEntry, DESCRIPTION_VERSION, type Description } from "./entry.ts";
import { hasSound, toBlob, tracksOf } from "./song-files.ts";

/** The style in which the game plays a lane chart on the grid. */
const GRID_LAYOUT = "open-rhythm";
const BANNER = /banner|(^|[^a-z])bn[^a-z]/i;
/** A charter's logo says nothing of the song. */
const LOGO = /cdtitle/i;

/** @throws ChartError for a malformed song. */
export function describeSong(song: Song): Description {
  const charts = song.charts.map((chart) => describeChart(song, chart));
  for (const { chartIndex, playHash, layout } of indexCharts([song]).entries()) {
    const { field, hashes } = charts[chartIndex] as ChartEntry;
    hashes[layout === GRID_LAYOUT ? "grid" : (layout ?? field)] = playHash;
  }
  return { ...describeAround(song), version: DESCRIPTION_VERSION, charts };
}

/** All but the charts, which is quick, and all that changes with a song's names or files. */
export function describeAround(song: Song): Omit<Description, "charts"> {
  const { title, subtitle, artist, bpm, hue, source } = song;
  const spellings = (["title", "subtitle", "artist"] as const).flatMap((field) =>
    Object.values(spellingsOf(song, field) ?? {}),
  );
  const picture = pictureOf(song);
  return {
    title: title || "Untitled",
    subtitle,
    artist,
    spellings,
    bpm,
    hue,
    cover: picture && toBlob(picture),
    format: source?.format || undefined,
    origin: source?.origin,
    hasAudio: hasSound(song),
    tracks: tracksOf(song),
    suggested: taughtModifiers(song),
  };
}

function pictureOf({ cover, background, attachments = [], events, assets }: Song) {
  const attached = attachments.filter((name) => mediaKind(name) === "picture" && !LOGO.test(name));
  const names = [
    cover,
    background,
    ...attached.filter((name) => BANNER.test(name)),
    ...attached,
    ...events.map((event) => (event.type === "bg_image" ? event.file : undefined)),
  ];
  return names.map((name = "") => assets.get(name)).find(Boolean);
}

function describeChart(song: Song, chart: Chart): ChartEntry {
  const { name, authors, level, field } = chart;
  const { notes, peakNps } = chartStats(chart);
  return {
    name,
    authors,
    level,
    rating: rateChart(chart),
    field,
    lanes: chart.field === "lanes" ? chart.lanes : undefined,
    // Every grid starts under Open Rhythm, whose rules have the modifiers.
    ruleset: field === "grid" ? "open-rhythm" : nativeRuleset(song, chart),
    lights: !isPlayable(chart),
    bpm: mainTempo(song, chart),
    notes,
    length: endTime(chart.notes),
    peakNps,
    hasClicks: chart.field === "grid" && chart.notes.some(({ click }) => click),
    hashes: { grid: "" },
  };
}
