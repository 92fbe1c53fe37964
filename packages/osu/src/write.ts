import {
  type Chart,
  printable,
  type Song,
  sortByTime,
  spellingsOf,
  type WriteOptions,
  type WrittenFile,
} from "@rhythmkit/chart";
import {
  checkSong,
  clamp,
  type EditMapping,
  editMapping,
  type Feature,
  Losses,
  oneChartToWrite,
  reportUnsupported,
  romanised,
  unexpected,
  wholeMs,
} from "@rhythmkit/chart/format";
import { lateBy, MOST_KEYS, type OsuSection, STABLE_VERSION } from "./document.ts";
import { moveBookmarks, moveEvent } from "./events.ts";
import { type ChartExtra, chartExtra, EXTRA_KEY, sampleExtra } from "./extra.ts";
import { serializeOsu } from "./serialize.ts";
import { MODELLED, type PairSection } from "./settings.ts";
import { formatTimingLine, TimingLines } from "./timing-lines.ts";
import { asFileName, toNumber } from "./values.ts";
import { maniaLines, standardLines } from "./write-notes.ts";
import { writeTiming } from "./write-timing.ts";

export const HOLDS: readonly Feature[] = [
  "title",
  "artist",
  "spellings",
  "preview",
  "audio",
  "background",
  "video",
  "chart-name",
  "chart-audio",
  "authors",
  "overall-difficulty",
  "tempo-changes",
  "meters",
  "scrolling",
  "keysounds",
  "samples",
];

/** For a chart that comes from another game. Mania maps are mostly set near these. */
const USUAL_DIFFICULTY = {
  HPDrainRate: "7",
  CircleSize: "4",
  ApproachRate: "9",
  SliderMultiplier: "1.4",
  SliderTickRate: "1",
};
const USUAL_OVERALL_DIFFICULTY = 8;

/**
 * Writes one chart in version 14, which stable and lazer both import: lanes as osu!mania, and the
 * grid as osu!standard.
 * @throws ChartError for more than 18 lanes, or for a song past a limit.
 */
export function writeOsu(song: Song, options: WriteOptions = {}): WrittenFile {
  checkSong(song);
  const losses = new Losses();
  const field = song.charts[options.chart ?? 0]?.field ?? "lanes";
  const chosen = oneChartToWrite(song, field, options, losses);
  const chart = { ...chosen, notes: sortByTime([...chosen.notes]) } as Chart;
  checkLanes(chart, losses);
  const holds = HOLDS.filter((feature) => field === "lanes" || feature !== "scrolling");
  reportUnsupported(
    song,
    [chart],
    { label: "osu!", extraKey: EXTRA_KEY, holds: [...holds, "grid-holds"] },
    losses,
  );

  const extra = chartExtra(chart);
  const mapping = editMapping(chart);
  const timing = writeTiming(chart, song.bpm, extra, mapping, losses);
  const sliderMultiplier = clamp(
    toNumber(extra.settings?.Difficulty?.SliderMultiplier) || 1.4,
    0.4,
    3.6,
  );
  const context = { timing: new TimingLines(timing), sliderMultiplier };
  const objects =
    chart.field === "lanes"
      ? maniaLines(chart, context, losses)
      : standardLines(chart.notes, context, mapping, losses);
  const sections = [
    ...header(song, chart, extra, mapping),
    { name: "Events", lines: eventLines(song, chart, extra, mapping) },
    { name: "TimingPoints", lines: timing.map(formatTimingLine) },
    ...(extra.sections ?? []),
    { name: "HitObjects", lines: objects },
  ];
  return { bytes: serializeOsu({ version: STABLE_VERSION, sections }), losses: losses.list() };
}

/** Above ten, the keys are two equal stages. */
export const breaksLazer = (lanes: number) => lanes > 10 && lanes % 2 === 1;

function checkLanes(chart: Chart, losses: Losses): void {
  if (chart.field !== "lanes") return;
  if (chart.lanes > MOST_KEYS)
    throw unexpected(`at most ${MOST_KEYS} lanes; use toLanes`, chart.lanes, "lanes");
  if (breaksLazer(chart.lanes))
    losses.addAs("play", "odd-keys", `osu!lazer plays ${chart.lanes} keys wrongly`);
}

function header(
  song: Song,
  chart: Chart,
  { settings = {}, own }: ChartExtra,
  mapping: EditMapping,
): OsuSection[] {
  const section = (name: PairSection, modelled: object, usual = {}, after = {}) => {
    const kept = Object.entries(settings[name] ?? usual).filter(([key]) => !MODELLED.has(key));
    const pairs = Object.entries({ ...modelled, ...Object.fromEntries(kept), ...after });
    const colon = name === "General" || name === "Editor" ? ": " : ":";
    return {
      name,
      lines: pairs.map(([key, value]) => key + colon + printable(String(value)).trim()),
    };
  };
  const audio = chart.audio || song.audio;
  const preview =
    own?.previewStart === undefined ? song.previewStart : own.previewStart / mapping.rate;
  const bookmarks = settings.Editor?.Bookmarks;
  return [
    section("General", {
      AudioFilename: audio ? asFileName(audio) : "virtual",
      PreviewTime: preview === undefined ? -1 : wholeMs(preview),
      Mode: chart.field === "lanes" ? 3 : 0,
    }),
    section("Editor", {}, {}, bookmarks ? { Bookmarks: moveBookmarks(bookmarks, mapping) } : {}),
    section("Metadata", {
      Title: romanised(song, "title"),
      TitleUnicode: spellingsOf(song, "title")?.native || song.title,
      Artist: romanised(song, "artist"),
      ArtistUnicode: spellingsOf(song, "artist")?.native || song.artist,
      Creator: chart.authors.join(", "),
      Version: chart.name,
    }),
    section(
      "Difficulty",
      { OverallDifficulty: chart.overallDifficulty ?? USUAL_OVERALL_DIFFICULTY },
      USUAL_DIFFICULTY,
      chart.field === "lanes" ? { CircleSize: chart.lanes } : {},
    ),
  ].filter(({ lines }) => lines.length > 0);
}

function eventLines(song: Song, chart: Chart, extra: ChartExtra, mapping: EditMapping): string[] {
  const { events = [], version = STABLE_VERSION, backgroundOffset, videoStart = 0 } = extra;
  const background = extra.own?.background ?? song.background;
  const samples = (chart.samples ?? []).map((sample) => {
    const { time, file, volume = 1 } = sample;
    return `Sample,${wholeMs(time)},${sampleExtra(sample).layer ?? 0},"${asFileName(file)}",${Math.round(volume * 100)}`;
  });
  return [
    ...(background ? [`0,0,"${asFileName(background)}",${backgroundOffset || "0,0"}`] : []),
    ...(song.video
      ? [`Video,${Math.round(videoStart / mapping.rate)},"${asFileName(song.video)}"`]
      : []),
    ...events.map((line) => moveEvent(line, mapping, lateBy(version))),
    ...samples,
  ];
}
