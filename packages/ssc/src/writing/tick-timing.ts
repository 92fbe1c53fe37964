import { createTimeline, createTiming, type Timing } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import type { SimfileFormat } from "../document.ts";
import {
  byBeat,
  FASTEST_BPM,
  onTicks,
  snapBeat,
  spansOnTicks,
  TICKS_PER_BEAT,
  toBeat,
  toTick,
} from "../ticks.ts";
import { scrollsOnTicks } from "./scrolls.ts";

/** How far a note may be from its tick, in seconds. It leaves room for rounding within 1 ms. */
export const TOLERANCE = 0.0009;
/** A day of music at 270 BPM. A timing that needs more measures than this is not used. */
export const MAX_BEATS = 400_000;

/** A timing that a simfile can state: on ticks, and starting no later than the first note. */
export interface TickTiming {
  timing: Timing;
  /** The beats that were put in front. */
  shift: number;
  /** How many ticks got one scroll ratio for several. */
  evenedTicks: number;
}

export const TIMING_KEYS = [
  "tempos",
  "stops",
  "delays",
  "warps",
  "fakes",
  "meters",
  "scrolls",
  "speeds",
] as const;

/** Fits any timing to the format. Times on ticks stay as they were, and the input is not changed. */
export function fitToTicks(source: Timing, earliest: number, format: SimfileFormat): TickTiming {
  checkTiming(source);
  const timeline = createTimeline(source);
  let lead =
    earliest < timeline.timeAt(0) - TOLERANCE ? Math.max(-timeline.beatAt(earliest), 1) : 0;
  for (const name of TIMING_KEYS) {
    for (const { beat } of source[name]) if (beat < 0) lead = Math.max(lead, 1 - beat);
  }
  const shift = Math.ceil(lead / 4) * 4;
  const move = <Entry extends { beat: number }>(entries: Entry[]) =>
    entries.map((entry) => ({ ...entry, beat: entry.beat + shift }));

  const { scrolls, evenedTicks } = scrollsOnTicks(move(source.scrolls));
  const timing: Timing = {
    start: shift > 0 ? timeline.timeAt(-shift) : source.start,
    tempos: temposOnTicks(move(source.tempos)),
    stops: sumPauses(move(source.stops)),
    delays: sumPauses(move(source.delays)),
    warps: spansOnTicks(move(source.warps)),
    fakes: spansOnTicks(move(source.fakes)),
    meters: onTicks(move(source.meters)),
    scrolls,
    speeds: onTicks(move(source.speeds)),
  };
  if (format === "sm") {
    timing.tempos = timing.tempos.map(({ beat, bpm }) => ({
      beat,
      bpm: Math.min(bpm, FASTEST_BPM),
    }));
    timing.warps = mergeWarps(timing.warps);
    timing.fakes = [];
  }
  return { timing, shift, evenedTicks };
}

function checkTiming(timing: Timing): void {
  if (!Number.isFinite(timing.start))
    throw unexpected("a finite time", timing.start, "timing.start");
  for (const name of TIMING_KEYS) {
    timing[name].forEach((entry, i) => {
      for (const [key, value] of Object.entries(entry)) {
        if (typeof value !== "number") continue;
        const isSigned = key === "beat" || key === "ratio";
        if (Number.isFinite(value) && (isSigned || value >= 0)) continue;
        const expected = isSigned ? "a finite number" : "a finite number of 0 or more";
        throw unexpected(expected, value, `timing.${name}[${i}].${key}`);
      }
    });
  }
}

/** A tick with a change of tempo inside it gets the average, so that later ticks do not move. */
function temposOnTicks(tempos: Timing["tempos"]): Timing["tempos"] {
  const sorted = tempos.toSorted(byBeat).map(({ beat, bpm }, i) => ({ beat: i ? beat : 0, bpm }));
  const timeline = createTimeline(createTiming(1, { tempos: sorted }));
  return onTicks(
    sorted.flatMap((tempo) => {
      if (Math.abs(snapBeat(tempo.beat) - tempo.beat) < 1e-6) return [tempo];
      const tick = Math.floor(tempo.beat * TICKS_PER_BEAT);
      const [from, to] = [toBeat(tick), toBeat(tick + 1)];
      const bpm = 60 / TICKS_PER_BEAT / (timeline.timeAt(to) - timeline.timeAt(from));
      const after = { beat: to, bpm: tempo.bpm };
      return bpm > 0 && bpm < Infinity ? [{ beat: from, bpm }, after] : [after];
    }),
  );
}

/** Puts pauses on ticks, adding up those that share one. */
export function sumPauses(pauses: Timing["stops"]): Timing["stops"] {
  const totals = new Map<number, number>();
  for (const { beat, seconds } of pauses) {
    if (seconds > 0) totals.set(snapBeat(beat), (totals.get(snapBeat(beat)) ?? 0) + seconds);
  }
  return Array.from(totals, ([beat, seconds]) => ({ beat, seconds })).sort(byBeat);
}

/** Joins warps that overlap or touch. They must be sorted and on ticks. */
export function mergeWarps(warps: Timing["warps"]): Timing["warps"] {
  const merged: Timing["warps"] = [];
  for (const { beat, beats } of warps) {
    const last = merged.at(-1);
    if (!last || toTick(beat) > toTick(last.beat + last.beats)) merged.push({ beat, beats });
    else last.beats = Math.max(last.beats, snapBeat(beat + beats - last.beat));
  }
  return merged;
}
