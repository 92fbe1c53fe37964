import type { Chart, LaneChart, Timing } from "@rhythmkit/chart";
import {
  GENERATED_DIFFICULTIES,
  generateCharts,
  type Onset,
  toGrid,
  toLanes,
} from "@rhythmkit/charting";
import { type State, withSong } from "./state.ts";

/** A number of lanes, or the grid. */
export type Layout = number | "grid";

export const layoutOf = (chart: Chart): Layout => (chart.field === "grid" ? "grid" : chart.lanes);

export function emptyChart(name: string, layout: Layout, timing?: Timing): Chart {
  const base = { name, authors: [], notes: [], ...(timing && { timing }) };
  return layout === "grid"
    ? { ...base, field: "grid" }
    : { ...base, field: "lanes", lanes: layout };
}

/** The first of these names that no chart of this layout has, or else the last with a number. */
function freeName(charts: Chart[], layout: Layout, ...wanted: string[]): string {
  const rivals = charts.filter((chart) => layoutOf(chart) === layout);
  const isFree = (name: string) => !rivals.some((chart) => chart.name === name);
  const numbered = rivals.map((_, index) => `${wanted.at(-1)} ${index + 2}`);
  return [...wanted, ...numbered].find(isFree) as string;
}

function append(state: State, chart: Chart): State {
  const { charts } = state.song;
  return withSong(state, { charts: [...charts, chart] }, charts.length);
}

/** Adds an empty chart with the layout, timing and music of the one that is shown. */
export function addChart(state: State): State {
  const { song, chart } = state;
  const name = freeName(song.charts, layoutOf(chart), ...GENERATED_DIFFICULTIES, "Edit");
  const empty = emptyChart(name, layoutOf(chart), chart.timing);
  const { opponent, opponentLanes } = chart as LaneChart;
  const sides = opponent && { opponent: [], ...(opponentLanes && { opponentLanes }) };
  return append(state, { ...empty, ...sides, ...(chart.audio && { audio: chart.audio }) });
}

export function copyChart(state: State): State {
  const { song, chart } = state;
  return append(state, {
    ...chart,
    name: freeName(song.charts, layoutOf(chart), `${chart.name} copy`),
  });
}

/** The last chart stays, since there has to be one to show. */
export function removeChart(state: State): State {
  const charts = state.song.charts.toSpliced(state.chartIndex, 1);
  return charts.length > 0 ? withSong(state, { charts }) : state;
}

export function replaceChart(state: State, chart: Chart): State {
  return withSong(state, { charts: state.song.charts.with(state.chartIndex, chart) });
}

export function changeLayout(state: State, layout: Layout): State {
  const { chart } =
    layout === "grid" ? toGrid(state.chart) : toLanes(state.chart, { lanes: layout });
  return replaceChart(state, chart);
}

/** Adds charts made from the music's onsets. They take the place of the shown chart if it is empty. */
export function generate(
  state: State,
  music: { onsets: Onset[]; length: number },
  options: { difficulties?: string[]; seed: string },
): State {
  const { chart, timing, song } = state;
  const layout =
    chart.field === "grid" ? { field: chart.field } : { field: chart.field, lanes: chart.lanes };
  const made = generateCharts({ ...music, timing }, { ...layout, ...options });
  const isEmpty = chart.notes.length === 0 && !(chart.field === "lanes" && chart.opponent?.length);
  const charts = isEmpty ? song.charts.toSpliced(state.chartIndex, 1) : [...song.charts];
  const shown = charts.length + Math.floor(made.length / 2);
  for (const each of made) {
    const name = freeName(charts, layoutOf(each), each.name);
    // A level is on one game's scale, so it is left for the export to work out.
    const { level: _, ...unrated } = each;
    const kept = song.source ? each : unrated;
    charts.push({ ...kept, name, ...(chart.audio && { audio: chart.audio }) });
  }
  return withSong(state, { charts }, shown);
}
