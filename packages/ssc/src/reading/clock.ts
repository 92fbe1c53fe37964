import { createTimeline, type Timeline, type Timing } from "@rhythmkit/chart";

/** What timing a row takes. */
export type Clock = Pick<Timeline, "timeAt" | "isFake">;

/** Made once for a timing, however many charts share it. */
export function createClock(timing: Timing): Clock {
  const { start, tempos, stops, delays, warps, fakes } = timing;
  const timeline = createTimeline(timing);
  const isSteady = tempos.length + stops.length + delays.length + warps.length <= 1;
  const canBeFake = fakes.length + warps.length > 0;
  const secondsPerBeat = 60 / (tempos[0]?.bpm as number);
  return {
    // Stored replays depend on the last bit of this sum.
    timeAt: (beat) => (isSteady ? start + beat * secondsPerBeat : timeline.timeAt(beat)),
    isFake: (beat) => canBeFake && timeline.isFake(beat),
  };
}
