import type { Chart, LaneChart } from "@rhythmkit/chart";
import { groupBy } from "@rhythmkit/chart/format";
import type { Difficulty } from "../difficulty.ts";
import { difficultyByName, statedDifficulty } from "../writing/identity.ts";
import { chartExtra } from "../writing/remembered.ts";

/** The game's five slots, each with the level that In The Groove usually has there. */
const SLOTS: [Difficulty, number][] = [
  ["Beginner", 1],
  ["Easy", 3.5],
  ["Medium", 6],
  ["Hard", 8.5],
  ["Challenge", 11],
];
/** Any slot is better than being listed among the edits. */
const EDIT_COST = 1000;

interface Rated {
  chart: LaneChart;
  rating: number;
}

/**
 * Gives a slot to each chart whose name tells none: as near its rating as the others allow, and a
 * harder chart never below an easier one. Those left over are edits.
 */
export function withSlots(charts: LaneChart[], rate: (chart: Chart) => number): LaneChart[] {
  const chosen = new Map<LaneChart, Difficulty>();
  const playable = charts.filter(({ lights }) => !lights);
  for (const group of groupBy(playable, ({ lanes }) => lanes).values()) {
    const slotOf = (chart: LaneChart) => statedDifficulty(chart) ?? difficultyByName(chart.name);
    if (group.every(slotOf)) continue;
    const rated = group.map((chart) => ({ chart, rating: rate(chart) }));
    const taken = SLOTS.map(([name]) => rated.find(({ chart }) => slotOf(chart) === name)?.rating);
    const open = rated.filter(({ chart }) => !slotOf(chart)).sort((a, b) => a.rating - b.rating);
    const slots = assign(open, taken);
    for (const { chart } of open) chosen.set(chart, SLOTS[slots.indexOf(chart)]?.[0] ?? "Edit");
  }
  return charts.map((chart) => {
    const difficulty = chosen.get(chart);
    if (!difficulty) return chart;
    return { ...chart, extra: { ...chart.extra, ssc: { ...chartExtra(chart), difficulty } } };
  });
}

/**
 * The chart for each slot, from charts in rising order.
 * @param taken The rating of the chart that already has each slot, if one does.
 */
function assign(open: Rated[], taken: (number | undefined)[]): (LaneChart | undefined)[] {
  const fits = (rating: number, slot: number) =>
    taken.every(
      (other, i) =>
        other === undefined || (i < slot ? other <= rating : i > slot && other >= rating),
    );
  // `plans[n]` is the cheapest way to put the charts so far into the first `n` slots.
  let plans = [{ cost: 0, slots: [] as (LaneChart | undefined)[] }];
  for (let slot = 0; slot < SLOTS.length; slot++) plans.push({ cost: 0, slots: [] });
  for (const { chart, rating } of open) {
    const next = plans.map(({ cost, slots }) => ({ cost: cost + EDIT_COST, slots }));
    SLOTS.forEach(([, usual], slot) => {
      const before = plans[slot];
      if (!before || !fits(rating, slot)) return;
      const cost = before.cost + Math.min(Math.abs(rating - usual), EDIT_COST / 2);
      const slots = [...before.slots];
      slots[slot] = chart;
      for (let n = slot + 1; n < next.length; n++) {
        if (cost < (next[n]?.cost ?? 0)) next[n] = { cost, slots };
      }
    });
    plans = next;
  }
  return plans.at(-1)?.slots ?? [];
}
