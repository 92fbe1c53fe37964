import {
  type Chart,
  checkChart,
  type GridChart,
  type LaneChart,
  type LaneNote,
  type Limits,
} from "@rhythmkit/chart";
import { resolveLimits } from "@rhythmkit/chart/format";
import { Changes, type ChartConversion, fitHold } from "./changes.ts";
import { followLanes, type Row } from "./follow-lanes.ts";
import type { Point } from "./grid.ts";
import { groupByInstant, isTarget, targetsOf } from "./notes.ts";
import { followShapes, splitRuns } from "./shapes.ts";

/** The options of `toGrid`. */
export interface ToGridOptions {
  limits?: Partial<Limits>;
}

const NOTES_PER_SHAPE = 16;
/** Four lanes are the arrows left, down, up and right. */
const ARROW_HEIGHTS = [undefined, 2, 0, undefined];

/**
 * Makes a lane chart playable with one cursor. Chords become one note, holds end before the next
 * note, every move is within Open Rhythm's reach, and no note changes its time. The same chart
 * always gives the same result, and a grid chart is returned as it is.
 * @throws ChartError for an impossible note, or one past a limit.
 */
export function toGrid(chart: Chart, options: ToGridOptions = {}): ChartConversion<GridChart> {
  if (chart.field === "grid") return { chart, losses: [] };
  checkChart(chart, resolveLimits(options.limits));

  const changes = new Changes(chart);
  const rows = mergeChords(chart, changes);
  reportLaneFeatures(chart, changes);
  const points = chart.lanes > 1 ? followLanes(rows) : inventMotion(rows, chart.name);
  const notes = rows.map(({ time, duration }, index) => {
    const { x, y } = points[index] as Point;
    return { time, duration, x, y, size: 1, click: false };
  });

  const { lanes: _lanes, opponent: _opponent, ...shared } = chart;
  return { chart: { ...shared, field: "grid", notes }, losses: changes.list() };
}

/** One lane has no motion to follow. */
function inventMotion(rows: Row[], seed: string): Point[] {
  const phrases = splitRuns(rows, (_, index) => Math.floor(index / NOTES_PER_SHAPE));
  return followShapes(phrases, seed, 3);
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
