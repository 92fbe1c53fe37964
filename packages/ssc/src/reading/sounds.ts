import { type LaneChart, type Sample, sortByTime } from "@rhythmkit/chart";
import type { AutoKeysound, NoteExtra } from "../extra.ts";
import type { Clock } from "./clock.ts";

/** Gives a chart's notes their `sounds`, and the chart its `samples`. Tells whether there were any. */
export function attachSounds(
  chart: LaneChart,
  autoKeysounds: AutoKeysound[],
  files: string[],
  clock: Clock,
): boolean {
  if (files.length === 0) return false;
  let hasSounds = false;
  for (const note of chart.notes) {
    const file = files[(note.extra?.ssc as NoteExtra | undefined)?.keysound ?? -1];
    if (!file) continue;
    note.sounds = [{ file }];
    hasSounds = true;
  }
  const samples: Sample[] = [];
  for (const sound of autoKeysounds) {
    const file = files[sound.keysound ?? -1];
    if (file) samples.push({ time: clock.timeAt(sound.beat), file, extra: { ssc: { ...sound } } });
  }
  if (samples.length > 0) chart.samples = sortByTime(samples);
  return hasSounds || samples.length > 0;
}
