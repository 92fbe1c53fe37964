import type { Timing } from "@rhythmkit/chart";
import { MARKER_LISTS } from "../lists.ts";
import { onTicks, spansOnTicks } from "../ticks.ts";
import type { Context } from "./context.ts";
import { type EntryMaker, readEntries } from "./entries.ts";
import { resolveNegatives } from "./negative-timing.ts";

/** Before this version, charts have no timing of their own and a warp gives its end. */
export const SPLIT_TIMING_VERSION = 0.7;
const BPM_WHEN_MISSING = 60;

const isPositive = (count: number, beat: number, value: number) =>
  count === 2 && beat >= 0 && value > 0;

/**
 * The timing that a song's or chart's tags give. `isStated` is false when no list has a valid
 * entry, and `hasTempo` when the tempo is the game's default.
 */
export function readTiming(
  context: Context,
  inheritedStart: number,
): { timing: Timing; isStated: boolean; hasTempo: boolean } {
  const isSm = context.format === "sm";
  let isStated = MARKER_LISTS.some((name) => context.text(name).includes("="));
  const list = <Entry>(name: string, make: EntryMaker<Entry>) => {
    const entries = readEntries(listText(context, name), name, make, context);
    isStated ||= entries.length > 0;
    return entries;
  };
  const isFlow = (count: number, beat: number, value: number) =>
    isSm ? count === 2 && value !== 0 : isPositive(count, beat, value);

  const offset = context.number("OFFSET");
  const stated = {
    start: offset === undefined ? inheritedStart : 0 - offset,
    tempos: list("BPMS", (count, beat, bpm) => isFlow(count, beat, bpm) && { beat, bpm }),
    stops: list(
      "STOPS",
      (count, beat, seconds) => isFlow(count, beat, seconds) && { beat, seconds },
    ),
    warps: list("WARPS", (count, beat, value) => {
      const isEnd = context.version < SPLIT_TIMING_VERSION && value > beat;
      return isPositive(count, beat, value) && { beat, beats: isEnd ? value - beat : value };
    }),
  };
  const flow = isSm ? resolveNegatives(stated) : stated;
  const tempos = onTicks(flow.tempos);
  tempos[0] = { beat: 0, bpm: tempos[0]?.bpm ?? BPM_WHEN_MISSING };

  const timing: Timing = {
    start: flow.start,
    tempos,
    stops: onTicks(flow.stops),
    delays: onTicks(
      list(
        "DELAYS",
        (count, beat, seconds) => isPositive(count, beat, seconds) && { beat, seconds },
      ),
    ),
    warps: spansOnTicks(flow.warps),
    fakes: spansOnTicks(
      list("FAKES", (count, beat, beats) => isPositive(count, beat, beats) && { beat, beats }),
    ),
    meters: onTicks(list("TIMESIGNATURES", toMeter)),
    scrolls: onTicks(
      list("SCROLLS", (count, beat, ratio) => count === 2 && beat >= 0 && { beat, ratio }),
    ),
    speeds: onTicks(list("SPEEDS", toSpeed)),
  };
  return { timing, isStated, hasTempo: stated.tempos.length > 0 };
}

const toMeter: EntryMaker<Timing["meters"][number]> = (count, beat, numerator, denominator) =>
  count === 3 && beat >= 0 && numerator > 0 && denominator > 0 && { beat, numerator, denominator };

const toSpeed: EntryMaker<Timing["speeds"][number]> = (count, beat, ratio, ramp, unit) =>
  (count === 3 || count === 4) &&
  beat >= 0 &&
  ramp >= 0 && { beat, ratio, ramp, unit: unit ? "seconds" : "beats" };

/** Repeats of a list add up, except for an `.sm`'s tempos and stops, where the last one wins. */
function listText(context: Context, name: string): string {
  const tags = context.all(name);
  if (context.format === "ssc" || name === "DELAYS" || name === "TIMESIGNATURES") {
    return tags.length > 1 ? tags.map(({ values }) => values[0]).join() : context.text(name);
  }
  if (name === "BPMS" || name === "STOPS") return context.text(name);
  if (context.text(name))
    context.warn("timing-ignored", "A tag that is not for .sm was skipped", name);
  return "";
}

/** The tempo that lasts longest without a change, up to a beat. */
export function mainTempo({ tempos }: Timing, lastBeat: number): number {
  let main = 0;
  let longest = -1;
  tempos.forEach(({ beat, bpm }, i) => {
    const minutes = (Math.min(tempos[i + 1]?.beat ?? lastBeat, lastBeat) - beat) / bpm;
    if (minutes > longest) main = bpm;
    longest = Math.max(longest, minutes);
  });
  return main;
}
