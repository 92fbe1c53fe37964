import {
  createTimeline,
  createTiming,
  endTime,
  type LaneChart,
  lastIndexAtMost,
  type Timing,
} from "@rhythmkit/chart";
import { type EditMapping, isTimingOf, pointsFromTiming } from "@rhythmkit/chart/format";
import { itemsOf, numberOf, type QuaDocument } from "./document.ts";
import { moveKeys } from "./extra.ts";
import { readTiming } from "./timing.ts";

const toMs = (seconds: number) => Number((seconds * 1000).toFixed(3));

/** The file's own keys while they still give the chart's timing, and else new ones. */
export function writeTiming(
  chart: LaneChart,
  bpm: number,
  kept: QuaDocument | undefined,
  mapping: EditMapping,
): QuaDocument {
  const timing = chart.timing ?? createTiming(bpm);
  if (!kept || itemsOf(kept.TimingPoints).length === 0) return newKeys(timing);

  const end = (endTime(chart.notes) - mapping.time(0)) * mapping.rate;
  const original = readTiming(kept, [], end).timing;
  const ratios = ({ speeds }: Timing) => speeds.map(({ ratio }) => ratio).join();
  if (isTimingOf(original, timing, mapping) && ratios(original) === ratios(timing))
    return moveKeys(kept, mapping);

  const keys = newKeys(timing);
  const hidden = itemsOf(moveKeys(kept, mapping).TimingPoints).filter(({ Hidden }) => Hidden);
  const hiddenAt = new Map(
    hidden.map(({ StartTime, Hidden }) => [Math.round(numberOf(StartTime)), Hidden]),
  );
  for (const point of itemsOf(keys.TimingPoints))
    point.Hidden = hiddenAt.get(Math.round(numberOf(point.StartTime)));
  return keys;
}

function newKeys(timing: Timing): QuaDocument {
  const { tempos, scrolls } = pointsFromTiming(timing);
  const tempoTimes = new Set(tempos.map(({ time }) => toMs(time)));
  const velocities: QuaDocument[] = [];
  let ratio = 1;
  for (const ms of new Set(
    Float64Array.from([...tempos, ...scrolls], ({ time }) => toMs(time)).sort(),
  )) {
    // A timing point resets the velocity, unless one shares its time.
    const before = tempoTimes.has(ms) ? 1 : ratio;
    ratio = scrolls[lastIndexAtMost(scrolls, ms, ({ time }) => toMs(time))]?.ratio ?? 1;
    if (ratio !== before) velocities.push({ StartTime: ms, Multiplier: ratio });
  }
  const factors = speedFactors(timing);
  return {
    TimingPoints: tempos.map(({ time, bpm, meter }) => ({
      StartTime: toMs(time),
      Bpm: bpm,
      Signature: meter === 4 ? undefined : meter,
    })),
    SliderVelocities: velocities,
    ScrollSpeedFactors: factors.length > 0 ? factors : undefined,
  };
}

/** Each ramp becomes the two keyframes at its ends. */
function speedFactors(timing: Timing): QuaDocument[] {
  const { speeds } = timing;
  if (speeds.every(({ ratio }) => ratio === 1)) return [];
  const { timeAt } = createTimeline(timing);
  return speeds.flatMap(({ beat, ratio, ramp, unit }, index) => {
    const start = timeAt(beat);
    const next = speeds[index + 1];
    const end = Math.min(
      unit === "beats" ? timeAt(beat + ramp) : start + ramp,
      next ? timeAt(next.beat) : Infinity,
    );
    const from = speeds[index - 1]?.ratio ?? (end > start ? 1 : ratio);
    const to = { StartTime: toMs(end), Multiplier: ratio };
    return from === ratio ? [to] : [{ StartTime: toMs(start), Multiplier: from }, to];
  });
}
