import type { Timing } from "@rhythmkit/chart";
import { hashAlike, hashedTempos } from "../derived.ts";
import { MARKER_LISTS } from "../lists.ts";
import { onTicks, spansOnTicks } from "../ticks.ts";
import type { Context } from "./context.ts";
import { type EntryMaker, readEntries } from "./entries.ts";
import { resolveNegatives } from "./negative-timing.ts";

/** Before this version, charts have no timing of their own and a warp gives its end. */
export const SPLIT_TIMING_VERSION = 0.7;
const BPM_WHEN_MISSING = 60;

/** The timing that a song's or chart's tags give. */
export interface TaggedTiming {
  timing: Timing;
  /** False when no list has a valid entry. */
  isStated: boolean;
  /** False when the tempo is the game's default. */
  hasTempo: boolean;
  /** `BPMS` as the GrooveStats hash spells it, where the timing's tempos would give something else. */
  hashedTempos: string | undefined;
}

const isPositive = (beat: number, value: number) => beat >= 0 && value > 0;
const isNotZero = (_: number, value: number) => value !== 0;

/** Entries of two fields that pass a test. */
function pair<Entry>(
  isValid: (beat: number, value: number) => boolean,
  make: (beat: number, value: number) => Entry,
): EntryMaker<Entry> {
  return (fields) => {
    const beat = fields[0] ?? 0;
    const value = fields[1] ?? 0;
    return fields.length === 2 && isValid(beat, value) ? make(beat, value) : undefined;
  };
}

const toPause = (beat: number, seconds: number) => ({ beat, seconds });
const toDelay = pair(isPositive, toPause);
const toSpan = pair(isPositive, (beat, beats) => ({ beat, beats }));
const toOldWarp = pair(isPositive, (beat, end) => ({ beat, beats: end > beat ? end - beat : end }));
const toScroll = pair(
  (beat) => beat >= 0,
  (beat, ratio) => ({ beat, ratio }),
);

const toMeter: EntryMaker<Timing["meters"][number]> = (fields) => {
  const [beat = 0, numerator = 0, denominator = 0] = fields;
  const isValid = fields.length === 3 && isPositive(beat, numerator) && denominator > 0;
  return isValid ? { beat, numerator, denominator } : undefined;
};

const toSpeed: EntryMaker<Timing["speeds"][number]> = (fields) => {
  const [beat = 0, ratio = 0, ramp = 0, unit] = fields;
  const isValid = (fields.length === 3 || fields.length === 4) && beat >= 0 && ramp >= 0;
  return isValid ? { beat, ratio, ramp, unit: unit ? "seconds" : "beats" } : undefined;
};

export function readTiming(context: Context, inheritedStart: number): TaggedTiming {
  const isSm = context.format === "sm";
  let isStated = MARKER_LISTS.some((name) => context.text(name).includes("="));
  const list = <Entry>(name: string, make: EntryMaker<Entry>) => {
    const entries = readEntries(listText(context, name), name, make, context);
    if (entries.length > 0) isStated = true;
    return entries;
  };
  const isFlow = isSm ? isNotZero : isPositive;
  const toTempo = pair(isFlow, (beat, bpm) => ({ beat, bpm }));
  const listed: Timing["tempos"] = [];

  const offset = context.number("OFFSET");
  const stated = {
    start: offset === undefined ? inheritedStart : 0 - offset,
    tempos: list("BPMS", (fields) => {
      if (fields.length === 2) listed.push({ beat: fields[0] ?? 0, bpm: fields[1] ?? 0 });
      return toTempo(fields);
    }),
    stops: list("STOPS", pair(isFlow, toPause)),
    warps: list("WARPS", context.version < SPLIT_TIMING_VERSION ? toOldWarp : toSpan),
  };
  const flow = isSm ? resolveNegatives(stated) : stated;
  const tempos = onTicks(flow.tempos);
  tempos[0] = { beat: 0, bpm: tempos[0]?.bpm ?? BPM_WHEN_MISSING };

  const timing: Timing = {
    start: flow.start,
    tempos,
    stops: onTicks(flow.stops),
    delays: onTicks(list("DELAYS", toDelay)),
    warps: spansOnTicks(flow.warps),
    fakes: spansOnTicks(list("FAKES", toSpan)),
    meters: onTicks(list("TIMESIGNATURES", toMeter)),
    scrolls: onTicks(list("SCROLLS", toScroll)),
    speeds: onTicks(list("SPEEDS", toSpeed)),
  };
  return {
    timing,
    isStated,
    hasTempo: stated.tempos.length > 0,
    hashedTempos: hashAlike(listed, tempos) ? undefined : hashedTempos(listed) || "none",
  };
}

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
