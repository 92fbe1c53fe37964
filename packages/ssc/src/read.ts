import {
  createSong,
  createTimeline,
  Diagnostics,
  decodeText,
  fileStem,
  type LaneChart,
  type ReadOptions,
  type ReadResult,
  resolveLimits,
  type Song,
  type Timing,
} from "@rhythmkit/chart";
import { chartTags, isNotesTag, type SscTag, textOf } from "./document.ts";
import { asExtra, type ChartExtra, filesOf, keepTags } from "./extra.ts";
import { toNumber } from "./lists.ts";
import { parseText } from "./parse.ts";
import { readChart } from "./reading/chart.ts";
import { type Context, mainTempo, numberOf, readTiming } from "./reading/timing.ts";

/**
 * Reads a StepMania `.ssc` or `.sm` as the game does. Charts that use the song's timing share one
 * `timing` object.
 * @throws ChartError when the text is not a simfile, or is past a limit.
 */
export function readSsc(input: Uint8Array | string, options: ReadOptions = {}): ReadResult {
  const warnings = new Diagnostics();
  const text = decodeText(input, options, warnings);
  const lines = text.includes("\n") ? text : text.replaceAll("\r", "\n");
  const { format, tags, charts: sections } = parseText(lines, options, warnings);
  const version = toNumber(textOf(tags, "VERSION")) || Infinity;
  const context: Context = { format, version, warnings, owner: "the song" };

  const { timing, hasTempo } = readTiming(tags, 0, context);
  const budget = { used: 0, limits: resolveLimits(options.limits) };
  const inherited = { timing, hasTempo, timeline: createTimeline(timing), budget };
  const charts: LaneChart[] = [];
  const warnIncomplete = (where: string, count = 1) => {
    const needs = format === "sm" ? "six values in #NOTES" : "#NOTEDATA and #NOTES";
    warnings.add("incomplete-chart", `A chart without ${needs} was skipped`, where, count);
  };
  sections.forEach((section, i) => {
    const owner = `chart ${i}`;
    const own = chartTags(section, format);
    if (own) charts.push(readChart(own, inherited, { ...context, owner }));
    else warnIncomplete(owner);
    const reopened = section.tags.filter(({ name }, at) => at > 0 && name === "NOTEDATA");
    warnIncomplete(owner, reopened.length);
  });
  warnIncomplete("the song", tags.filter(isNotesTag).length);

  const kept = keepTags(tags, "song");
  const keptByCharts = charts.flatMap(({ extra }) => (extra?.ssc as ChartExtra)?.tags ?? []);
  const attachments = [...new Set(kept.concat(keptByCharts).flatMap(filesOf))];
  const isTimingUsed = charts.some((chart) => chart.timing === timing);
  const song = createSong({
    ...readHeader(tags, fileStem(options.fileName ?? ""), context),
    bpm: readBpm(tags, charts[0]?.timing ?? timing, charts[0]?.notes.at(-1)?.beat ?? 0),
    ...(attachments.length > 0 && { attachments }),
    charts,
    source: { format },
    ...asExtra({ tags: kept, timing: isTimingUsed || !hasTempo ? undefined : timing }),
  });
  return { song, warnings: warnings.list() };
}

function readHeader(tags: SscTag[], stem: string, context: Context): Partial<Song> {
  const text = (name: string) => {
    const found = tags.filter((tag) => tag.name === name);
    const value = textOf(found, name);
    if (found.some(({ values }) => values.join("").trim() !== value)) {
      const message = "Text after an unescaped colon, or in a tag that is given again, was skipped";
      context.warnings.add("text-skipped", message, `#${name}`);
    }
    return found.length > 0 ? value : undefined;
  };
  const title = text("TITLE") ?? stem;
  const [subtitle, audio, cover] = ["SUBTITLE", "MUSIC", "JACKET"].map(text);
  const previewStart = numberOf(tags, "SAMPLESTART", context);
  const length = numberOf(tags, "LASTSECONDHINT", context) ?? 0;
  return {
    id: stem || title,
    title,
    ...(subtitle && { subtitle }),
    artist: text("ARTIST") ?? "",
    ...(audio && { audio }),
    ...(cover && { cover }),
    ...(previewStart !== undefined && { previewStart }),
    ...(length > 0 && { length }),
  };
}

/** A single `DISPLAYBPM` is believed when it lies among the real tempos. */
function readBpm(tags: SscTag[], timing: Timing, lastBeat: number): number {
  const shown = Number(tags.findLast(({ name }) => name === "DISPLAYBPM")?.values.join(":"));
  const { tempos } = timing;
  const isReal = tempos.some(({ bpm }) => bpm <= shown) && tempos.some(({ bpm }) => bpm >= shown);
  return isReal ? shown : mainTempo(timing, lastBeat);
}
