import {
  checkLimit,
  createTimeline,
  describeValue,
  type LaneChart,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";
import { type Difficulty, difficultyNamed, difficultyOfMeter } from "../difficulty.ts";
import { type SscTag, textOf } from "../document.ts";
import { asExtra, keepTags } from "../extra.ts";
import { MARKER_LISTS } from "../lists.ts";
import { lanesOf, usualStepsType } from "../steps-types.ts";
import { readNotes, timeNotes } from "./notes.ts";
import type { NoteBudget } from "./rows.ts";
import { type Context, numberOf, readTiming, SPLIT_TIMING_VERSION } from "./timing.ts";

/** What charts take from their song. */
export interface Inherited {
  timing: Timing;
  timeline: Timeline;
  hasTempo: boolean;
  budget: NoteBudget;
}

/** Before this version, `DESCRIPTION` is the chart's name. */
const CHART_NAME_VERSION = 0.74;

/** Reads one chart from tags that end with its rows. */
export function readChart(tags: SscTag[], song: Inherited, context: Context): LaneChart {
  const { format, warnings, owner } = context;
  const rows = tags.at(-1)?.values[0] ?? "";
  const stepsType = readStepsType(tags, context);
  const lanes = lanesOf(stepsType) ?? firstRowWidth(rows);
  checkLimit("lanes", lanes, song.budget.limits, owner);

  const own = readOwnTiming(tags, song.timing.start, context);
  const { timing, hasTempo } = own ?? song;
  if (!hasTempo) warnings.add("missing-bpm", "With no valid #BPMS, the tempo is 60", owner);
  const { notes, autoKeysounds } = readNotes(rows, stepsType, lanes, song.budget, context);
  timeNotes(notes, own ? { timing, timeline: createTimeline(timing) } : song, song.budget, owner);

  const level = numberOf(tags, "METER", context) ?? (format === "sm" ? 1 : undefined);
  const difficulty = readDifficulty(tags, level ?? 1, context);
  const { name, tag: nameTag } = readName(tags, difficulty, context);
  const authorTag = format === "sm" ? "DESCRIPTION" : "CREDIT";
  const author = textOf(tags, authorTag);
  const audio = textOf(tags, "MUSIC");
  const isSpent = (tag: string) =>
    tag === nameTag || tag === authorTag || (!own && MARKER_LISTS.includes(tag));
  return {
    field: "lanes",
    lanes,
    name,
    authors: author ? [author] : [],
    ...(level !== undefined && { level }),
    ...(audio && { audio }),
    timing,
    notes,
    ...asExtra({
      tags: keepTags(tags, "chart").filter(([tag]) => !isSpent(tag)),
      stepsType: stepsType === usualStepsType(lanes) ? undefined : stepsType,
      difficulty: name === difficulty ? undefined : difficulty,
      ownTiming: own && true,
      autoKeysounds,
    }),
  };
}

function readStepsType(tags: SscTag[], { format, warnings, owner }: Context): string {
  const name = textOf(tags, "STEPSTYPE").toLowerCase();
  if (format === "sm" && name === "para") return "para-single";
  if (format === "sm" && name === "ez2-single-hard") return "ez2-single";
  if (!lanesOf(name)) {
    const message = `The steps type ${describeValue(name)} is unknown, so its first row gives the lanes`;
    warnings.add("unknown-steps-type", message, owner);
  }
  return name;
}

function firstRowWidth(rows: string): number {
  return /[^\s,]+/.exec(rows)?.[0].replace(/\[\d+\]/g, "").length || 4;
}

function readOwnTiming(tags: SscTag[], songStart: number, context: Context) {
  if (context.format === "sm") return undefined;
  const own = readTiming(tags, songStart, context);
  if (own.isStated && context.version >= SPLIT_TIMING_VERSION) return own;
  if (own.isStated || own.timing.start !== songStart) {
    const message =
      "A chart's timing counts only from #VERSION 0.7, and its #OFFSET only with a list";
    context.warnings.add("timing-ignored", message, context.owner);
  }
  return undefined;
}

function readDifficulty(tags: SscTag[], meter: number, { format }: Context): Difficulty {
  const description = textOf(tags, "DESCRIPTION");
  const named = difficultyNamed(textOf(tags, "DIFFICULTY"), format === "sm");
  const isOldChallenge = format === "sm" && /^(smaniac|challenge)$/i.test(description);
  if (named === "Hard" && isOldChallenge) return "Challenge";
  return named ?? difficultyNamed(description) ?? difficultyOfMeter(meter);
}

/**
 * A chart goes by its `CHARTNAME`, an edit otherwise by its description, and the rest by their
 * difficulty. The game copies an `.sm`'s author into all three texts, and such a copy is no name.
 */
function readName(tags: SscTag[], difficulty: Difficulty, { format, version }: Context) {
  const chartName = textOf(tags, "CHARTNAME");
  const description = textOf(tags, "DESCRIPTION");
  const isCopy = chartName === description || chartName === textOf(tags, "CREDIT");
  if (chartName && !isCopy) return { name: chartName, tag: "CHARTNAME" };
  const isName = difficulty === "Edit" || (format === "ssc" && version < CHART_NAME_VERSION);
  return isName && description ? { name: description, tag: "DESCRIPTION" } : { name: difficulty };
}
