import type { LaneChart } from "@rhythmkit/chart";
import { checkText, type Diagnostics, describeValue, unexpected } from "@rhythmkit/chart/format";
import { type Difficulty, difficultyNamed, difficultyOfMeter } from "../difficulty.ts";
import { LIGHTS, lanesOf, usualStepsType } from "../steps-types.ts";
import { chartExtra } from "./remembered.ts";

/** The slot that a chart takes in the game. */
export interface Identity {
  stepsType: string;
  lanes: number;
  difficulty: Difficulty;
}

/** Finds each chart a steps type and a difficulty. A guess never takes a slot that is in use. */
export function identify(charts: LaneChart[], losses: Diagnostics): Identity[] {
  const known = charts.map((chart) => ({
    chart,
    ...chooseStepsType(chart, losses),
    stated: statedDifficulty(chart),
  }));
  const taken = new Set(known.map(({ stepsType, stated }) => `${stepsType} ${stated}`));
  return known.map(({ chart, stepsType, lanes, stated }) => {
    if (stated) return { stepsType, lanes, difficulty: stated };
    const guess = guessDifficulty(chart);
    const isFree = !taken.has(`${stepsType} ${guess}`);
    taken.add(`${stepsType} ${guess}`);
    return { stepsType, lanes, difficulty: isFree ? guess : "Edit" };
  });
}

/** The difficulty that a chart is named after, or that its simfile gave it. */
export function statedDifficulty(chart: LaneChart): Difficulty | undefined {
  checkText(chart.name, "name of the chart");
  return difficultyNamed(chart.name) ?? difficultyNamed(chartExtra(chart).difficulty ?? "");
}

/** The difficulty that older or other games mean by a name. */
export function difficultyByName(name: string): Difficulty | undefined {
  return /^normal$/i.test(name) ? "Medium" : difficultyNamed(name, true);
}

function guessDifficulty({ name, level }: LaneChart): Difficulty {
  return difficultyByName(name) ?? (level ? difficultyOfMeter(level) : "Medium");
}

function chooseStepsType(chart: LaneChart, losses: Diagnostics) {
  const { stepsType: kept, furtherColumns } = chartExtra(chart);
  if (chart.lights || furtherColumns) {
    const lanes = Math.max(chart.lanes, lanesOf(LIGHTS) ?? 0, furtherColumns?.columns ?? 0);
    return { stepsType: LIGHTS, lanes };
  }
  if (kept !== undefined && (lanesOf(kept) ?? chart.lanes) === chart.lanes) {
    return { stepsType: kept, lanes: chart.lanes };
  }
  const where = `chart ${describeValue(chart.name)}`;
  const stepsType = usualStepsType(chart.lanes);
  if (!stepsType) throw unexpected("at most 16 lanes for a simfile", chart.lanes, where);
  const lanes = lanesOf(stepsType) as number;
  if (lanes !== chart.lanes) {
    const message = `No steps type has ${chart.lanes} lanes, so empty ones were added for ${stepsType}`;
    losses.add("lanes-added", message, where);
  }
  return { stepsType, lanes };
}
