import type { JsonObject } from "@rhythmkit/chart/format";
import { STEPS_IN_BEAT } from "../document.ts";
import type { FnfEvent } from "../extra.ts";
import type { TimeChange } from "../schemas.ts";
import { type Reading, toNumber } from "./context.ts";
import { readBpm } from "./timing.ts";

const TEMPO = "BPM Change";
const RAMP = "Continuous BPM Change";
const METER = "Time Signature Change";

/** The model's tempos are steady, so a ramp becomes a stair: a tread a beat, and at most this many. */
const MOST_TREADS = 16;

export const isTimingEvent = ({ name }: FnfEvent) => [TEMPO, RAMP, METER].includes(name);

/** Turns Codename Engine's timing events, in time order, into changes that each say everything. */
export function toTimeChanges(
  first: number,
  meta: JsonObject,
  events: FnfEvent[],
  reading: Reading,
): TimeChange[] {
  let bpm = first;
  let n = toNumber(meta.beatsPerMeasure) || 4;
  const changes: TimeChange[] = [{ t: 0, bpm, n }];
  events.forEach(({ time, name, values: [value, steps] }, index) => {
    const t = time * 1000;
    if (name === METER) {
      n = toNumber(value) || n;
      changes.push({ t, bpm, n });
      return;
    }
    const target = readBpm(value, `the event at ${t} ms`, reading.warnings) ?? bpm;
    const beats = name === RAMP ? toNumber(steps) / STEPS_IN_BEAT : 0;
    const next = Math.min(events[index + 1]?.time ?? Infinity, reading.limits.seconds) * 1000;
    for (const tread of climb(t, bpm, target, beats)) {
      if (tread.t <= next) changes.push({ ...tread, n });
    }
    bpm = target;
  });
  return changes;
}

/** The tempo rises evenly with the beat. Each tread takes as long as its part of the ramp does. */
function* climb(start: number, from: number, to: number, beats: number) {
  const treads = from !== to && beats > 0 ? Math.min(Math.ceil(beats), MOST_TREADS) : 0;
  const rise = (to - from) / treads;
  let t = start;
  for (let tread = 0; tread < treads; tread++) {
    const low = from + rise * tread;
    const bpm = rise / Math.log1p(rise / low);
    yield { t, bpm };
    t += (60_000 * beats) / treads / bpm;
  }
  yield { t, bpm: to };
}
