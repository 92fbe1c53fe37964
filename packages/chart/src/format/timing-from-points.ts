import { unexpected } from "../error.ts";
import { DEFAULT_LIMITS, type Limits } from "../limits.ts";
import type { Timing } from "../model.ts";
import { lastIndexAtMost } from "../search.ts";
import { DEFAULT_BPM, sortByTime } from "../song.ts";
import { createTiming } from "../timeline.ts";
import { tidy } from "./numbers.ts";

/** A tempo that starts at a time, and restarts the beat grid there. */
export interface TempoPoint {
  time: number;
  bpm: number;
  /** Beats in a bar. */
  meter: number;
}

/** From this time on, the field scrolls at `ratio` times the speed that the tempo gives. */
export interface ScrollPoint {
  time: number;
  ratio: number;
}

/** Timing as osu! and Quaver keep it, by time and not by beat. Each list is in time order. */
export interface TimingPoints {
  tempos: TempoPoint[];
  scrolls: ScrollPoint[];
}

/** A steady run of the beat grid. `boost` makes up for a tempo that is not the file's. */
interface Run {
  time: number;
  /** The time of the tempo point that it begins at, if it does. */
  stated?: number;
  beat: number;
  bpm: number;
  boost: number;
}

/** A faster tempo is a scroll effect, and would give a chart millions of beats. */
const FASTEST_BPM = 10_000;
/** Seconds by which the grid may miss a tempo point before a beat is stretched to meet it. */
const MOST_DRIFT = 0.0003;
/** A stretch of fewer seconds cannot be seen, so the scroll ratio is not corrected for it. */
const UNSEEN_STRETCH = 0.002;
/** Half a millisecond, and room for the last bits. */
const ROUNDING = 0.000501;
/** Times that were cut down to whole milliseconds lead by half of one, and by more if cut twice. */
const LEADS = [0, 0.0005, 0.00025, 0.00075, 0.001, -0.00025, -0.0005];
export const MOST_LEAD = 0.001;
const NOTES_SAMPLED = 200;
const TICKS_PER_BEAT = 48;

const timeOf = ({ time }: { time: number }) => time;

/** A point that stretches a beat gives the model two tempos and two scroll ratios. */
const FIELDS_TO_A_POINT = 4;

/** Refuses more timing points than the `fields` limit has room for, with a `ChartError`. */
export function checkPointCount(count: number, limits: Limits, where: string): void {
  const most = Math.floor((limits.fields ?? DEFAULT_LIMITS.fields) / FIELDS_TO_A_POINT);
  if (count > most)
    throw unexpected(`at most ${most} timing points`, count, where, "limit-exceeded");
}

/**
 * Puts points on one beat grid. The beat before each tempo point is stretched so that the point
 * lands on a whole beat, and the scroll ratio makes up for it. `notes` only tell whether the file's
 * times were truncated, in which case the grid starts early, by half a millisecond as a rule.
 */
export function timingFromPoints(
  { tempos, scrolls }: TimingPoints,
  notes: readonly { time: number }[] = [],
): Timing {
  const [first] = tempos;
  if (!first)
    return timingFromPoints({ tempos: [{ time: 0, bpm: DEFAULT_BPM, meter: 4 }], scrolls });
  const { runs, meters } = layRuns(tempos);
  const changes = runs.filter(({ bpm }, index) => bpm !== runs[index - 1]?.bpm);
  return createTiming(first.bpm, {
    start: tidy(first.time - leadOf(tempos, notes)),
    tempos: changes.map(({ beat, bpm }) => ({ beat, bpm })),
    meters,
    scrolls: scrollsOn(runs, scrolls),
  });
}

function layRuns(points: TempoPoint[]): { runs: Run[]; meters: Timing["meters"] } {
  const runs: Run[] = [];
  const meters: Timing["meters"] = [];
  let time = points[0]?.time ?? 0;
  let beat = 0;
  let bpm = DEFAULT_BPM;
  points.forEach((point, index) => {
    if (point.meter !== (meters.at(-1)?.numerator ?? 4)) {
      meters.push({ beat, numerator: point.meter, denominator: 4 });
    }
    if (point.bpm <= FASTEST_BPM) bpm = point.bpm;
    const steady = { time, stated: point.time, beat, bpm, boost: point.bpm / bpm };
    const next = points[index + 1];
    if (!next) {
      runs.push(steady);
      return;
    }
    if (next.time <= time) return;

    const beatLength = 60 / bpm;
    const beats = Math.max(Math.round((next.time - time) / beatLength), 1);
    const miss = Math.abs(next.time - time - beats * beatLength);
    const lastBeatTime = time + (beats - 1) * beatLength;
    const isStretched = miss > MOST_DRIFT;
    if (beats > 1 || !isStretched) runs.push(steady);
    if (isStretched) {
      const stretched = 60 / (next.time - lastBeatTime);
      const boost = miss < UNSEEN_STRETCH ? steady.boost : point.bpm / stretched;
      runs.push({ time: lastBeatTime, beat: beat + beats - 1, bpm: stretched, boost });
    }
    time = isStretched ? next.time : lastBeatTime + beatLength;
    beat += beats;
  });
  return { runs, meters };
}

function scrollsOn(runs: Run[], points: ScrollPoint[]): Timing["scrolls"] {
  const scrolls: Timing["scrolls"] = [];
  // A ratio that was set with a new tempo follows it, where the grid has drifted off its time.
  const changes = runs.filter((run, index) => run.bpm !== runs[index - 1]?.bpm);
  const drifted = new Map(changes.map(({ stated, time }) => [stated, time]));
  let latest = -Infinity;
  const snapped = points.map(({ time, ratio }) => {
    latest = Math.max(drifted.get(time) ?? time, latest);
    return { time: latest, ratio };
  });
  let run = runs[0] as Run;
  let stated = 1;
  const steps = sortByTime<Run | ScrollPoint>([...runs, ...snapped]);
  steps.forEach((step, index) => {
    if ("ratio" in step) stated = step.ratio;
    else run = step;
    const ratio = run.boost * stated;
    if (steps[index + 1]?.time === step.time || ratio === (scrolls.at(-1)?.ratio ?? 1)) return;
    scrolls.push({ beat: tidy(run.beat + ((step.time - run.time) * run.bpm) / 60), ratio });
  });
  return scrolls;
}

/** How far ahead of their beats the notes are, in the smallest step that fits them best. */
function leadOf(tempos: TempoPoint[], notes: readonly { time: number }[]): number {
  const misses: number[] = [];
  for (let index = 0; index < notes.length; index += Math.ceil(notes.length / NOTES_SAMPLED)) {
    const { time } = notes[index] as { time: number };
    const at = Math.max(lastIndexAtMost(tempos, time + MOST_LEAD, timeOf), 0);
    const point = tempos[at] as TempoPoint;
    const tick = 60 / point.bpm / TICKS_PER_BEAT;
    const ticks = (time - point.time) / tick;
    misses.push((ticks - Math.round(ticks)) * tick);
  }
  const onBeats = misses.filter((miss) => Math.abs(miss) <= 2 * MOST_LEAD);
  const cost = (lead: number) =>
    onBeats.reduce((sum, miss) => sum + Math.max(Math.abs(miss + lead) - ROUNDING, 0) ** 2, 0);
  return LEADS.reduce((best, lead) => (cost(lead) < cost(best) ? lead : best));
}

/** The tempo that lasts longest, counting the first from 0 and the last up to `end`. */
export function mainTempo(tempos: readonly TempoPoint[], end: number): number {
  const lengths = new Map<number, number>();
  tempos.forEach(({ time, bpm }, index) => {
    const until = Math.min(tempos[index + 1]?.time ?? end, end);
    lengths.set(bpm, (lengths.get(bpm) ?? 0) + Math.max(until - (index === 0 ? 0 : time), 0));
  });
  const [longest] = [...lengths].sort((a, b) => b[1] - a[1]);
  return longest?.[0] ?? DEFAULT_BPM;
}
