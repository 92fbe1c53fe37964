import { lastIndexAtMost, type Timeline, type Timing } from "@rhythmkit/chart";

/** Lays a lane chart along one line, measured in seconds at the chart's main tempo. */
export interface Scroll {
  /** Where a moment is on the line. `beat` tells apart notes that share a time inside a warp. */
  positionOf(time: number, beat?: number): number;
  /** How far the whole field is stretched at this moment. */
  spacingAt(time: number): number;
}

/** For games in which notes fall at one speed whatever the tempo. */
export const STEADY_SCROLL: Scroll = { positionOf: (time) => time, spacingAt: () => 1 };

const beatOf = (item: { beat: number }) => item.beat;

/** Scrolls by the beat, which shows tempo changes, stops, scroll factors and speed ramps. */
export function beatScroll({ scrolls, speeds }: Timing, beats: Timeline, mainBpm: number): Scroll {
  const stretches: { beat: number; ratio: number; position: number }[] = [];
  const stretched = (beat: number, from = { beat: 0, ratio: 1, position: 0 }) =>
    from.position + (beat - from.beat) * from.ratio;
  for (const { beat, ratio } of scrolls) {
    stretches.push({ beat, ratio, position: stretched(beat, stretches.at(-1)) });
  }

  return {
    positionOf(time, stated) {
      const isCurrent = stated !== undefined && Math.abs(beats.timeAt(stated) - time) < 0.001;
      const beat = isCurrent ? stated : beats.beatAt(time);
      return (stretched(beat, stretches[lastIndexAtMost(stretches, beat, beatOf)]) * 60) / mainBpm;
    },
    spacingAt(time) {
      const index = lastIndexAtMost(speeds, beats.beatAt(time), beatOf);
      const [before, speed] = [speeds[index - 1], speeds[index]];
      if (!speed || !before) return (speed ?? speeds[0])?.ratio ?? 1;
      const start = beats.timeAt(speed.beat);
      const end =
        speed.unit === "beats" ? beats.timeAt(speed.beat + speed.ramp) : start + speed.ramp;
      const progress = time < end ? Math.max(0, (time - start) / (end - start)) : 1;
      return before.ratio + (speed.ratio - before.ratio) * progress;
    },
  };
}
