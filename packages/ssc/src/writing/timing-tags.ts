import { lastIndexAtMost, type Timing } from "@rhythmkit/chart";
import type { SscTag } from "../document.ts";
import { formatNumber } from "../lists.ts";
import { byBeat, FASTEST_BPM, toBeat, toTick } from "../ticks.ts";
import { sumPauses } from "./tick-timing.ts";

/** An `.sm` cannot begin with a warping tempo, but this beat rounds to the same tick. */
const JUST_AFTER_ZERO = 0.001;

const beatOf = ({ beat }: { beat: number }) => beat;
const tickOf = ({ beat }: { beat: number }) => toTick(beat);
const formatBeat = (beat: number) => formatNumber(Number(beat.toFixed(6)));

function list<Entry extends { beat: number }>(
  name: string,
  entries: Entry[],
  fields: (entry: Entry) => string,
): SscTag {
  const texts = entries.map((entry) => `${formatBeat(entry.beat)}=${fields(entry)}`);
  return { name, values: [texts.join(",\n")] };
}

function sharedTags({ start, tempos, stops, delays, meters }: Timing): SscTag[] {
  return [
    { name: "OFFSET", values: [formatNumber(0 - start)] },
    list("BPMS", tempos, ({ bpm }) => formatNumber(bpm)),
    list("STOPS", stops, ({ seconds }) => formatNumber(seconds)),
    list("DELAYS", delays, ({ seconds }) => formatNumber(seconds)),
    list("TIMESIGNATURES", meters, ({ numerator, denominator }) => `${numerator}=${denominator}`),
  ];
}

/** `OFFSET` and every list of an `.ssc`. */
export function sscTimingTags(timing: Timing): SscTag[] {
  return [
    ...sharedTags(timing),
    list("WARPS", timing.warps, ({ beats }) => formatBeat(beats)),
    list("FAKES", timing.fakes, ({ beats }) => formatBeat(beats)),
    list("SCROLLS", timing.scrolls, ({ ratio }) => formatNumber(ratio)),
    list("SPEEDS", timing.speeds, ({ ratio, ramp, unit }) =>
      [formatNumber(ratio), formatNumber(ramp), Number(unit === "seconds")].join("="),
    ),
  ];
}

/**
 * The same for an `.sm`, from a timing whose warps do not overlap. A warp becomes a negative stop.
 * That would swallow a stop within it, so such a warp becomes a tempo too fast to be played.
 */
export function smTimingTags(timing: Timing): SscTag[] {
  const stops = [...timing.stops];
  const added: Timing["tempos"] = [];
  const skipped = new Set<Timing["tempos"][number]>();
  for (const { beat, beats } of timing.warps) {
    const [from, to] = [toTick(beat), toTick(beat + beats)];
    const [first, last] = [from, to].map((tick) => lastIndexAtMost(timing.tempos, tick, tickOf));
    const bpm = timing.tempos[last as number]?.bpm as number;
    const stopsBefore = (tick: number) => lastIndexAtMost(timing.stops, tick - 1, tickOf);
    if (first === last && stopsBefore(from) === stopsBefore(to)) {
      stops.push({ beat, seconds: Number(((-beats * 60) / bpm).toPrecision(12)) });
      continue;
    }
    for (const tempo of timing.tempos.slice(first, (last as number) + 1)) {
      if (tempo.beat >= beat && tempo.beat > 0) skipped.add(tempo);
    }
    added.push({ beat: beat || JUST_AFTER_ZERO, bpm: FASTEST_BPM + 1 }, { beat: toBeat(to), bpm });
  }
  const tempos = timing.tempos.filter((tempo) => !skipped.has(tempo)).concat(added);
  return sharedTags({ ...timing, tempos: tempos.sort(byBeat), stops: stops.sort(byBeat) }).filter(
    ({ name, values }) => values[0] !== "" || name === "STOPS",
  );
}

/**
 * Games older than StepMania 5 ignore delays, and a stop one tick earlier gives every row the same
 * time. A delay by a warp stays, since it decides which notes are judged.
 */
export function delaysAsStops(timing: Timing): Timing {
  const { warps } = timing;
  const moved: Timing["stops"] = [];
  const delays = timing.delays.filter(({ beat, seconds }) => {
    const warp = warps[lastIndexAtMost(warps, beat, beatOf)];
    if (beat === 0 || (warp && toTick(beat) <= toTick(warp.beat + warp.beats))) return true;
    moved.push({ beat: toBeat(toTick(beat) - 1), seconds });
    return false;
  });
  return { ...timing, delays, stops: sumPauses(timing.stops.concat(moved)) };
}
