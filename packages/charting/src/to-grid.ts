import {
  type Chart,
  checkChart,
  type GridChart,
  type LaneChart,
  type LaneNote,
  type Limits,
} from "@rhythmkit/chart";
import { checkIsChart, resolveLimits, unexpected } from "@rhythmkit/chart/format";
import { Changes, type ConvertedChart, fitHold } from "./changes.ts";
import { followLanes, type Row } from "./follow-lanes.ts";
import type { Point } from "./grid.ts";
import { groupByInstant, isTarget, soundsOf, targetsOf } from "./notes.ts";
import { followShapes, splitRuns } from "./shapes.ts";
import { moveAsSoundSpace } from "./sound-space.ts";

/** Whose maps the cursor moves like. Sound Space's jump further than Open Rhythm allows. */
export type GridStyle = "open-rhythm" | "sound-space";

/** The options of `toGrid`. */
export interface ToGridOptions {
  /** The default is `"open-rhythm"`, whose layout never changes. */
  style?: GridStyle;
  limits?: Partial<Limits>;
}

const NOTES_PER_SHAPE = 16;
/** Four lanes are the arrows left, down, up and right. */
const ARROW_HEIGHTS = [undefined, 2, 0, undefined];

/**
 * Makes a lane chart playable with one cursor. Chords become one note, holds end before the next
 * note, and no note changes its time. In the default style every move is within Open Rhythm's
 * reach. The same chart always gives the same result, and a grid chart is returned as it is.
 * @throws ChartError for an unknown style, an impossible note, or one past a limit.
 */
export function toGrid(chart: Chart, options: ToGridOptions = {}): ConvertedChart<GridChart> {
  checkIsChart(chart);
  const style = resolveStyle(options.style);
  if (chart.field === "grid") return { chart, losses: [] };
  checkChart(chart, resolveLimits(options.limits));

  const changes = new Changes(chart);
  const rows = mergeChords(chart, changes);
  reportLaneFeatures(chart, changes);
  const points = layOut(rows, chart, style);
  const notes = rows.map(({ time, duration, sounds }, index) => {
    const { x, y } = points[index] as Point;
    return { time, duration, x, y, size: 1, click: false, ...(sounds && { sounds }) };
  });

  const { lanes, opponent, opponentLanes, lights, ...shared } = chart;
  return { chart: { ...shared, field: "grid", notes }, losses: changes.list() };
}

/** @throws ChartError for a style that there is not. */
export function resolveStyle(style: GridStyle = "open-rhythm"): GridStyle {
  if (style === "open-rhythm" || style === "sound-space") return style;
  throw unexpected("open-rhythm or sound-space", style, "style", "invalid-option");
}

function layOut(rows: Row[], { lanes, name }: LaneChart, style: GridStyle): Point[] {
  if (style === "sound-space") return moveAsSoundSpace(rows, lanes > 1);
  if (lanes > 1) return followLanes(rows);
  // One lane has no motion to follow.
  const phrases = splitRuns(rows, (_, index) => Math.floor(index / NOTES_PER_SHAPE));
  return followShapes(phrases, name, 3);
}

function mergeChords(chart: LaneChart, changes: Changes): Row[] {
  const chords = groupByInstant(targetsOf(chart));
  changes.add("moved-to-grid", undefined, chords.length);
  return chords.map((chord, index) => {
    const [{ time, lane }] = chord;
    const held = chord.reduce((longest, note) => Math.max(longest, note.duration), 0);
    const duration = fitHold(time, held, chords[index + 1]?.[0].time ?? Infinity);
    changes.add("chords-merged", time, chord.length - 1);
    if (duration < held) changes.add(duration > 0 ? "holds-shortened" : "holds-to-taps", time);

    const lanes = chord.map((note) => note.lane).sort((a, b) => a - b);
    const middle = lanes.reduce((sum, each) => sum + each, 0) / lanes.length;
    const isChord = chord.length > 1;
    return {
      time,
      duration,
      across: (2 * middle) / Math.max(chart.lanes - 1, 1),
      pattern: lanes.join(),
      isChord,
      ...soundsOf(chord),
      height: chart.lanes === 4 && !isChord ? ARROW_HEIGHTS[lane] : undefined,
    };
  });
}

function reportLaneFeatures({ notes, opponent = [] }: LaneChart, changes: Changes): void {
  for (const note of notes) {
    if (isTarget(note)) reportTarget(note, changes);
    else changes.add(note.kind === "mine" ? "mines-dropped" : "fakes-dropped", note.time);
  }
  changes.add("opponent-dropped", opponent[0]?.time, opponent.length);
}

function reportTarget({ time, kind, flick, path, extra }: LaneNote, changes: Changes): void {
  if (kind === "roll") changes.add("rolls-to-holds", time);
  if (kind === "lift") changes.add("lifts-to-taps", time);
  if (flick) changes.add("flicks-dropped", time);
  if (path?.length) changes.add("slides-dropped", time);
  if (extra) changes.add("note-details-dropped", time);
}
