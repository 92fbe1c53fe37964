import {
  createTimeline,
  createTiming,
  DEFAULT_LIMITS,
  type Limits,
  type Timing,
} from "@rhythmkit/chart";
import { clamp, type Diagnostics, isJsonObject, tidy } from "@rhythmkit/chart/format";

/** A tempo that holds from a time on. */
export interface TempoPoint {
  ms: number;
  bpm: number;
}

/** Beyond any real map, and small enough that beats stay exact. */
const FASTEST_BPM = 1e6;
const SLOWEST_BPM = 1e-3;

/** The timing that a list of tempos gives, with beat 0 at the first. They never move notes. */
export function readTiming(
  entries: unknown[],
  keys: Record<keyof TempoPoint, string>,
  limits: Limits,
  warnings: Diagnostics,
): Timing | undefined {
  const bpmByTime = new Map<number, number>();
  for (const entry of entries) {
    const { [keys.ms]: ms, [keys.bpm]: bpm } = isJsonObject(entry) ? entry : ({} as never);
    const isTime = typeof ms === "number" && Math.abs(ms) <= limits.seconds * 1000;
    const isTempo = typeof bpm === "number" && bpm >= SLOWEST_BPM && bpm <= FASTEST_BPM;
    if (isTime && isTempo) bpmByTime.set(ms, bpm);
    else warnings.add("invalid-bpm", "A timing point without a usable time or tempo was skipped");
  }
  const points = [...bpmByTime].map(([ms, bpm]) => ({ ms, bpm })).sort((a, b) => a.ms - b.ms);
  const [first] = points;
  if (!first) return undefined;

  let beat = 0;
  const tempos = points.map(({ ms, bpm }, index) => {
    const before = points[index - 1];
    if (before) beat += ((ms - before.ms) * before.bpm) / 60_000;
    return { beat: tidy(beat), bpm };
  });
  return createTiming(first.bpm, { start: first.ms / 1000, tempos });
}

/** Each of a timing's tempos, at its time to the microsecond. */
export function tempoPoints(timing: Timing): TempoPoint[] {
  const timeline = createTimeline(timing);
  const points = timing.tempos.map(({ beat, bpm }) => ({
    ms: Math.round(timeline.timeAt(beat) * 1e6) / 1000 || 0,
    bpm: clamp(bpm, SLOWEST_BPM, FASTEST_BPM),
  }));
  return points.filter(({ ms }) => ms <= DEFAULT_LIMITS.seconds * 1000);
}
