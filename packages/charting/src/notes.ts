import { type Chart, type GridNote, type LaneNote, sortByTime } from "@rhythmkit/chart";
import { describeValue } from "@rhythmkit/chart/format";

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
