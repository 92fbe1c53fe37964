import { createTiming, type Timing } from "@rhythmkit/chart";
import { type Diagnostics, type JsonObject, unexpected } from "@rhythmkit/chart/format";
import type { Tempo } from "./beatmap.ts";
import type { Info } from "./info.ts";
import { listAt, numberAt } from "./values.ts";

/** The tempos of version 4's audio data, where each region of samples spans some beats. */
export function readRegions(audioData: JsonObject): Tempo[] {
  const frequency = numberAt(audioData, "songFrequency");
  return listAt(audioData, "bpmData").map((region) => {
    const [beat, samples] = [
      numberAt(region, "sb"),
      numberAt(region, "ei") - numberAt(region, "si"),
    ];
    return { beat, bpm: (60 * (numberAt(region, "eb") - beat) * frequency) / samples };
  });
}

/**
 * Beat 0 is at 0 s at the map's tempo, and each change holds from its beat on.
 * @throws ChartError when nothing gives beat 0 a tempo.
 */
export function timingOf(info: Info, changes: Tempo[], warnings: Diagnostics): Timing {
  const bpmByBeat = new Map([[0, info.bpm]]);
  for (const { beat, bpm } of changes.toSorted((a, b) => a.beat - b.beat)) {
    if (bpm > 0 && Number.isFinite(bpm + beat)) bpmByBeat.set(Math.max(beat, 0), bpm);
    else warnings.add("invalid-bpm", "A tempo that is not above 0 was skipped");
  }
  const first = bpmByBeat.get(0) as number;
  if (!(first > 0)) throw unexpected("a tempo above 0 in Info.dat", first);
  const tempos = [...bpmByBeat]
    .map(([beat, bpm]) => ({ beat, bpm }))
    .sort((a, b) => a.beat - b.beat)
    .filter(({ bpm }, index, all) => bpm !== all[index - 1]?.bpm);
  return createTiming(first, { start: info.timeOffset, tempos });
}
