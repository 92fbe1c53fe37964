import { createTiming, DEFAULT_BPM, type Timing } from "@rhythmkit/chart";
import type { TimeChange } from "../schemas.ts";
import { type Reading, toSeconds } from "./context.ts";
import { addMeter, addTempo, readBpm } from "./timing.ts";

const isCount = (value: number) => Number.isInteger(value) && value > 0;

/** The timing of an engine that places its changes in milliseconds, in any order. */
export function readTimeChanges(
  stored: TimeChange[],
  path: string,
  reading: Reading,
): Timing | undefined {
  const changes = stored
    .map(({ t, bpm, n, d }, index) => ({
      time: toSeconds(Math.max(t ?? 0, 0), reading, () => `${path}[${index}]`),
      bpm: readBpm(bpm, `${path}[${index}].bpm`, reading.warnings),
      meter: [n ?? 4, d ?? 4] as const,
    }))
    .filter(({ bpm }) => bpm)
    .sort((a, b) => a.time - b.time);
  let [previous] = changes;
  if (!previous) return undefined;

  const timing = createTiming(DEFAULT_BPM, { start: previous.time });
  let beat = 0;
  for (const change of changes) {
    beat += ((change.time - previous.time) * (previous.bpm as number)) / 60;
    addTempo(timing, beat, change.bpm);
    if (change.meter.every(isCount)) addMeter(timing, beat, ...change.meter);
    previous = change;
  }
  return timing;
}
