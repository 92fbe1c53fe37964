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
import { checkIsChart, checkLimit, checkSong, clamp, unexpected } from "@rhythmkit/chart/format";
import { snap, toMs } from "./units.ts";

/** How long before its time a note appears, in milliseconds. */
export const SPAWN_LEAD = 1000;

const SMALLEST_SIZE = 0.4;
const LANE_KINDS = ["tap", "hold", "roll", "mine", "lift", "fake"];

/** Refuses what is not a chart, or could not have come from a reader. */
export function checkPlayable(chart: Chart): void {
  checkIsChart(chart, "chart");
  const { field } = chart;
  if (field !== "grid" && field !== "lanes") {
    throw unexpected('"grid" or "lanes"', field, "chart.field", "invalid-input");
  }
  checkLimit("notes", chart.notes.length, DEFAULT_LIMITS);
  checkChart(chart);
}

/** Explains a song that lacks a field which is needed. What is not needed is never checked. */
export function refuseSong(song: Song, field: keyof Song, expected: string): never {
  checkSong(song);
  throw unexpected(expected, song[field], `song.${field}`, "invalid-input");
}

/** A chart's overall difficulty, brought within 0 to 10, if it has one. */
export function overallDifficultyOf({ overallDifficulty }: LaneChart): number | undefined {
  if (overallDifficulty === undefined || overallDifficulty === null) return undefined;
  if (Number.isFinite(overallDifficulty)) return clamp(overallDifficulty, 0, 10);
  throw unexpected("a number from 0 to 10", overallDifficulty, "overallDifficulty");
}

const roundTime = (seconds: number) => toMs(seconds) / 1000;

/** Grid notes rounded, with the `note_scale` in force as each spawns worked into its size. */
export function roundGridNotes(song: Song, chart: GridChart): GridNote[] {
  if (!Array.isArray(song?.events)) refuseSong(song, "events", "an array");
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

const MIRRORED_FLICKS = { left: "right", right: "left", up: "up", down: "down" } as const;

/** A lane note with left and right changed over. */
export function mirrorNote(note: LaneNote, lanes: number): LaneNote {
  const last = lanes - 1;
  const mirrored = { ...note, lane: last - note.lane };
  if (note.flick) mirrored.flick = MIRRORED_FLICKS[note.flick];
  if (note.path) mirrored.path = note.path.map(({ time, lane }) => ({ time, lane: last - lane }));
  return mirrored;
}

/** Whether a lane note goes on after its head. */
export function isLong({ kind }: LaneNote): boolean {
  return kind === "hold" || kind === "roll";
}
