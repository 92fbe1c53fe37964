import {
  createTiming,
  DEFAULT_BPM,
  type LaneChart,
  type Song,
  type Timing,
} from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import { type Layout, layOut, type Target } from "./layout.ts";
import { chartExtra, rememberedTiming } from "./remembered.ts";

export const hasOwnTiming = (chart: LaneChart) => chartExtra(chart).ownTiming === true;

/** Charts that share a timing, or have none, are laid out together. In an `.sm`, all of them are. */
export function layOutCharts(charts: LaneChart[], target: Target, losses: Diagnostics) {
  const shared = target.format === "sm" ? chooseSmTiming(charts, losses) : undefined;
  const groups = new Map<Timing | undefined, LaneChart[]>();
  for (const chart of charts) {
    const timing = shared ?? chart.timing;
    const group = groups.get(timing) ?? [];
    groups.set(timing, group);
    group.push(chart);
  }
  const layouts = new Map<LaneChart, Layout>();
  for (const [timing, group] of groups) {
    const layout = layOut(group, timing, target, losses);
    for (const chart of group) layouts.set(chart, layout);
  }
  return layouts;
}

/** The timing that the most charts keep time by. */
function chooseSmTiming(charts: LaneChart[], losses: Diagnostics): Timing | undefined {
  const timings = charts.flatMap(({ timing }) => timing ?? []);
  const flows = new Map<Timing, string>();
  for (const timing of new Set(timings)) {
    const { start, tempos, stops, delays, warps, fakes } = timing;
    flows.set(timing, JSON.stringify([start, tempos, stops, delays, warps]));
    const message = ".sm has no fake segments, so the notes in them were written as fakes";
    losses.add("fake-segments-dropped", message, undefined, fakes.length);
  }
  const votes = new Map<string | undefined, number>();
  let best: { timing?: Timing; count: number } = { count: 0 };
  for (const timing of timings) {
    const count = (votes.get(flows.get(timing)) ?? 0) + 1;
    votes.set(flows.get(timing), count);
    if (count > best.count) best = { timing, count };
  }
  const message = ".sm has one timing for all charts (notes keep their times)";
  losses.add("split-timing-dropped", message, undefined, timings.length - best.count);
  return best.timing;
}

/** The header takes the timing of a chart that has none of its own, or else the remembered one. */
export function chooseSongLayout(
  song: Song,
  layouts: Map<LaneChart, Layout>,
  target: Target,
  losses: Diagnostics,
): Layout {
  const all = [...layouts];
  const follower = all.find(([chart]) => target.format === "sm" || !hasOwnTiming(chart));
  if (follower) return follower[1];
  const timing = rememberedTiming(song);
  if (all[0]) return timing ? layOut([], timing, target, losses) : all[0][1];

  // Without charts, `bpm` is all that the model says about timing, and an edit to it wins.
  const bpm = song.bpm > 0 && song.bpm < Infinity ? song.bpm : DEFAULT_BPM;
  const isCurrent =
    timing?.tempos.some((t) => t.bpm <= bpm) && timing.tempos.some((t) => t.bpm >= bpm);
  const chosen = isCurrent ? timing : createTiming(bpm, { start: timing?.start ?? 0 });
  return layOut([], chosen, target, losses);
}
