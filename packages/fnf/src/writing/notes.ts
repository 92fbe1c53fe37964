import type { LaneNote } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import { HURT_INDEX, HURT_NOTE } from "../document.ts";
import { noteExtra } from "../extra.ts";
import { mergeStacks, type SideNote } from "../stacks.ts";

/** The games print 15 digits, so this gives back the number that a file had. */
export const toMs = (seconds: number) => Number((seconds * 1000).toPrecision(15));

const CHANGES: Partial<Record<LaneNote["kind"], [code: string, message: string]>> = {
  roll: ["rolls-as-holds", "Rolls were written as holds"],
  lift: ["lifts-as-taps", "Lifts were written as taps"],
  fake: ["fakes-dropped", "FNF has no place for fake notes"],
  mine: [
    "mines-need-psych",
    "Mines were written as hurt notes; engines other than Psych make them notes to hit",
  ],
};

/** The notes of one side that the format can hold, in time order. */
export function writeSide(notes: LaneNote[], losses: Diagnostics): SideNote[] {
  const stored: SideNote[] = [];
  for (const note of notes) {
    const { time, duration, lane, kind } = note;
    const change = CHANGES[kind];
    if (change) losses.add(...change);
    if (kind === "fake") continue;
    const isLong = kind === "hold" || kind === "roll";
    if (!isLong && duration > 0) losses.add("shape-dropped", "In FNF only a hold has a length");
    const length = isLong ? toMs(duration) : 0;
    const { type, values } = noteExtra(note);
    stored.push({ ms: toMs(time), lane, length, isHurt: kind === "mine", type, values });
  }
  const merged = mergeStacks(stored);
  const message = "Notes stacked in one lane, under 1 ms apart, were merged, as no press hits both";
  losses.add("stacked-notes", message, undefined, stored.length - merged.length);
  return merged.sort((a, b) => a.ms - b.ms);
}

/** `[ms, column, length]`, and a type only for a note that has one. */
export function toEntry(note: SideNote, firstColumn: number): unknown[] {
  const { ms, lane, length, isHurt, values = [] } = note;
  const entry = [ms, firstColumn + lane, length];
  const remembered = note.type === HURT_NOTE || note.type === HURT_INDEX ? undefined : note.type;
  const type = isHurt ? HURT_NOTE : remembered;
  return type || values.length > 0 ? [...entry, type ?? "", ...values] : entry;
}
