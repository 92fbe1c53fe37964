import type { Timing } from "@rhythmkit/chart";
import { retime } from "@rhythmkit/chart/edit";
import { tidy } from "@rhythmkit/chart/format";
import { type State, withSong } from "./state.ts";

/** The lists of a timing. */
export type ChangeKind = Exclude<keyof Timing, "start">;
export type Change = Timing[ChangeKind][number];

export interface RetimeOptions {
  keep: "keep-beats" | "keep-times";
  /** Leaves alone the other charts that have the same timing. */
  alone?: boolean;
}

/** Gives the chart a timing, and with it the charts that shared its old one. */
export function setTiming(state: State, timing: Timing, { keep, alone }: RetimeOptions): State {
  const old = JSON.stringify(state.timing);
  if (JSON.stringify(timing) === old) return state;
  const charts = state.song.charts.map((chart) => {
    const own = chart.timing ?? state.guide;
    const follows = chart === state.chart || (!alone && JSON.stringify(own) === old);
    return follows ? retime({ ...chart, timing: own }, timing, keep) : chart;
  });
  return withSong(state, { charts, bpm: alone ? state.song.bpm : mainTempo(state, timing) });
}

/** The song's stated tempo follows the tempo that it stood for. */
function mainTempo({ song, timing: old }: State, timing: Timing): number {
  const tempos = ({ tempos }: Timing) => tempos.map(({ bpm }) => bpm);
  const [before, after] = [tempos(old), tempos(timing)];
  if (after.includes(song.bpm) || String(before) === String(after)) return song.bpm;
  return after[before.indexOf(song.bpm)] ?? after[0] ?? song.bpm;
}

export function withFirstTempo(timing: Timing, bpm: number): Timing {
  const beat = timing.tempos[0]?.beat ?? 0;
  return { ...timing, tempos: timing.tempos.with(0, { beat, bpm }) };
}

/** Counts the same music in beats that are `factor` times as many. Every change keeps its time. */
export function scaleBeats(timing: Timing, factor: number): Timing {
  const scale = <Item extends Change>(item: Item): Item => ({
    ...item,
    beat: item.beat * factor,
    ...("bpm" in item && { bpm: tidy(item.bpm * factor) }),
    ...("beats" in item && { beats: item.beats * factor }),
    ...("unit" in item && item.unit === "beats" && { ramp: item.ramp * factor }),
  });
  const { start, ...lists } = timing;
  const scaled = Object.entries<Change[]>(lists).map(([kind, list]) => [kind, list.map(scale)]);
  return { start, ...Object.fromEntries(scaled) };
}

/** Takes `old` out of a list and puts `added` in, in place of any other on its beat. */
export function withChange(
  timing: Timing,
  kind: ChangeKind,
  old: Change | undefined,
  added: Change | undefined,
): Timing {
  const kept = (timing[kind] as Change[]).filter(
    (change) => change !== old && !(added && Math.abs(change.beat - added.beat) < 1e-6),
  );
  const list = added ? [...kept, added].sort((a, b) => a.beat - b.beat) : kept;
  return { ...timing, [kind]: list };
}

const FEWEST_TAPS = 4;
const LONGEST_TAP_GAP = 2;

/** The taps so far, with one more. After a pause they start afresh. */
export function addTap(taps: readonly number[], time: number): number[] {
  const gap = time - (taps.at(-1) ?? -Infinity);
  return gap > 0 && gap < LONGEST_TAP_GAP ? [...taps, time] : [time];
}

/** The tempo of the line that fits the taps best. */
export function tappedTempo(taps: readonly number[]): number | undefined {
  const count = taps.length;
  if (count < FEWEST_TAPS) return undefined;
  const rise = taps.reduce((sum, time, index) => sum + (index - (count - 1) / 2) * time, 0);
  return (60 * count * (count * count - 1)) / 12 / rise;
}
