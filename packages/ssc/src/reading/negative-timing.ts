import type { Timing } from "@rhythmkit/chart";
import { byBeat, FASTEST_BPM } from "../ticks.ts";

type Flow = Pick<Timing, "start" | "tempos" | "stops" | "warps">;

/** The length of a warp that is never paid off. */
const ENDLESS_BEATS = 99_999_999;

const isPlayable = (bpm: number) => bpm > 0 && bpm <= FASTEST_BPM;

/**
 * Turns an `.sm`'s negative tempos and stops into warps. They run up a debt of seconds, and the
 * beats until it is paid are skipped. Beats are not yet rounded to ticks, in or out.
 */
export function resolveNegatives({ start, tempos, stops }: Omit<Flow, "warps">): Flow {
  const flow: Flow = { start, tempos: [], stops: [], warps: [] };
  const sorted = tempos.toSorted(byBeat);
  let bpm = (sorted.findLast(({ beat }) => beat <= 0) ?? sorted[0])?.bpm ?? 60;
  if (isPlayable(bpm)) flow.tempos.push({ beat: 0, bpm });

  let position = 0;
  let warpStart: number | undefined;
  let debt = 0;

  const endWarp = (from: number, to: number) => {
    flow.warps.push({ beat: from, beats: to - from });
    if (isPlayable(bpm) && bpm !== flow.tempos.at(-1)?.bpm) flow.tempos.push({ beat: from, bpm });
    warpStart = undefined;
    debt = 0;
  };
  const runTo = (beat: number) => {
    if (warpStart !== undefined && bpm <= FASTEST_BPM) {
      const paidAt = position + (debt * bpm) / 60;
      if (bpm > 0 && paidAt < beat) endWarp(warpStart, paidAt);
      else debt -= ((beat - position) * 60) / bpm;
    }
    position = beat;
  };

  // The sort is stable, which puts a tempo before a stop on the same beat.
  for (const change of [...sorted.filter(({ beat }) => beat > 0), ...stops].sort(byBeat)) {
    const { beat } = change;
    runTo(beat);
    if ("bpm" in change) {
      bpm = change.bpm;
      if (!isPlayable(bpm)) warpStart ??= beat;
      else if (warpStart === undefined) flow.tempos.push(change);
    } else if (beat < 0) {
      flow.start += change.seconds;
    } else if (change.seconds < 0 || change.seconds <= debt) {
      warpStart ??= beat;
      debt -= change.seconds;
    } else {
      flow.stops.push({ beat, seconds: change.seconds - debt });
      if (warpStart === undefined) continue;
      endWarp(warpStart, beat);
      if (!isPlayable(bpm)) warpStart = beat;
    }
  }
  runTo(ENDLESS_BEATS);
  if (warpStart !== undefined) endWarp(warpStart, ENDLESS_BEATS);
  return flow;
}
