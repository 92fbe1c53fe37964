import { createTimeline, type Limits, lastIndexAtMost, type Timing } from "@rhythmkit/chart";
import { clamp, type Diagnostics } from "@rhythmkit/chart/format";
import { FASTEST_BPM, SLOWEST_BPM } from "../document.ts";
import { toMs } from "./notes.ts";
import { planSections, type SectionPlan } from "./plan-sections.ts";

/** A tempo and time signature from `t` milliseconds on. */
export interface WrittenChange {
  t: number;
  bpm: number;
  n: number;
  d: number;
}

/** Two bars at 30 BPM, so that the last section planned is a whole one. */
const TAIL_SECONDS = 16;

/**
 * V-Slice counts beats from the audio's start, and never pauses. A timing that does otherwise is cut
 * up as for a section chart, which keeps the characters on the beat. `cost` is the work that took.
 */
export function writeTimeChanges(timing: Timing, limits: Limits, losses: Diagnostics) {
  const { timeAt, beatAt, bpmAt } = createTimeline(timing);
  const { tempos, meters, stops, delays, warps } = timing;
  const pauses = [...stops, ...delays, ...warps.map(({ beat, beats }) => ({ beat: beat + beats }))];
  const all = [{ beat: 0 }, ...tempos, ...meters, ...pauses].map(({ beat }) => beat);
  const beats = all.filter((beat) => timeAt(beat) <= limits.seconds).sort((a, b) => a - b);
  const message = "Changes of tempo past the time limit were dropped";
  losses.add("late-changes-dropped", message, undefined, all.length - beats.length);

  const isPlain =
    timing.start === 0 &&
    pauses.length === 0 &&
    tempos.every(({ bpm }) => bpm >= SLOWEST_BPM && bpm <= FASTEST_BPM);
  const end = clamp(timeAt((beats.at(-1) ?? 0) + 1), 0, limits.seconds) + TAIL_SECONDS;
  const runs = isPlain
    ? beats.filter((beat) => beat >= 0).map((beat) => ({ start: timeAt(beat), bpm: bpmAt(beat) }))
    : openingAt(bpmAt(beatAt(0)), planSections(timing, end, losses));

  const changes: WrittenChange[] = [];
  for (const { start, bpm } of runs) {
    const meter = meters[lastIndexAtMost(meters, beatAt(start + 0.001), ({ beat }) => beat)];
    const change = { t: toMs(start), bpm, n: meter?.numerator ?? 4, d: meter?.denominator ?? 4 };
    const last = changes.at(-1);
    const repeats = last?.bpm === bpm && last.n === change.n && last.d === change.d;
    if (!repeats && start <= limits.seconds) changes.push(change);
  }
  return { changes, cost: runs.length };
}

/**
 * The game shows the first tempo as the song's, and counts in by it. So a first section that was
 * fitted to an offset starts at the real tempo, and makes up the difference in its second part.
 */
function openingAt(bpm: number, plans: SectionPlan[]): Pick<SectionPlan, "start" | "bpm">[] {
  const [first, ...rest] = plans;
  if (!first || first.bpm === bpm || bpm < SLOWEST_BPM || bpm > FASTEST_BPM) return plans;
  const split = (first.end * Math.min(first.bpm / bpm, 1)) / 2;
  const fitted = (first.end * first.bpm - split * bpm) / (first.end - split);
  const second = {
    start: split,
    bpm: clamp(Number(fitted.toPrecision(12)), SLOWEST_BPM, FASTEST_BPM),
  };
  return [{ start: 0, bpm }, second, ...rest];
}
