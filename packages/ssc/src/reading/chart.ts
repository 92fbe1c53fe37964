import { createTimeline, type LaneChart, type Timing } from "@rhythmkit/chart";
import { checkLimit, describeValue } from "@rhythmkit/chart/format";
import { type Difficulty, difficultyNamed, difficultyOfMeter } from "../difficulty.ts";
import { type ChartExtra, keepTags, MODELLED, remember } from "../extra.ts";
import { MARKER_LISTS } from "../lists.ts";
import { isRoutine, lanesOf, usualStepsType } from "../steps-types.ts";
import { byBeat } from "../ticks.ts";
import type { Context } from "./context.ts";
import type { Stage } from "./note-builder.ts";
import { readRoutine } from "./routine.ts";
import { readRows } from "./rows.ts";
import { readTiming, SPLIT_TIMING_VERSION } from "./timing.ts";

/** What charts take from their song. */
export interface Inherited extends ReturnType<typeof prepare> {
  timing: Timing;
  hasTempo: boolean;
  budget: Stage["budget"];
}

/** Before this version, `DESCRIPTION` is the chart's name. */
const CHART_NAME_VERSION = 0.74;

/** What timing notes takes, made once however many charts share the timing. */
export function prepare(timing: Timing) {
  const { start, tempos, stops, delays, warps, fakes } = timing;
  const isSteady = tempos.length + stops.length + delays.length + warps.length === 1;
  return {
    timeline: createTimeline(timing),
    steady: isSteady ? { start, secondsPerBeat: 60 / (tempos[0]?.bpm as number) } : undefined,
    spans: warps.concat(fakes).sort(byBeat),
  };
}

/** Reads one chart from tags that end with its rows. */
export function readChart(context: Context, song: Inherited): LaneChart {
  const { format, warnings, owner } = context;
  const { budget } = song;
  const rows = context.tags.at(-1)?.values[0] ?? "";
  const stepsType = readStepsType(context);
  const lanes = lanesOf(stepsType) ?? guessLanes(stepsType, rows, context);
  checkLimit("lanes", lanes, budget.limits, owner);

  const own = readOwnTiming(context, song.timing.start);
  const { timing, hasTempo } = own ?? song;
  if (!hasTempo) warnings.add("missing-bpm", "Without #BPMS, the tempo is 60", owner);
  const { timeline, steady, spans } = own ? prepare(timing) : song;
  const read = isRoutine(stepsType) ? readRoutine : readRows;
  const { notes, autoKeysounds } = read(rows, { lanes, timeline, steady, spans, budget, context });

  const level = context.number("METER") ?? (format === "sm" ? 1 : undefined);
  const difficulty = readDifficulty(context, level ?? 1);
  const nameTag = findNameTag(context, difficulty);
  const name = (nameTag && context.text(nameTag)) || difficulty;
  const authorTag = format === "sm" ? "DESCRIPTION" : "CREDIT";
  const author = context.text(authorTag);
  const audio = context.text("MUSIC");
  const chart: LaneChart = {
    field: "lanes",
    lanes,
    name,
    authors: author ? [author] : [],
    timing,
    notes,
  };
  if (level !== undefined) chart.level = level;
  if (audio) chart.audio = audio;

  const isSpent = (tag: string) =>
    tag === nameTag || tag === authorTag || (!own && MARKER_LISTS.includes(tag));
  remember(chart, {
    tags: keepTags(context, MODELLED.chart).filter((tag) => !isSpent(tag[0])),
    stepsType: stepsType === usualStepsType(lanes) ? undefined : stepsType,
    difficulty: name === difficulty ? undefined : difficulty,
    ownTiming: own && true,
    autoKeysounds,
  } satisfies ChartExtra);
  return chart;
}

function readStepsType(context: Context): string {
  const name = context.text("STEPSTYPE").toLowerCase();
  if (context.format === "sm" && name === "para") return "para-single";
  return context.format === "sm" && name === "ez2-single-hard" ? "ez2-single" : name;
}

function guessLanes(stepsType: string, rows: string, context: Context): number {
  const message = `${describeValue(stepsType)} has as many lanes as its first row`;
  context.warn("unknown-steps-type", message, "STEPSTYPE");
  return /[^\s,]+/.exec(rows)?.[0].replace(/\[\d+\]/g, "").length || 4;
}

function readOwnTiming(context: Context, songStart: number) {
  if (context.format === "sm") return undefined;
  const own = readTiming(context, songStart);
  if (own.isStated && context.version >= SPLIT_TIMING_VERSION) return own;
  if (own.isStated || own.timing.start !== songStart) {
    const message = "A chart's timing without #BPMS or #VERSION 0.7 was skipped";
    context.warnings.add("timing-ignored", message, context.owner);
  }
  return undefined;
}

function readDifficulty(context: Context, meter: number): Difficulty {
  const isSm = context.format === "sm";
  const description = context.text("DESCRIPTION");
  const named = difficultyNamed(context.text("DIFFICULTY"), isSm);
  if (isSm && named === "Hard" && /^(smaniac|challenge)$/i.test(description)) return "Challenge";
  return named ?? difficultyNamed(description) ?? difficultyOfMeter(meter);
}

/**
 * A chart goes by its `CHARTNAME`, an edit otherwise by its description, and the rest by no tag.
 * The game copies an `.sm`'s author into all three texts, and such a copy is no name.
 */
function findNameTag(context: Context, difficulty: Difficulty): string {
  const chartName = context.text("CHARTNAME");
  const isCopy = chartName === context.text("DESCRIPTION") || chartName === context.text("CREDIT");
  if (chartName && !isCopy) return "CHARTNAME";
  const isOld = context.format === "ssc" && context.version < CHART_NAME_VERSION;
  return difficulty === "Edit" || isOld ? "DESCRIPTION" : "";
}
