import type { LaneChart } from "@rhythmkit/chart";
import { checkLimit, describeValue } from "@rhythmkit/chart/format";
import { notesChecksum, tempoRange } from "../derived.ts";
import { type Difficulty, difficultyNamed, difficultyOfMeter } from "../difficulty.ts";
import { MODELLED, remember } from "../extra.ts";
import { MARKER_LISTS } from "../lists.ts";
import { isRoutine, LIGHTS, lanesOf, usualStepsType } from "../steps-types.ts";
import { PLAIN_CELLS, STEPF2_CELLS } from "./cells.ts";
import { type Clock, createClock } from "./clock.ts";
import type { Context } from "./context.ts";
import { keeps, keepTags } from "./kept-tags.ts";
import { lightColumns, takeFurtherColumns } from "./lights.ts";
import type { ChartSetup } from "./note-builder.ts";
import { readRoutine } from "./routine.ts";
import { readRows } from "./rows.ts";
import { attachSounds } from "./sounds.ts";
import { readTiming, SPLIT_TIMING_VERSION, type TaggedTiming } from "./timing.ts";

/** What charts take from their song. */
export interface Inherited extends TaggedTiming {
  clock: Clock;
  keysounds: string[];
  budget: ChartSetup["budget"];
}

/** Before this version, `DESCRIPTION` is the chart's name. */
const CHART_NAME_VERSION = 0.74;

/** Reads one chart from tags that end with its rows. */
export function readChart(context: Context, song: Inherited): LaneChart {
  const { format, warnings, owner } = context;
  const { budget } = song;
  const text = context.tags.at(-1)?.values[0] ?? "";
  const stepsType = readStepsType(context);
  const lanes = lanesOf(stepsType) ?? guessLanes(stepsType, text, context);
  checkLimit("lanes", lanes, budget.limits, owner);
  const columns = stepsType === LIGHTS ? lightColumns(text, lanes, budget.limits.lanes) : lanes;

  const own = readOwnTiming(context, song.timing.start);
  const { timing, hasTempo, hashedTempos } = own ?? song;
  if (!hasTempo) warnings.add("missing-bpm", "Without #BPMS, the tempo is 60", owner);
  const clock = own ? createClock(timing) : song.clock;
  // Anywhere else, StepMania is the game, and to it these letters are empty columns.
  const cells = format === "ssc" && stepsType.startsWith("pump-") ? STEPF2_CELLS : PLAIN_CELLS;
  const read = isRoutine(stepsType) ? readRoutine : readRows;
  const rows = read(text, { lanes: columns, cells, clock, budget, context });

  const level = context.number("METER") ?? (format === "sm" ? 1 : undefined);
  const difficulty = readDifficulty(context, level ?? 1);
  const nameTag = findNameTag(context, difficulty);
  const name = (nameTag && context.text(nameTag)) || difficulty;
  const authorTag = format === "sm" ? "DESCRIPTION" : "CREDIT";
  const author = context.text(authorTag);
  const audio = context.text("MUSIC");
  const authors = author ? [author] : [];
  const chart: LaneChart = { field: "lanes", lanes, name, authors, timing, notes: rows.notes };
  if (level !== undefined) chart.level = level;
  if (audio) chart.audio = audio;
  if (stepsType === LIGHTS) chart.lights = true;
  const furtherColumns = takeFurtherColumns(chart, columns);
  const hasSounds = attachSounds(chart, rows.autoKeysounds, song.keysounds, clock);

  const isSpent = (tag: string) =>
    tag === nameTag || tag === authorTag || (!own && MARKER_LISTS.includes(tag));
  const tags = keepTags(context, MODELLED.chart).filter((tag) => !isSpent(tag[0]));
  remember(chart, {
    tags,
    stepsType: stepsType === usualStepsType(lanes) ? undefined : stepsType,
    difficulty: name === difficulty ? undefined : difficulty,
    ownTiming: own && true,
    autoKeysounds: rows.autoKeysounds,
    furtherColumns,
    asRead: {
      tempos: keeps(tags, "DISPLAYBPM") ? tempoRange(timing) : undefined,
      notes: keeps(tags, "RADARVALUES") ? notesChecksum(chart.notes) : undefined,
      hasSounds: hasSounds || undefined,
      isRespelled: rows.isRespelled || undefined,
      hashedTempos,
    },
  });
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
  const firstRow = /[^\s,]+/.exec(rows)?.[0] ?? "";
  return firstRow.replace(/\[\d+\]/g, "").replace(/\{.\|.\|.\|.\}/g, "0").length || 4;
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
