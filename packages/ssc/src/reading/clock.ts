import { createTimeline, type Timeline, type Timing } from "@rhythmkit/chart";

/** What timing a row takes. */
export type Clock = Pick<Timeline, "timeAt" | "isFake">;

/** Made once for a timing, however many charts share it. */
export function createClock(timing: Timing): Clock {
  const { start, tempos, stops, delays, warps } = timing;
  const timeline = createTimeline(timing);
  if (tempos.length + stops.length + delays.length + warps.length > 1) return timeline;
  // Stored replays depend on the last bit of this sum.
  const secondsPerBeat = 60 / (tempos[0]?.bpm as number);
  return { timeAt: (beat) => start + beat * secondsPerBeat, isFake: timeline.isFake };
}
