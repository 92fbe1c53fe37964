import {
  createSong,
  type LaneChart,
  type ReadOptions,
  type ReadResult,
  type Song,
  type Timing,
} from "@rhythmkit/chart";
import { Diagnostics, decodeText, fileStem, resolveLimits } from "@rhythmkit/chart/format";
import { chartTags, isNotesTag } from "./document.ts";
import { type ChartExtra, filesOf, keepTags, MODELLED, remember, type SongExtra } from "./extra.ts";
import { parseText } from "./parse.ts";
import { prepare, readChart } from "./reading/chart.ts";
import { Context } from "./reading/context.ts";
import { mainTempo, readTiming } from "./reading/timing.ts";

/**
 * Reads a StepMania `.ssc` or `.sm` as the game does. Charts that use the song's timing share one
 * `timing` object.
 * @throws ChartError when the text is not a simfile, or is past a limit.
 */
export function readSsc(input: Uint8Array | string, options: ReadOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const text = decodeText(input, options, warnings);
  const lines = text.includes("\n") ? text : text.replaceAll("\r", "\n");
  const { format, tags, charts: sections } = parseText(lines, warnings);
  const header = new Context(tags, format, warnings, "the song");
  header.version = header.number("VERSION") || Infinity;

  const { timing, hasTempo } = readTiming(header, 0);
  const budget = { used: 0, limits: resolveLimits(options.limits) };
  const inherited = { timing, hasTempo, ...prepare(timing), budget };
  const charts: LaneChart[] = [];
  // Rows outside any chart, a chart without rows, and a chart that is opened twice.
  let incomplete = tags.filter(isNotesTag).length;
  sections.forEach((section, i) => {
    const own = chartTags(section, format);
    const context = new Context(own ?? [], format, warnings, `chart ${i}`, header.version);
    if (own) charts.push(readChart(context, inherited));
    incomplete += own ? Math.max(context.all("NOTEDATA").length - 1, 0) : 1;
  });
  warnings.add(
    "incomplete-chart",
    "A chart without a whole #NOTES was skipped",
    undefined,
    incomplete,
  );

  const song = readHeader(header, fileStem(options.fileName ?? ""));
  song.charts = charts;
  song.bpm = readBpm(header, charts[0]?.timing ?? timing, charts[0]?.notes.at(-1)?.beat ?? 0);

  const kept = keepTags(header, MODELLED.song);
  const files = new Set<string>();
  for (const list of [kept, ...charts.map(({ extra }) => (extra?.ssc as ChartExtra)?.tags ?? [])]) {
    for (const tag of list) for (const file of filesOf(tag[0], tag[1])) files.add(file);
  }
  if (files.size > 0) song.attachments = [...files];
  const isUnused = hasTempo && charts.every((chart) => chart.timing !== timing);
  remember(song, { tags: kept, timing: isUnused ? timing : undefined } satisfies SongExtra);
  return { song, warnings: warnings.list() };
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
