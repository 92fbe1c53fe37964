import type { Chart, GridNote, LaneNote, LaneNoteKind } from "@rhythmkit/chart";
import { clamp } from "@rhythmkit/chart/format";
import { clock } from "../terminal/text.ts";
import { COLOURS, element, label, PAGE, roundStep, rule, trail } from "./svg.ts";

export type Mark = LaneNoteKind | "click";
type Note = GridNote | LaneNote;

/** A band of lines along a strip, on which each note has a place. */
interface Track {
  top: number;
  lines: string[];
  lineOf(note: Note): number;
}

const LINE_GAP = 13;
const PADDING = 11;
const TRACK_GAP = 2 * PADDING + 4;
const STRIP_GAP = 32;
const MOST_STRIPS = 60;
const NOTES_PER_STRIP = 70;
/** A longer rest breaks the line that shows the cursor's path. */
const LONGEST_MOVE = 1;

export function markOf(note: Note): Mark {
  if ("kind" in note) return note.kind;
  if (note.duration > 0) return "hold";
  return note.click ? "click" : "tap";
}

/** Kinds differ in shape as well as colour; holds and rolls have their tails. */
export function drawMark(mark: Mark, x: number, y: number): string {
  const colour = COLOURS[mark];
  const outline = { fill: "none", stroke: colour, "stroke-width": 1.8 };
  const path = (steps: string) => `M${Math.round(x)} ${Math.round(y)}${steps}`;
  if (mark === "mine") return element("path", { d: path("m-3-3l6 6m0-6l-6 6"), ...outline });
  if (mark === "lift") return element("path", { d: path("m0-5l5 9h-10z"), fill: colour });
  if (mark === "click") return element("path", { d: path("m0-6l6 6-6 6-6-6z"), fill: colour });
  const circle = { cx: x, cy: y, r: mark === "fake" ? 3.2 : 4 };
  return element("circle", { ...circle, ...(mark === "fake" ? outline : { fill: colour }) });
}

/** Lanes are one track. The grid is two: where the cursor is across, and where up and down. */
function tracksOf(chart: Chart): Track[] {
  if (chart.field === "lanes") {
    const lines = Array.from({ length: chart.lanes }, (_, lane) => String(lane + 1));
    return [{ top: PADDING, lines, lineOf: (note) => (note as LaneNote).lane }];
  }
  const axis = (key: "x" | "y") => (note: Note) => clamp((note as GridNote)[key], -0.9, 2.9);
  return [
    { top: PADDING, lines: ["left", "", "right"], lineOf: axis("x") },
    { top: PADDING + 2 * LINE_GAP + TRACK_GAP, lines: ["top", "", "bottom"], lineOf: axis("y") },
  ];
}

/** The notes from `start` to `end` in strips that read like lines of text, drawn from y = 0 down. */
export function drawStrips(chart: Chart, start: number, end: number) {
  const tracks = tracksOf(chart);
  const last = tracks.at(-1) as Track;
  const pitch = last.top + (last.lines.length - 1) * LINE_GAP + PADDING + STRIP_GAP;
  const instants = new Set(chart.notes.map(({ time }) => time)).size;
  const comfortable = clamp((NOTES_PER_STRIP * (end - start)) / instants, 5, 20);
  const seconds = roundStep(Math.max(comfortable * 0.75, (end - start) / MOST_STRIPS));

  const strips: string[] = [];
  for (let from = Math.floor(start / seconds) * seconds; from <= end; from += seconds) {
    const to = from + seconds;
    const notes = chart.notes.filter(({ time, duration }) => time < to && time + duration >= from);
    const shapes = tracks.map((track) => drawTrack(track, notes, from, to));
    const times = [0, 0.2, 0.4, 0.6, 0.8]
      .filter((part) => Number.isInteger(part * seconds))
      .map(
        (part) =>
          rule(xAt(part), -15, xAt(part), 4) +
          label(xAt(part) + 4, -6, clock(from + part * seconds)),
      );
    const transform = `translate(0 ${strips.length * pitch})`;
    strips.push(element("g", { transform }, [...times, ...shapes].join("\n")));
  }
  return { svg: strips.join("\n"), height: strips.length * pitch };
}

function xAt(part: number): number {
  return PAGE.left + clamp(part, 0, 1) * (PAGE.right - PAGE.left);
}

function drawTrack({ top, lines, lineOf }: Track, notes: Note[], from: number, to: number): string {
  const xOf = (time: number) => Math.round(xAt((time - from) / (to - from)));
  const yOf = (line: number) => Math.round(top + line * LINE_GAP);
  const panel = { x: PAGE.left, y: top - PADDING, width: PAGE.right - PAGE.left };
  const height = (lines.length - 1) * LINE_GAP + 2 * PADDING;
  // Sets, so that notes on one pixel cost one shape.
  const back = new Set([element("rect", { ...panel, height, rx: 4, fill: COLOURS.panel })]);
  const front = new Set<string>();
  lines.forEach((name, line) => {
    back.add(rule(PAGE.left, yOf(line), PAGE.right, yOf(line)));
    if (name) back.add(label(PAGE.left - 10, yOf(line) + 4, name, { "text-anchor": "end" }));
  });

  notes.forEach((note, index) => {
    const y = yOf(lineOf(note));
    const end = note.time + note.duration;
    const next = notes[index + 1];
    if ("x" in note && next && next.time >= end && next.time - end <= LONGEST_MOVE) {
      const move: [number, number][] = [
        [xOf(end), y],
        [xOf(next.time), yOf(lineOf(next))],
      ];
      back.add(trail(move, { stroke: COLOURS.fake }));
    }
    if (note.duration > 0) {
      const course = courseOf(note, lineOf(note), from, to);
      const points = course.map(({ time, lane }): [number, number] => [xOf(time), yOf(lane)]);
      back.add(trail(points, { stroke: COLOURS[markOf(note)], "stroke-width": 6, opacity: 0.45 }));
    }
    if (note.time >= from) front.add(drawMark(markOf(note), xOf(note.time), y));
  });
  return [...back, ...front].join("\n");
}

/** The part of a hold or slide that lies between two times. */
function courseOf(note: Note, lane: number, from: number, to: number) {
  const end = { time: note.time + note.duration, lane };
  const points = [{ time: note.time, lane }, ...("path" in note && note.path ? note.path : [end])];
  return points.slice(1).flatMap((point, index) => {
    const before = points[index] as typeof point;
    if (point.time < from || before.time > to) return [];
    const slope = (point.lane - before.lane) / (point.time - before.time || 1);
    const times = [Math.max(before.time, from), Math.min(point.time, to)];
    return times.map((time) => ({ time, lane: before.lane + slope * (time - before.time) }));
  });
}
