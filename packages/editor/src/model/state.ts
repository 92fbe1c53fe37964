import {
  type Chart,
  createTimeline,
  type GridNote,
  isPlayable,
  type LaneNote,
  type Song,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";
import type { Side } from "@rhythmkit/chart/edit";
import { clamp } from "@rhythmkit/chart/format";
import { fitTiming } from "@rhythmkit/charting";

export type Note = GridNote | LaneNote;

/** All that one step of undo brings back. An edit is a function from one of these to the next. */
export interface State {
  song: Song;
  chartIndex: number;
  chart: Chart;
  selection: ReadonlySet<Note>;
  /** The beat grid of charts that have no timing. It stays out of the song until it is edited. */
  guide: Timing;
  timing: Timing;
  beats: Timeline;
}

export const SIDES: readonly Side[] = ["notes", "opponent"];

export const notesOf = (chart: Chart, side: Side): Note[] =>
  side === "notes" ? chart.notes : (chart.field === "lanes" && chart.opponent) || [];

export const allNotes = (chart: Chart) =>
  notesOf(chart, "notes").concat(notesOf(chart, "opponent"));

/** The state in which a song, which must have a chart, is opened. */
export function stateOf(song: Song, chartIndex = song.charts.findIndex(isPlayable)): State {
  return showing(song, chartIndex, guideFor(song));
}

function guideFor({ charts, bpm }: Song): Timing {
  const stated = charts.find(({ timing }) => timing)?.timing;
  if (stated) return stated;
  const times = charts.flatMap(({ notes }) => notes.map(({ time }) => time));
  return fitTiming(times, { bpm: bpm > 0 ? bpm : undefined });
}

function showing(song: Song, wanted: number, guide: Timing): State {
  const chartIndex = clamp(wanted, 0, song.charts.length - 1);
  const chart = song.charts[chartIndex] as Chart;
  const timing = chart.timing ?? guide;
  const beats = createTimeline(timing);
  return { song, chartIndex, chart, selection: new Set(), guide, timing, beats };
}

/** Changes fields of the song. The selection lasts as long as the chart that is shown. */
export function withSong(state: State, fields: Partial<Song>, index = state.chartIndex): State {
  const next = showing({ ...state.song, ...fields }, index, state.guide);
  const isSame = (side: Side) => Reflect.get(next.chart, side) === Reflect.get(state.chart, side);
  return SIDES.every(isSame) ? { ...next, selection: state.selection } : next;
}

export function withChart(state: State, chart: Chart, selected: Iterable<Note> = []): State {
  const charts = state.song.charts.with(state.chartIndex, chart);
  return { ...state, song: { ...state.song, charts }, chart, selection: new Set(selected) };
}

export function showChart(state: State, index: number): State {
  return showing(state.song, index, state.guide);
}
