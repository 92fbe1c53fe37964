import type { Chart, Field, Song } from "@rhythmkit/chart";
import { toGrid } from "@rhythmkit/charting";
import { listRulesets, type RulesetInfo } from "@rhythmkit/judge-core";
import type { Entry } from "../library/entry.ts";

/** A chart of the library, and how to play it. */
export interface Choice {
  entry: Entry;
  /** Indexes `entry.charts`. */
  chart: number;
  field: Field;
  ruleset: string;
  modifiers: string[];
  /** For rulesets that have rates. */
  rate?: number;
}

export const RULESETS = listRulesets();

export const rulesetOf = (name: string) =>
  (RULESETS.find((each) => each.name === name) ?? RULESETS[0]) as RulesetInfo;

/** The charts to list, with their indexes: by lane count, then from the easiest, and empty ones last. */
export const chartsInOrder = ({ charts }: Entry) =>
  [...charts.entries()]
    .filter(([, { lights }]) => !lights)
    .sort(
      ([, a], [, b]) =>
        Number(a.notes === 0) - Number(b.notes === 0) ||
        (a.lanes ?? 0) - (b.lanes ?? 0) ||
        (a.level ?? 0) - (b.level ?? 0),
    );

export function defaultChoice(entry: Entry): Choice {
  const [chart = 0, first] = chartsInOrder(entry)[0] ?? [];
  const { name, field } = rulesetOf(first?.ruleset ?? "");
  return { entry, chart, field, ruleset: name, modifiers: entry.suggested ?? [] };
}

export function chosenChart(song: Song, choice: Choice): Chart {
  const chart = song.charts[choice.chart] as Chart;
  return choice.field === "grid" ? toGrid(chart).chart : chart;
}
