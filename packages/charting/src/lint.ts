import {
  type Chart,
  type Diagnostic,
  EVENT_RANGES,
  type GridNote,
  type LaneNote,
  type Song,
  type SongEvent,
} from "@rhythmkit/chart";
import { Diagnostics, missingFiles, reportMissing } from "@rhythmkit/chart/format";
import { distance, reach } from "./grid.ts";
import { type Note, placeIn, SAME_INSTANT, targetsOf } from "./notes.ts";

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
/** Open Rhythm stops reading events after this many. */
const MOST_EVENTS = 4000;

/**
 * Finds what spoils a song: each kind of problem once for each chart, with a count and its first
 * place. A file counts as missing when the song names it and `assets` does not hold it.
 */
export function lint(song: Song): Diagnostic[] {
  return [...lintSong(song), ...song.charts.flatMap((chart) => lintChart(chart, song.length))];
}

function lintSong(song: Song): Diagnostic[] {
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
  problems.add(
    "too-many-events",
    `Open Rhythm ignores every event after the first ${MOST_EVENTS}`,
    undefined,
    Math.max(song.events.length - MOST_EVENTS, 0),
  );
  return problems.list();
}

function mainNumber(event: SongEvent): number | undefined {
  if (event.type === "bg_color") return event.hue;
  if (event.type === "bg_image") return event.dim;
  return "value" in event && typeof event.value === "number" ? event.value : undefined;
}

function lintChart(chart: Chart, length: number | undefined): Diagnostic[] {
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
  if (chart.field === "grid") lintCursor(notes as GridNote[], report);
  else lintLanes(notes as LaneNote[], report);
  return problems.list();
}

function lintCursor(notes: GridNote[], report: Report): void {
  let heldUntil = -Infinity;
  notes.forEach((note, index) => {
    const previous = notes[index - 1];
    const sharesAHold = previous && note.duration > 0 && note.time - previous.time < SAME_INSTANT;
    if (note.time < heldUntil - SLACK || sharesAHold) report("note-during-hold", note);
    else if (previous) {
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
