import {
  type Chart,
  type Diagnostic,
  EVENT_RANGES,
  type GridNote,
  isPlayable,
  type LaneNote,
  type Song,
  type SongEvent,
} from "@rhythmkit/chart";
import {
  checkSong,
  checkSongLists,
  Diagnostics,
  type Format,
  missingFiles,
  reportMissing,
  unexpected,
} from "@rhythmkit/chart/format";
import { distance } from "./grid.ts";
import { checkMeasurable, type Note, placeIn, SAME_INSTANT, targetsOf } from "./notes.ts";

const CHART_PROBLEMS = {
  "note-during-hold": "A note arrives during a hold, and cannot be taken without letting go",
  "unreachable-jump": "A jump is too long for the time it is given",
  "stacked-notes": "Two notes are in the same place at the same time",
  "note-before-audio": "A note comes before the audio starts",
  "note-past-end": "A note ends after the song's stated length",
};

type Report = (code: keyof typeof CHART_PROBLEMS, note: Note) => void;

/** Allows for the last bits of sums of decimals. */
const SLACK = 1e-6;

type Rules = Pick<Format, "game" | "limitsJumps" | "maxEvents" | "lint">;

const OPEN_RHYTHM: Rules = { game: "Open Rhythm", limitsJumps: true, maxEvents: 4000 };
/** A song that was stored before `source.ruleset` existed has only its format to go by. */
const OPEN_RHYTHM_FORMATS = ["map-json", "map-zip"];

/** The options of `lint`. */
export interface LintOptions {
  /** The format whose game the song is held to, as it is: nothing is converted. */
  format?: Format;
}

/**
 * Finds what spoils a song: each kind of problem once for each chart, with a count and its first
 * place. A file counts as missing when the song names it and `assets` does not hold it.
 * Without a `format`, Open Rhythm's limits hold only for its own songs and those from no file.
 * @throws ChartError for what is not a song or not a format.
 */
export function lint(song: Song, { format }: LintOptions = {}): Diagnostic[] {
  checkSong(song);
  checkSongLists(song);
  if (format !== undefined && typeof format?.game !== "string") {
    throw unexpected("a format from READ_FORMATS, not its id", format, "format", "invalid-option");
  }
  const rules = format ?? ownRules(song);
  const playable = { ...song, charts: song.charts.filter(isPlayable) };
  const common = [
    ...lintSong(song, rules),
    ...playable.charts.flatMap((chart) => lintChart(chart, song.length, rules)),
  ];
  return [...common, ...(rules?.lint?.(playable) ?? [])];
}

function ownRules({ source }: Song): Rules | undefined {
  if (!source || source.ruleset === "open-rhythm") return OPEN_RHYTHM;
  return OPEN_RHYTHM_FORMATS.includes(source.format) ? OPEN_RHYTHM : undefined;
}

function lintSong(song: Song, rules: Rules | undefined): Diagnostic[] {
  const problems = new Diagnostics();
  if (song.charts.length === 0) problems.add("no-charts", "The song has no charts");
  for (const name of missingFiles(song)) reportMissing(problems, name);
  for (const event of song.events) {
    const range = EVENT_RANGES[event.type];
    const value = mainNumber(event);
    if (!range || value === undefined || (value >= range[0] && value <= range[1])) continue;
    const message = `A ${event.type} event has ${value}, outside its range of ${range.join(" to ")}`;
    problems.add("event-out-of-range", message, `${event.time.toFixed(3)} s`);
  }
  if (rules?.maxEvents !== undefined && song.events.length > rules.maxEvents) {
    const message = `${rules.game} ignores every event after the first ${rules.maxEvents}`;
    problems.add("too-many-events", message, undefined, song.events.length - rules.maxEvents);
  }
  return problems.list();
}

function mainNumber(event: SongEvent): number | undefined {
  if (event.type === "bg_color") return event.hue;
  if (event.type === "bg_image") return event.dim;
  return "value" in event && typeof event.value === "number" ? event.value : undefined;
}

function lintChart(
  chart: Chart,
  length: number | undefined,
  rules: Rules | undefined,
): Diagnostic[] {
  checkMeasurable(chart);
  const problems = new Diagnostics();
  const places = new Map<string, string>();
  const report: Report = (code, { time }) => {
    if (!places.has(code)) places.set(code, placeIn(chart, time));
    problems.add(code, CHART_PROBLEMS[code], places.get(code));
  };

  const notes = targetsOf(chart);
  if (notes.length === 0)
    problems.add("empty-chart", "A chart has no notes to hit", placeIn(chart));
  const lastPlaced = new Map<string | number, number>();
  for (const note of notes) {
    if (note.time < 0) report("note-before-audio", note);
    if (length && note.time + note.duration > length + SAME_INSTANT) report("note-past-end", note);
    const place = "lane" in note ? note.lane : `${note.x},${note.y}`;
    const gap = note.time - (lastPlaced.get(place) ?? -Infinity);
    if (gap < SAME_INSTANT) report("stacked-notes", note);
    lastPlaced.set(place, note.time);
  }
  if (chart.field === "grid") lintCursor(notes as GridNote[], rules?.limitsJumps ?? false, report);
  else lintLanes(notes as LaneNote[], report);
  return problems.list();
}

/** Open Rhythm's longest move, in columns plus rows, by the seconds since the last note ended. */
function reach(gap: number): number {
  if (gap < 0.14) return 1;
  if (gap < 0.24) return 2;
  return gap < 0.4 ? 3 : 4;
}

function lintCursor(notes: GridNote[], limitsJumps: boolean, report: Report): void {
  let heldUntil = -Infinity;
  notes.forEach((note, index) => {
    const previous = notes[index - 1];
    const sharesAHold = previous && note.duration > 0 && note.time - previous.time < SAME_INSTANT;
    if (note.time < heldUntil - SLACK || sharesAHold) report("note-during-hold", note);
    else if (previous && limitsJumps) {
      const gap = note.time - Math.max(previous.time, heldUntil);
      if (distance(previous, note) > reach(gap + SLACK) + SLACK) report("unreachable-jump", note);
    }
    if (note.duration > 0) heldUntil = Math.max(heldUntil, note.time + note.duration);
  });
}

function lintLanes(notes: LaneNote[], report: Report): void {
  const heldUntil = new Map<number, number>();
  for (const note of notes) {
    const until = heldUntil.get(note.lane) ?? -Infinity;
    if (note.time < until - SAME_INSTANT) report("note-during-hold", note);
    // A slide leaves its lane, which frees it for other notes.
    if (!note.path?.length) heldUntil.set(note.lane, Math.max(until, note.time + note.duration));
  }
}
