import { ChartError, describeValue, unexpected } from "../error.ts";
import { checkLimit, type Limits, resolveLimits } from "../limits.ts";
import type { Chart, Extra, GridNote, LaneNote, LaneNoteKind, Song } from "../model.ts";
import { toBytes } from "./bytes.ts";
import { checkShape, isJsonObject, type Schema } from "./json.ts";

const KINDS: readonly LaneNoteKind[] = ["tap", "hold", "roll", "mine", "lift", "fake"];

/** Names the usual mix-ups, and says how to mend them. */
function mistakenFor(wanted: "song" | "chart", value: unknown, where?: string): ChartError {
  const mixUp = (got: string) =>
    new ChartError("invalid-input", `Expected a ${wanted}, got ${got}`, where);
  if (!isJsonObject(value)) return unexpected(`a ${wanted}`, value, where, "invalid-input");
  const path = wanted === "song" ? "" : ".charts[0]";
  if ("song" in value) return mixUp(`a read result; pass its .song${path}`);
  if ("chart" in value && wanted === "chart")
    return mixUp("a conversion's result; pass its .chart");
  if ("charts" in value && wanted === "chart") return mixUp(`a song; pass its ${path}`);
  if ("notes" in value && wanted === "song")
    return mixUp("a chart; wrap it with createSong({ charts: [chart] })");
  return mixUp(`an object without a list of ${wanted === "song" ? "charts" : "notes"}`);
}

/**
 * Checks that a value has the outline of a song, without looking at its notes.
 * @throws ChartError naming what it is, such as a read result.
 */
export function checkSong(song: Song): void {
  if (!Array.isArray(song?.charts)) throw mistakenFor("song", song);
  song.charts.forEach((chart, index) => {
    // A writer checks the song for each chart, so the place is only spelt out for a fault.
    if (!Array.isArray(chart?.notes)) checkIsChart(chart, `charts[${index}]`);
  });
}

/**
 * Checks that a value has the outline of a chart, without looking at its notes.
 * @throws ChartError naming what it is, such as a song.
 */
export function checkIsChart(chart: Chart, where?: string): void {
  if (!Array.isArray(chart?.notes)) throw mistakenFor("chart", chart, where);
}

/** Refuses a chart whose `authors` is not a list, with a `ChartError`. */
export function checkAuthors({ authors, name }: Chart): void {
  checkList(authors, `authors of chart ${describeValue(name)}`);
}

/** Refuses a title or a name that is left out, or is no text, with a `ChartError`. */
export function checkText(value: string, where: string): void {
  if (typeof value !== "string") throw unexpected("text, which may be empty", value, where);
}

/** Refuses a song without `events` or `hints`, as one made without `createSong` may be. */
export function checkSongLists({ events, hints }: Song): void {
  checkList(events, "events");
  checkList(hints, "hints");
}

/** Refuses a timing without the lists that every writer reads, with a `ChartError`. */
export function checkTimingLists({ timing }: Chart): void {
  if (!timing) return;
  for (const name of ["tempos", "stops", "delays", "warps"] as const) {
    checkList(timing[name], `timing.${name}`);
  }
}

function checkList(value: unknown, where: string): void {
  if (!Array.isArray(value)) throw unexpected("a list, which may be empty", value, where);
}

/**
 * A song's files. Call it where they are used, so that a song without them works everywhere else.
 * @throws ChartError when they are no `Map`, as in a song that went through JSON.
 */
export function assetsOf({ assets }: Song): Song["assets"] {
  if (typeof assets?.get === "function") return assets;
  const expected = "a Map of files (JSON drops a Map, so copy a song with structuredClone)";
  throw unexpected(expected, assets, "assets", "invalid-input");
}

/** One of a song's files, which a caller may have put there as an `ArrayBuffer`. */
export function assetOf(song: Song, name: string): Uint8Array | undefined {
  const bytes = assetsOf(song).get(name);
  return bytes ? toBytes(bytes) : undefined;
}

/**
 * What a song, chart or note keeps in `extra` for one format.
 * @throws ChartError, with the path, when it does not fit the schema.
 */
export function extraOf<Own>(
  { extra }: { extra?: Extra },
  key: string,
  schema: Schema<Own>,
): Own | undefined {
  if (extra === undefined || extra === null) return undefined;
  if (!isJsonObject(extra)) throw unexpected("an object", extra, "extra");
  return extra[key] === undefined ? undefined : checkShape(schema, extra[key], `extra.${key}`);
}

/**
 * Checks a chart that may have been built by hand: finite numbers, times within the limit, known
 * kinds, and notes inside their lanes.
 * @throws ChartError naming the first note that fails.
 */
export function checkChart(chart: Chart, limits: Limits = resolveLimits()): void {
  checkIsChart(chart);
  const check = (side: string, notes: readonly (GridNote | LaneNote)[], lanes: number) => {
    notes.forEach((note, index) => {
      const fault = findFault(note, lanes, limits.seconds);
      if (!fault) return;
      const where = `${side}[${index}] of chart ${describeValue(chart.name)}`;
      if (fault.expected) throw unexpected(fault.expected, fault.actual, where);
      checkLimit("seconds", fault.actual as number, limits, where);
    });
  };
  if (chart.field !== "lanes") {
    check("notes", chart.notes, 0);
    return;
  }
  const { lanes, opponentLanes = lanes } = chart;
  for (const [name, count] of Object.entries({ lanes, opponentLanes })) {
    checkLimit("lanes", count, limits);
    if (!Number.isInteger(count) || count < 1) throw unexpected("1 or more lanes", count, name);
  }
  check("notes", chart.notes, lanes);
  check("opponent", chart.opponent ?? [], opponentLanes);
}

/** One without `expected` is a time past the limit. */
interface Fault {
  expected?: string;
  actual: unknown;
}

function findFault(note: GridNote | LaneNote, lanes: number, seconds: number): Fault | undefined {
  if (!isJsonObject(note)) return { expected: "a note", actual: note };
  const { time, duration } = note;
  if (typeof time !== "number") return { expected: "a number as the time", actual: time };
  if (!(Math.abs(time) <= seconds)) return { actual: time };
  if (typeof duration !== "number" || !(duration >= 0)) {
    return { expected: "a duration of 0 or more", actual: duration };
  }
  if (time + duration > seconds) return { actual: time + duration };
  return "lane" in note ? findLaneFault(note as LaneNote, lanes, seconds) : findGridFault(note);
}

function findGridFault({ x, y, size }: GridNote): Fault | undefined {
  if (Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(size)) return undefined;
  const actual = [x, y, size].find((value) => !Number.isFinite(value));
  return { expected: "a finite position and size", actual };
}

function findLaneFault(note: LaneNote, lanes: number, seconds: number): Fault | undefined {
  if (!Number.isInteger(note.lane) || note.lane < 0 || note.lane >= lanes) {
    return { expected: `a lane from 0 to ${lanes - 1}`, actual: note.lane };
  }
  // Plain JavaScript may leave the kind out, which means a tap.
  if (!KINDS.includes(note.kind ?? "tap")) {
    return { expected: `one of the kinds ${KINDS.join(", ")}`, actual: note.kind };
  }
  for (const point of note.path ?? []) {
    if (typeof point.time !== "number")
      return { expected: "a number as a slide's time", actual: point.time };
    if (!(Math.abs(point.time) <= seconds)) return { actual: point.time };
    if (!Number.isFinite(point.lane))
      return { expected: "a finite slide lane", actual: point.lane };
  }
  return undefined;
}
