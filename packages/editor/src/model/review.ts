import type { Diagnostic } from "@rhythmkit/chart";
import type { Format } from "@rhythmkit/chart/format";
import { lint, rateChart } from "@rhythmkit/charting";
import type { State } from "./state.ts";

export interface Problem extends Diagnostic {
  /** Of its first place, where it has one. */
  time?: number;
}

export interface Review {
  rating: number;
  problems: Problem[];
}

/** Rates the chart that is shown, and finds its problems and the song's. */
export function review({ song, chart }: State, format?: Format): Review {
  const problems = lint({ ...song, charts: [chart] }, { format }).map((problem) => {
    const [, seconds] = /^(-?[\d.]+) s\b/.exec(problem.where ?? "") ?? [];
    return seconds ? { ...problem, time: Number(seconds) } : problem;
  });
  return { rating: rateChart(chart), problems };
}
