import { type Chart, type Sample, sortByTime } from "@rhythmkit/chart";
import type { Feature } from "@rhythmkit/chart/format";

/** A perfect play hits none of these. */
const UNHIT_KINDS = ["mine", "fake"];

/** What a perfect play of a chart sounds, of the kinds that the target cannot hold. */
export function soundsToMix(chart: Chart, holds: readonly Feature[]): Sample[] {
  const samples = holds.includes("samples") ? [] : [...(chart.samples ?? [])];
  if (holds.includes("keysounds")) return samples;
  for (const note of chart.notes) {
    if (!note.sounds || ("kind" in note && UNHIT_KINDS.includes(note.kind))) continue;
    for (const sound of note.sounds) samples.push({ ...sound, time: note.time });
  }
  return sortByTime(samples);
}

/** Equal for two charts that play the same sounds, however each shares them among its notes. */
export function keyOfSounds(samples: readonly Sample[]): string {
  const lines = samples.map(({ time, volume = 1, file }) => `${time.toFixed(3)} ${volume} ${file}`);
  return lines.sort().join("\n");
}

/** The chart without what `soundsToMix` gives. */
export function withoutSounds(chart: Chart, holds: readonly Feature[]): Chart {
  const silent = { ...chart };
  if (!holds.includes("samples")) delete silent.samples;
  if (holds.includes("keysounds")) return silent;
  const notes = chart.notes.map((note) => {
    if (!note.sounds) return note;
    const { sounds: _, ...rest } = note;
    return rest;
  });
  return { ...silent, notes } as Chart;
}
