import { ChartError, unexpected } from "../error.ts";
import { checkIsChart } from "../format/checks.ts";
import { moveTime } from "../format/moves.ts";
import { tidy } from "../format/numbers.ts";
import type { Chart, LaneNote, Timing } from "../model.ts";
import { sortByTime } from "../song.ts";
import { createTimeline, createTiming, type Timeline } from "../timeline.ts";
import { atTimes, beatOf, renumber } from "./beats.ts";
import { withExactInverse } from "./exact-inverse.ts";
import { recordMove } from "./record.ts";
import { mapShared, mapSides, type Note } from "./selection.ts";

/**
 * Gives a chart another timing. With `"keep-beats"` its notes and samples move to where their beats
 * now fall, as when a wrong offset or tempo is mended. With `"keep-times"` they stay where they are.
 * @throws ChartError for an impossible timing, or `"keep-beats"` on a chart that has no timing yet.
 */
export function retime<Edited extends Chart>(
  chart: Edited,
  timing: Timing,
  keep: "keep-beats" | "keep-times",
): Edited {
  checkIsChart(chart);
  if (keep !== "keep-beats" && keep !== "keep-times") {
    throw unexpected('"keep-beats" or "keep-times"', keep, "keep", "invalid-option");
  }
  checkTiming(timing);
  const moved = keep === "keep-beats" ? keepBeats(chart, timing) : keepTimes(chart, timing);
  const retimed = { ...moved, timing };
  if (!chart.timing) return retimed;
  return withExactInverse(chart, recordMove(retimed, { from: chart.timing, to: timing, keep }));
}

function checkTiming(timing: Timing): void {
  const isWhole = Object.entries(createTiming(1)).every(([key, usual]) => {
    const value = timing?.[key as keyof Timing];
    return Array.isArray(usual) ? Array.isArray(value) : Number.isFinite(value);
  });
  if (!isWhole)
    throw unexpected("a timing as createTiming makes it", timing, "timing", "invalid-input");
}

function keepTimes<Edited extends Chart>(chart: Edited, timing: Timing): Edited {
  const timeline = createTimeline(timing);
  return mapSides(chart, (notes) =>
    mapShared<Note>(notes, (note) => {
      if (!("beat" in note || "endBeat" in note)) return note;
      const copy = { ...note };
      renumber(copy, timeline);
      return copy;
    }),
  );
}

function keepBeats<Edited extends Chart>(chart: Edited, timing: Timing): Edited {
  if (!chart.timing) {
    const message = 'The chart has no timing, and so no beats to keep; use "keep-times"';
    throw new ChartError("invalid-input", message);
  }
  const from = createTimeline(chart.timing);
  const to = createTimeline(timing);
  const move = moveTime({ from: chart.timing, to: timing, keep: "keep-beats" });
  const moved = mapSides(chart, (notes) =>
    sortByTime(notes.map((note) => onStatedBeats(atTimes(note, move), note, from, to))),
  );
  if (!chart.samples) return moved;
  return { ...moved, samples: chart.samples.map((each) => ({ ...each, time: move(each.time) })) };
}

/** Times alone do not tell the beats of a warp apart, so the beats that a note states come first. */
function onStatedBeats(moved: Note, note: Note, from: Timeline, to: Timeline): Note {
  if (!("lane" in moved) || moved.beat === undefined) return moved;
  const { beat, endBeat } = note as LaneNote;
  let end = moved.time + moved.duration;
  moved.beat = beatOf(from, note.time, beat);
  if (moved.beat === beat) moved.time = tidy(to.timeAt(beat));
  if (endBeat !== undefined) {
    moved.endBeat = beatOf(from, note.time + note.duration, endBeat);
    if (moved.endBeat === endBeat) end = tidy(to.timeAt(endBeat));
  }
  if (note.duration > 0 || endBeat !== undefined)
    moved.duration = Math.max(tidy(end - moved.time), 0);
  const last = moved.path?.at(-1);
  if (last) last.time = end;
  return moved;
}
