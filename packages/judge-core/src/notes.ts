import {
  type Chart,
  checkChart,
  clampEventValue,
  DEFAULT_LIMITS,
  type GridChart,
  type GridNote,
  type LaneChart,
  type LaneNote,
  lastIndexAtMost,
  type Song,
  sortByTime,
} from "@rhythmkit/chart";
import { checkLimit, unexpected } from "@rhythmkit/chart/format";
import { snap, toMs } from "./units.ts";

/** How long before its time a note appears, in milliseconds. */
export const SPAWN_LEAD = 1000;

const SMALLEST_SIZE = 0.4;
const LANE_KINDS = ["tap", "hold", "roll", "mine", "lift", "fake"];

/** Refuses what is not a chart, or could not have come from a reader. */
export function checkPlayable(chart: Chart): void {
  if (chart?.field !== "grid" && chart?.field !== "lanes") {
    throw unexpected("one of a song's charts", chart, "chart", "invalid-input");
  }
  checkLimit("notes", chart.notes.length, DEFAULT_LIMITS);
  checkChart(chart);
}

const roundTime = (seconds: number) => toMs(seconds) / 1000;

/** Grid notes rounded, with the `note_scale` in force as each spawns worked into its size. */
export function roundGridNotes(song: Song, chart: GridChart): GridNote[] {
  const scales = sortByTime(song.events.filter((event) => event.type === "note_scale"));
  for (const { time, value } of scales) {
    if (Number.isNaN(time + value)) throw unexpected("a number", Number.NaN, "a note_scale event");
  }
  return chart.notes.map((note) => {
    const spawn = Math.max(toMs(note.time) - SPAWN_LEAD, 0);
    const scale = scales[lastIndexAtMost(scales, spawn, (event) => toMs(event.time))]?.value ?? 1;
    return {
      ...note,
      time: roundTime(note.time),
      duration: roundTime(note.duration),
      x: snap(note.x),
      y: snap(note.y),
      size: Math.max(note.size, SMALLEST_SIZE) * clampEventValue("note_scale", scale),
    };
  });
}

/** Lane notes rounded. */
export function roundLaneNotes(chart: LaneChart): LaneNote[] {
  return chart.notes.map((note, index) => {
    if (!LANE_KINDS.includes(note.kind)) {
      throw unexpected(`one of ${LANE_KINDS.join(", ")}`, note.kind, `notes[${index}].kind`);
    }
    const rounded = { ...note, time: roundTime(note.time), duration: roundTime(note.duration) };
    if (note.path) {
      rounded.path = note.path.map(({ time, lane }) => ({
        time: roundTime(time),
        lane: snap(lane),
      }));
    }
    return rounded;
  });
}

/** Whether a lane note goes on after its head. */
export function isLong({ kind }: LaneNote): boolean {
  return kind === "hold" || kind === "roll";
}
