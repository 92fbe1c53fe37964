import type { Chart, Field, Song, Timeline } from "@rhythmkit/chart";
import { toGrid } from "@rhythmkit/convert";
import type { Input, PlayOptions } from "@rhythmkit/judge-core";
import type { Entry } from "../library/entry.ts";

/** A chart of the library, and how to play it. */
export interface Choice {
  entry: Entry;
  /** Indexes `entry.charts`. */
  chart: number;
  field: Field;
  ruleset: string;
  modifiers: string[];
}

/** Everything that a play needs, loaded once so that a retry is instant. */
export interface Stage {
  song: Song;
  chart: Chart;
  beats: Timeline;
  tracks: AudioBuffer[];
  pictures: Map<string, ImageBitmap>;
}

/** A finished play, which can be judged again. */
export interface Take {
  options: PlayOptions;
  inputs: readonly Input[];
}

/** A song's charts with their indexes: by lane count, and then from the easiest. */
export const chartsInOrder = ({ charts }: Entry) =>
  [...charts.entries()].sort(
    ([, a], [, b]) => (a.lanes ?? 0) - (b.lanes ?? 0) || (a.level ?? 0) - (b.level ?? 0),
  );

export function defaultChoice(entry: Entry): Choice {
  const [chart = 0, first] = chartsInOrder(entry)[0] ?? [];
  const { field = "grid", ruleset = "open-rhythm" } = first ?? {};
  return { entry, chart, field, ruleset, modifiers: entry.suggested ?? [] };
}

export function chosenChart(song: Song, choice: Choice): Chart {
  const chart = song.charts[choice.chart] as Chart;
  return choice.field === "grid" ? toGrid(chart).chart : chart;
}
