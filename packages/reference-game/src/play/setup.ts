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

export function defaultChoice(entry: Entry): Choice {
  const { field = "grid", ruleset = "open-rhythm" } = entry.charts[0] ?? {};
  return { entry, chart: 0, field, ruleset, modifiers: entry.suggested ?? [] };
}

export function chosenChart(song: Song, choice: Choice): Chart {
  const chart = song.charts[choice.chart] as Chart;
  return choice.field === "grid" ? toGrid(chart).chart : chart;
}
