import type { EditMapping, Splice } from "@rhythmkit/chart/format";
import { CHANGES_TAG } from "../extra.ts";
import { MARKER_LISTS, toNumber } from "../lists.ts";
import { FASTEST_BPM } from "../ticks.ts";

/** Stands between a tag's values, which may hold colons of their own. */
export const VALUE_BREAK = "\0";

export type NumberMapping = Pick<EditMapping, "rate" | "time" | "duration" | "beat">;

/** Gives the new number for one field of an entry, or undefined to leave it. */
type Rule = (value: number, index: number, entry: string[]) => number | undefined;

/** A change on this beat only keeps the game from adding one of its own. */
const NEVER_BEAT = 99_999;
const MOST_DECIMALS = 9;

function ruleFor(name: string, mapping: NumberMapping): Rule | undefined {
  const { rate, time, beat } = mapping;
  if (MARKER_LISTS.includes(name)) return (value, index) => (index === 0 ? beat(value) : undefined);
  if (CHANGES_TAG.test(name)) {
    return (value, index) => {
      if (index === 0) return value < NEVER_BEAT ? beat(value) : undefined;
      return index === 2 ? value * rate : undefined;
    };
  }
  switch (name) {
    case "BPMS":
      // A tempo stays on its side of the one above which an .sm warps.
      return (bpm, index) =>
        index === 1 && bpm <= FASTEST_BPM ? Math.min(bpm * rate, FASTEST_BPM) : undefined;
    case "STOPS":
    case "FREEZES":
    case "DELAYS":
      return (seconds, index) => (index === 1 ? seconds / rate : undefined);
    case "SPEEDS":
      return (ramp, index, entry) => (index === 2 && toNumber(entry[3]) ? ramp / rate : undefined);
    case "DISPLAYBPM":
      return (bpm) => bpm * rate;
    case "SAMPLESTART":
    case "SAMPLELENGTH":
    case "MUSICLENGTH":
    case "LASTSECONDHINT":
      return (seconds) => seconds / rate;
    case "FIRSTSECOND":
    case "LASTSECOND":
      return (seconds) => time(seconds);
    case "FIRSTBEAT":
    case "LASTBEAT":
    case "LASTBEATHINT":
      return (value) => beat(value);
    case "ATTACKS":
      return attackRule(mapping);
    default:
      return undefined;
  }
}

function attackRule({ time, duration }: NumberMapping): Rule {
  let start = 0;
  return (seconds, index, [key = ""]) => {
    const field = index === 1 ? key.trim().toUpperCase() : "";
    if (field === "TIME") start = seconds;
    if (field === "TIME" || field === "END") return time(seconds);
    return field === "LEN" ? duration(start, seconds) : undefined;
  };
}

/** The changes that an edit makes to the times, beats and tempos in a tag's joined values. */
export function numberSplices(name: string, text: string, mapping: NumberMapping): Splice[] {
  const rule = ruleFor(name, mapping);
  const splices: Splice[] = [];
  if (!rule) return splices;
  for (const { 0: entry, index: entryStart } of text.matchAll(/[^,\0]+/g)) {
    let fieldStart = entryStart;
    entry.split("=").forEach((field, index, fields) => {
      const old = Number.parseFloat(field);
      const value = Number.isFinite(old) ? rule(old, index, fields) : undefined;
      if (value !== undefined && value !== old) {
        splices.push(replaceTrimmed(field, fieldStart, spellLike(field, value)));
      }
      fieldStart += field.length + 1;
    });
  }
  return splices;
}

/** Replaces text that starts at an offset, and leaves the space around it. */
export function replaceTrimmed(old: string, offset: number, text: string): Splice {
  const start = offset + (old.trim() === "" ? 0 : old.length - old.trimStart().length);
  return { start, end: start + old.trim().length, text };
}

/** Spells a number with as many decimals as the old one had, or more where it needs them. */
export function spellLike(old: string, value: number): string {
  const rounded = Number(value.toFixed(MOST_DECIMALS));
  let decimals = Math.min(/\.(\d*)/.exec(old)?.[1]?.length ?? 0, MOST_DECIMALS);
  while (decimals < MOST_DECIMALS && Number(rounded.toFixed(decimals)) !== rounded) decimals++;
  return rounded.toFixed(decimals);
}

/** A tag's values after an edit. */
export function mapNumbers(name: string, values: string[], mapping: NumberMapping): string[] {
  const text = values.join(VALUE_BREAK);
  const splices = numberSplices(name, text, mapping);
  if (splices.length === 0) return values;
  let mapped = "";
  let copied = 0;
  for (const splice of splices) {
    mapped += text.slice(copied, splice.start) + splice.text;
    copied = splice.end;
  }
  return (mapped + text.slice(copied)).split(VALUE_BREAK);
}
