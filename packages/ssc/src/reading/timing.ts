import { type Diagnostics, describeValue, type Timing } from "@rhythmkit/chart";
import { type Format, isBlank, type SscTag, textOf } from "../document.ts";
import { MARKER_LISTS, splitEntries, toNumber } from "../lists.ts";
import { onTicks, spansOnTicks, TICKS_PER_BEAT } from "../ticks.ts";
import { resolveNegatives } from "./negative-timing.ts";

/** Before this version, charts have no timing of their own and a warp gives its end. */
export const SPLIT_TIMING_VERSION = 0.7;
const BPM_WHEN_MISSING = 60;

/** What reading any part of a file needs to know. */
export interface Context {
  format: Format;
  version: number;
  warnings: Diagnostics;
  /** "the song" or "chart 2", for warnings. */
  owner: string;
}

/** The number in a tag, or undefined when the tag is missing or blank. */
export function numberOf(tags: SscTag[], name: string, context: Context): number | undefined {
  const text = textOf(tags, name);
  return text === "" ? undefined : readNumber(text, name, context);
}

function readNumber(text: string, name: string, { warnings, owner }: Context): number {
  const whole = Number(text);
  if (Number.isFinite(whole)) return whole;
  const value = toNumber(text);
  const message = `${describeValue(text)} is not a number, and was read as ${value}`;
  warnings.add("invalid-number", message, `#${name} of ${owner}`);
  return value;
}

type Entry = [beat: number, value: number, ...more: number[]];

const isPositive = ([beat, value]: Entry) => beat >= 0 && value > 0;
const isNotZero = ([, value]: Entry) => value !== 0;

/**
 * The timing that these tags give. `isStated` is false when no list has a valid entry, and
 * `hasTempo` when the tempo is the game's default.
 */
export function readTiming(
  tags: SscTag[],
  inheritedStart: number,
  context: Context,
): { timing: Timing; isStated: boolean; hasTempo: boolean } {
  const isSm = context.format === "sm";
  let isStated = tags.some(
    (tag) => MARKER_LISTS.includes(tag.name) && /=/.test(tag.values[0] ?? ""),
  );
  const list = (name: string, isValid: (entry: Entry) => boolean, fewest = 2, most = fewest) => {
    const entries: Entry[] = [];
    for (const fields of splitEntries(listTexts(tags, name, context).join(","))) {
      const entry = readEntry(fields, name, context);
      if (entry.length >= fewest && entry.length <= most && isValid(entry)) entries.push(entry);
      else {
        const message = `The timing entry ${describeValue(fields.join("="))} was skipped`;
        context.warnings.add("invalid-timing", message, `#${name} of ${context.owner}`);
      }
    }
    isStated ||= entries.length > 0;
    return entries;
  };

  const offset = numberOf(tags, "OFFSET", context);
  const stated = {
    start: offset === undefined ? inheritedStart : 0 - offset,
    tempos: list("BPMS", isSm ? isNotZero : isPositive).map(([beat, bpm]) => ({ beat, bpm })),
    stops: list("STOPS", isSm ? isNotZero : isPositive).map(toPause),
    warps: list("WARPS", isPositive).map(([beat, value]) => {
      const isEnd = context.version < SPLIT_TIMING_VERSION && value > beat;
      return { beat, beats: isEnd ? value - beat : value };
    }),
  };
  const flow = isSm ? resolveNegatives(stated) : stated;
  const [first = { bpm: BPM_WHEN_MISSING }, ...later] = onTicks(flow.tempos);
  const meters = list("TIMESIGNATURES", (entry) => isPositive(entry) && Number(entry[2]) > 0, 3);
  const scrolls = list("SCROLLS", ([beat]) => beat >= 0);
  const speeds = list("SPEEDS", ([beat, , ramp = 0]) => beat >= 0 && ramp >= 0, 3, 4);

  const timing: Timing = {
    start: flow.start,
    tempos: [{ beat: 0, bpm: first.bpm }, ...later],
    stops: onTicks(flow.stops),
    delays: onTicks(list("DELAYS", isPositive).map(toPause)),
    warps: spansOnTicks(flow.warps),
    fakes: spansOnTicks(list("FAKES", isPositive).map(([beat, beats]) => ({ beat, beats }))),
    meters: onTicks(
      meters.map(([beat, numerator, denominator = 4]) => ({ beat, numerator, denominator })),
    ),
    scrolls: onTicks(scrolls.map(([beat, ratio]) => ({ beat, ratio }))),
    speeds: onTicks(
      speeds.map(([beat, ratio, ramp = 0, unit]) => ({
        beat,
        ratio,
        ramp,
        unit: unit ? "seconds" : "beats",
      })),
    ),
  };
  return { timing, isStated, hasTempo: stated.tempos.length > 0 };
}

const toPause = ([beat, seconds]: Entry) => ({ beat, seconds });

/** Repeats of a list add up, except for an `.sm`'s tempos and stops, where the last one wins. */
function listTexts(tags: SscTag[], name: string, { format, warnings }: Context): string[] {
  const alias = format === "sm" && name === "STOPS" ? "FREEZES" : name;
  const found = tags.filter((tag) => tag.name === name || tag.name === alias);
  const texts = found.map(({ values }) => values[0] ?? "");
  if (format === "ssc" || name === "DELAYS" || name === "TIMESIGNATURES") return texts;
  if (name === "BPMS" || name === "STOPS") return texts.slice(-1);
  if (!found.every(isBlank)) warnings.add("timing-ignored", `An .sm cannot use #${name}`);
  return [];
}

function readEntry(fields: string[], name: string, context: Context): Entry {
  const entry: number[] = [];
  for (const field of fields) {
    if (field === "") continue;
    // A position such as "96r" counts ticks.
    const isTicks = entry.length === 0 && field.endsWith("r");
    entry.push(isTicks ? toNumber(field) / TICKS_PER_BEAT : readNumber(field, name, context));
  }
  return entry as Entry;
}

/** The tempo that covers the most time up to a beat. */
export function mainTempo({ tempos }: Timing, lastBeat: number): number {
  const minutes = new Map<number, number>();
  let main = { bpm: tempos[0]?.bpm ?? BPM_WHEN_MISSING, total: 0 };
  tempos.forEach(({ beat, bpm }, i) => {
    const beats = Math.min(tempos[i + 1]?.beat ?? lastBeat, lastBeat) - beat;
    const total = (minutes.get(bpm) ?? 0) + Math.max(beats, 0) / bpm;
    minutes.set(bpm, total);
    if (total > main.total) main = { bpm, total };
  });
  return main.bpm;
}
