import {
  type Chart,
  checkChart,
  type GridNote,
  type LaneNote,
  type Sound,
  sortByTime,
} from "@rhythmkit/chart";
import { checkIsChart, describeValue } from "@rhythmkit/chart/format";

/** A note of either field. */
export type Note = GridNote | LaneNote;

/** Notes closer than this are played as one instant, and may share a millisecond once written. */
export const SAME_INSTANT = 0.001 - 1e-9;

/** Mines and fakes are on the screen, but are not there to be hit. */
export function isTarget(note: Note): boolean {
  return !("kind" in note) || (note.kind !== "mine" && note.kind !== "fake");
}

/** The notes to hit, in time order even if the chart was built by hand. */
export function targetsOf<Of extends Chart>(chart: Of): Of["notes"][number][] {
  const notes: readonly Of["notes"][number][] = chart.notes;
  return sortByTime(notes.filter(isTarget));
}

/** The sounds of some notes in a new list, to spread into the note that replaces them. */
export function soundsOf(notes: readonly Note[]): { sounds?: Sound[] } {
  const sounds = notes.flatMap((note) => note.sounds ?? []);
  return sounds.length > 0 ? { sounds } : {};
}

const KINDS = ["tap", "hold", "roll", "mine", "lift", "fake"];

/**
 * Refuses only a chart that would be measured wrongly, so that one with a note outside its lanes or
 * past a limit can still be looked at.
 */
export function checkMeasurable(chart: Chart): void {
  checkIsChart(chart);
  const notes: readonly Note[] = chart.notes;
  const isMeasurable = (note: Note) =>
    typeof note?.time === "number" && (!("kind" in note) || KINDS.includes(note.kind ?? "tap"));
  if (!notes.every(isMeasurable)) checkChart(chart);
}

/** Splits sorted notes into the sets that arrive together. */
export function groupByInstant<Item extends { time: number }>(notes: readonly Item[]) {
  const groups: [Item, ...Item[]][] = [];
  for (const note of notes) {
    const group = groups.at(-1);
    if (group && note.time - group[0].time < SAME_INSTANT) group.push(note);
    else groups.push([note]);
  }
  return groups;
}

/** Names a chart, or a moment in it, for a diagnostic's `where`. */
export function placeIn(chart: Chart, time?: number): string {
  const name = chart.name ? `chart ${describeValue(chart.name)}` : "the chart";
  return time === undefined ? name : `${time.toFixed(3)} s in ${name}`;
}
