import { lastIndexAtMost } from "@rhythmkit/chart";
import { barAt } from "../../model/snap.ts";
import type { State } from "../../model/state.ts";
import type { Change, ChangeKind } from "../../model/timing.ts";
import { CHANGES } from "../changes.ts";
import { type Geometry, GUTTER, HEADER, RULER } from "./geometry.ts";

type Pen = CanvasRenderingContext2D;

/** In pixels. Closer lines are thinned out. */
const CLOSEST_LINES = 7;
const MOST_LINES = 2000;
const MOST_MARKS = 200;

/** Draws the bars, the beats and the snap's steps, and numbers the first beat of each bar. */
export function drawLines(pen: Pen, at: Geometry, { beats, timing }: State, snap: number): void {
  const { width, height } = at.size;
  let beat = beats.beatAt(at.timeAt(GUTTER));
  let labelledUntil = 0;
  for (let count = 0; count < MOST_LINES; count++) {
    const beatWidth = (60 / beats.bpmAt(beat)) * at.pixelsPerSecond;
    const fits = (steps: number) => beatWidth / steps >= CLOSEST_LINES;
    const steps =
      [snap, 1].find((each) => each > 0 && fits(each)) ??
      2 ** Math.floor(Math.log2(beatWidth / CLOSEST_LINES));
    beat = (Math.floor(beat * steps + 1e-6) + 1) / steps;
    const x = Math.round(at.xOf(beats.timeAt(beat)));
    if (x > width) return;
    const isBar = Math.abs(barAt(timing, beat).start - beat) < 1e-6;
    const top = isBar ? 0 : Number.isInteger(beat) ? RULER : HEADER;
    pen.fillStyle = isBar ? "#ffffff90" : Number.isInteger(beat) ? "#ffffff48" : "#ffffff18";
    pen.fillRect(x, top, 1, height - top);
    if (isBar && x > labelledUntil) {
      pen.fillStyle = "#b1b1c9";
      pen.fillText(String(beat), x + 4, 9);
      labelledUntil = x + 40;
    }
  }
}

/** Names the timing's changes, the events, the hints and the preview along the ruler. */
export function drawMarks(pen: Pen, at: Geometry, { beats, timing, song }: State): void {
  const [from, to] = [at.timeAt(GUTTER), at.timeAt(at.size.width)];
  const marks: { time: number; text: string; colour: string }[] = [];
  const add = <Item>(
    items: readonly Item[],
    timeOf: (item: Item) => number,
    textOf: (item: Item) => string,
    colour: string,
  ) => {
    const first = lastIndexAtMost(items, from, timeOf) + 1;
    const end = Math.min(lastIndexAtMost(items, to, timeOf) + 1, first + MOST_MARKS);
    for (const item of items.slice(first, end)) {
      marks.push({ time: timeOf(item), text: textOf(item), colour });
    }
  };
  for (const [kind, { mark }] of Object.entries(CHANGES)) {
    const changes: Change[] = timing[kind as ChangeKind];
    add(changes, ({ beat }) => beats.timeAt(beat), mark as (change: Change) => string, "#ffd75e");
  }
  const timeOf = ({ time }: { time: number }) => time;
  add(song.events, timeOf, ({ type }) => type.replace("_", " "), "#b79bff");
  add(song.hints, timeOf, () => "hint", "#6ff2b0");
  if (song.previewStart) add([{ time: song.previewStart }], timeOf, () => "preview", "#ff8ad8");

  let free = 0;
  for (const { time, text, colour } of marks.sort((a, b) => a.time - b.time)) {
    const x = Math.round(at.xOf(time));
    pen.fillStyle = colour;
    // Under a name there is room for only a stub.
    const height = x < free ? 2 : RULER / 2;
    pen.fillRect(x, RULER - height, 2, height);
    // A name may give way to the right a little, so that two on one beat are both read.
    if (free > x + 80) continue;
    const left = Math.max(x + 5, free);
    pen.fillText(text, left, RULER - 8);
    free = left + pen.measureText(text).width + 8;
  }
}
