import {
  type Chart,
  checkChart,
  type GridNote,
  type LaneChart,
  type LaneNote,
  type Limits,
  sortByTime,
} from "@rhythmkit/chart";
import {
  checkIsChart,
  checkLimit,
  clamp,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import { assignLanes, type LaneRequest } from "./assign-lanes.ts";
import { Changes, type ConvertedChart } from "./changes.ts";
import { soundsOf } from "./notes.ts";

/** The options of `toLanes`. */
export interface ToLanesOptions {
  /** By default a grid chart gets 4, and a lane chart keeps its own. An opponent gets as many. */
  lanes?: number;
  limits?: Partial<Limits>;
}

const DEFAULT_LANES = 4;

/**
 * Puts a grid chart into lanes, or a lane chart into another number of them. Left stays left, no
 * two notes overlap in a lane, and no note changes its time. The same chart always gives the same
 * result.
 * @throws ChartError for an impossible note or lane count, or one past a limit.
 */
export function toLanes(chart: Chart, options: ToLanesOptions = {}): ConvertedChart<LaneChart> {
  checkIsChart(chart);
  const limits = resolveLimits(options.limits);
  const lanes = options.lanes ?? (chart.field === "lanes" ? chart.lanes : DEFAULT_LANES);
  checkChart(chart, limits);
  checkLaneCount(lanes, limits);
  const changes = new Changes(chart);

  if (chart.field === "grid") {
    changes.add("moved-to-lanes", undefined, chart.notes.length);
    const requests = sortByTime([...chart.notes]).map((note) => fromGrid(note, lanes, changes));
    const notes = assignLanes(requests, lanes, changes);
    return { chart: { ...chart, field: "lanes", lanes, notes }, losses: changes.list() };
  }

  if (lanes !== chart.lanes) changes.add("lanes-changed", undefined, chart.notes.length);
  const convert = (notes: LaneNote[], from: number, to: number) => {
    const requests = sortByTime([...notes]).map((note) => fromLane(note, from, to));
    return assignLanes(requests, to, changes);
  };
  const converted = { ...chart, lanes, notes: convert(chart.notes, chart.lanes, lanes) };
  const { opponent, opponentLanes = chart.lanes } = chart;
  const wanted = options.lanes ?? opponentLanes;
  if (options.lanes !== undefined) delete converted.opponentLanes;
  if (opponent) {
    if (lanes === chart.lanes && wanted !== opponentLanes) {
      changes.add("lanes-changed", undefined, opponent.length);
    }
    converted.opponent = convert(opponent, opponentLanes, wanted);
  }
  return { chart: converted, losses: changes.list() };
}

function checkLaneCount(lanes: number, limits: Limits): void {
  if (!Number.isInteger(lanes) || lanes < 1) {
    throw unexpected("a whole number of lanes, 1 or more", lanes, "lanes", "invalid-option");
  }
  checkLimit("lanes", lanes, limits, "lanes");
}

/** Cells are laid out column by column from the bottom, so four lanes get "down" before "up". */
function fromGrid(note: GridNote, lanes: number, changes: Changes): LaneRequest {
  const { time, duration, x, y } = note;
  if (note.size !== 1) changes.add("sizes-dropped", time);
  if (note.click) changes.add("clicks-dropped", time);
  if (note.texture) changes.add("textures-dropped", time);
  if (note.extra) changes.add("note-details-dropped", time);

  const onGrid = (value: number) => clamp(value, 0, 2);
  return {
    note: { time, duration, lane: 0, kind: duration > 0 ? "hold" : "tap", ...soundsOf([note]) },
    origin: `${x},${y}`,
    ...shareOfLanes(3 * onGrid(x) + 2 - onGrid(y), 9, lanes),
  };
}

function fromLane(note: LaneNote, from: number, lanes: number): LaneRequest {
  const origin = String(note.lane);
  const copy = { ...note, ...soundsOf([note]) };
  if (from === lanes) return { note: copy, origin, centre: note.lane, spread: 0, fixed: true };

  const scale = (lane: number) => (from > 1 ? (lane * (lanes - 1)) / (from - 1) : 0);
  const path = note.path?.map(({ time, lane }) => ({ time, lane: scale(lane) }));
  return {
    note: { ...copy, ...(path && { path }) },
    origin,
    ...shareOfLanes(note.lane, from, lanes),
  };
}

/** The stretch of lanes that place number `place` of `places` covers. */
function shareOfLanes(place: number, places: number, lanes: number) {
  const width = lanes / places;
  return { centre: (place + 0.5) * width - 0.5, spread: Math.max(width / 2 - 0.25, 0) };
}
