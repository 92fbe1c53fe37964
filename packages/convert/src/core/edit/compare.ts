import type { Chart, Song } from "@rhythmkit/chart";
import { describeValue, isJsonObject, type SongEdit } from "@rhythmkit/chart/format";

/** Seconds, or cells. Some formats keep whole milliseconds. */
const TOLERANCE = 0.0006;
/** A format may order the notes of a chord as it likes, so a match is sought this far ahead. */
const LARGEST_CHORD = 256;
/** They follow from the rest, or stay in the terms of the file. */
const UNCOMPARED = new Set(["extra", "beat", "endBeat"]);

/** Names the first thing in which a song that was read back is not the wanted one. */
export function findDifference(wanted: Song, got: Song, edit: SongEdit): string | undefined {
  const fields = ["title", "subtitle", "artist", ...Object.keys(edit.set ?? {})];
  if (edit.rate !== undefined) fields.push("previewStart");
  for (const field of fields as (keyof Song)[]) {
    const [want, have] = [wanted[field], got[field]];
    if ((want || have) && !isClose(want, have)) {
      return `its ${field} would be ${describeValue(have)}, not ${describeValue(want)}`;
    }
  }
  if (wanted.charts.length !== got.charts.length) {
    return `it would have ${got.charts.length} charts, not ${wanted.charts.length}`;
  }
  for (const list of ["events", "hints"] as const) {
    const difference = findInList(list, wanted[list], got[list]);
    if (difference) return difference;
  }
  for (const [index, chart] of wanted.charts.entries()) {
    const difference = findInChart(chart, got.charts[index] as Chart);
    if (difference) return `in the chart ${describeValue(chart.name)}, ${difference}`;
  }
  return undefined;
}

function findInChart(wanted: Chart, got: Chart): string | undefined {
  const opponent = (chart: Chart) => (chart.field === "lanes" ? chart.opponent : undefined);
  return (
    findInList("notes", wanted.notes, got.notes) ??
    findInList("opponent's notes", opponent(wanted), opponent(got)) ??
    findInList("samples", wanted.samples, got.samples)
  );
}

type Timed = { time: number; lane?: number };

/** Lane by lane, even hundreds of notes at one instant keep their order. */
const byLane = (items: Timed[]) =>
  items.toSorted((a, b) => (a.lane ?? 0) - (b.lane ?? 0) || a.time - b.time);

function findInList(name: string, wanted: Timed[] = [], got: Timed[] = []): string | undefined {
  if (wanted.length !== got.length)
    return `there would be ${got.length} ${name}, not ${wanted.length}`;
  const rest = byLane(got);
  for (const [index, item] of byLane(wanted).entries()) {
    if (isClose(item, rest[index])) continue;
    const nearby = rest.slice(index, index + LARGEST_CHORD);
    const distance = nearby.findIndex((other) => isClose(item, other));
    if (distance < 0) return `the ${name} would be wrong at ${item.time.toFixed(3)} s`;
    rest[index + distance] = rest[index] as Timed;
  }
  return undefined;
}

function isClose(a: unknown, b: unknown, tolerance = TOLERANCE): boolean {
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) <= tolerance;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isClose(item, b[index]));
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return a === b;
  // Both ends of a hold may have been rounded.
  const matches = (key: string) =>
    UNCOMPARED.has(key) || isClose(a[key], b[key], key === "duration" ? 2 * TOLERANCE : TOLERANCE);
  return Object.keys(a).every(matches) && Object.keys(b).every((key) => key in a || matches(key));
}
