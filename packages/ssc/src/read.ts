import {
  type Bytes,
  createSong,
  type LaneChart,
  type ReadOptions,
  type ReadResult,
  type Song,
  type Timing,
} from "@rhythmkit/chart";
import { Diagnostics, decodeText, fileStem, resolveLimits } from "@rhythmkit/chart/format";
import { tempoRange } from "./derived.ts";
import { chartTags, isNotesTag } from "./document.ts";
import {
  type AsRead,
  type ChartExtra,
  filesOf,
  type KeptTag,
  MODELLED,
  remember,
  SPELLED_FIELDS,
  translitTag,
} from "./extra.ts";
import { parseText, type Sections, withLineFeeds } from "./parse.ts";
import { readChart } from "./reading/chart.ts";
import { createClock } from "./reading/clock.ts";
import { Context } from "./reading/context.ts";
import { keeps, keepTags } from "./reading/kept-tags.ts";
import { mainTempo, readTiming } from "./reading/timing.ts";

/**
 * Reads a StepMania `.ssc` or `.sm` as the game does. Charts that use the song's timing share one
 * `timing` object.
 * @throws ChartError when the text is not a simfile, or is past a limit.
 */
export function readSsc(input: Bytes | string, options: ReadOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const text = decodeText(input, options, warnings);
  const sections = parseText(withLineFeeds(text), resolveLimits(options.limits), warnings);
  const song = readSections(sections, options, warnings);
  return { song, warnings: warnings.list() };
}

export function readSections(
  { format, tags, charts: sections }: Omit<Sections, "trailer">,
  options: ReadOptions,
  warnings: Diagnostics,
): Song {
  const header = new Context(tags, format, warnings, "the song");
  header.version = header.number("VERSION") || Infinity;

  const tagged = readTiming(header, 0);
  const { timing, hasTempo } = tagged;
  const inherited = {
    ...tagged,
    clock: createClock(timing),
    keysounds: filesOf("KEYSOUNDS", header.text("KEYSOUNDS")),
    budget: { used: 0, skipped: 0, limits: resolveLimits(options.limits) },
  };
  const charts: LaneChart[] = [];
  // Rows outside any chart, a chart without rows, and a chart that is opened twice.
  let incomplete = tags.filter(isNotesTag).length;
  sections.forEach((section, i) => {
    const own = chartTags(section, format);
    const context = new Context(own ?? [], format, warnings, `chart ${i}`, header.version);
    if (own) charts.push(readChart(context, inherited));
    incomplete += own ? Math.max(context.all("NOTEDATA").length - 1, 0) : 1;
  });
  const message = "A chart without a whole #NOTES was skipped";
  warnings.add("incomplete-chart", message, undefined, incomplete);

  const song = readHeader(header, fileStem(options.fileName ?? ""));
  song.charts = charts;
  song.bpm = readBpm(header, charts[0]?.timing ?? timing, lastBeatOf(charts[0]));

  const kept = keepTags(header, MODELLED.song);
  const attachments = listAttachments(kept, charts);
  if (attachments.length > 0) song.attachments = attachments;
  const isUnused = hasTempo && charts.every((chart) => chart.timing !== timing);
  remember(song, {
    tags: kept,
    timing: isUnused ? timing : undefined,
    asRead: {
      names: readSpellings(header, song),
      tempos: keeps(kept, "DISPLAYBPM") ? tempoRange(timing) : undefined,
    },
  });
  return song;
}

const lastBeatOf = (chart: LaneChart | undefined) => chart?.notes.at(-1)?.beat ?? 0;

function listAttachments(songTags: KeptTag[], charts: LaneChart[]): string[] {
  const chartsTags = charts.flatMap(({ extra }) => (extra?.ssc as ChartExtra)?.tags ?? []);
  return [...new Set(songTags.concat(chartsTags).flatMap(([name, text]) => filesOf(name, text)))];
}

/** Gives the song its `spellings`, and tells which names have a `TRANSLIT` tag. */
function readSpellings(header: Context, song: Song): AsRead["names"] {
  let names: AsRead["names"];
  for (const field of SPELLED_FIELDS) {
    const native = song[field] ?? "";
    const romanised = header.text(translitTag(field));
    if (!romanised) continue;
    names = { ...names, [field]: native };
    if (native && native !== romanised) {
      song.spellings = { ...song.spellings, [field]: { native, romanised } };
    }
  }
  return names;
}

function readHeader(header: Context, stem: string): Song {
  const text = (name: string) => {
    const value = header.text(name);
    if (header.all(name).some(({ values }) => values.join("").trim() !== value)) {
      header.warn("text-skipped", "Text after a colon or in a repeat was skipped", name);
    }
    return value;
  };
  const title = header.all("TITLE").length > 0 ? text("TITLE") : stem;
  const source = { format: header.format };
  const song = createSong({ id: stem || title, title, artist: text("ARTIST"), source });
  const [subtitle, audio, cover] = ["SUBTITLE", "MUSIC", "JACKET"].map(text);
  if (subtitle) song.subtitle = subtitle;
  if (audio) song.audio = audio;
  if (cover) song.cover = cover;
  if (header.text("BACKGROUND")) song.background = header.text("BACKGROUND");
  if (header.text("BANNER")) song.banner = header.text("BANNER");
  const previewStart = header.number("SAMPLESTART");
  const length = header.number("LASTSECONDHINT") ?? 0;
  if (previewStart !== undefined) song.previewStart = previewStart;
  if (length > 0) song.length = length;
  return song;
}

/** A single `DISPLAYBPM` is believed when it lies among the real tempos. */
function readBpm(header: Context, timing: Timing, lastBeat: number): number {
  const shown = Number(header.all("DISPLAYBPM").at(-1)?.values.join());
  const { tempos } = timing;
  const isReal = tempos.some(({ bpm }) => bpm <= shown) && tempos.some(({ bpm }) => bpm >= shown);
  return isReal ? shown : mainTempo(timing, lastBeat);
}
