import { ChartError, unexpected } from "../error.ts";
import { checkIsChart } from "../format/checks.ts";
import { tidy } from "../format/numbers.ts";
import type { Chart, LaneNote } from "../model.ts";
import { sortByTime } from "../song.ts";
import { createTimeline, type Timeline } from "../timeline.ts";
import { beatOf } from "./beats.ts";
import {
  mapShared,
  mapSides,
  type Note,
  type NoteOf,
  type Selection,
  select,
} from "./selection.ts";

const NOISE = 1e-9;

/**
 * Moves notes, their ends and their slides to the nearest division of a beat. A hold keeps a length
 * of at least one division.
 * @param divisions How many to a beat: 4 gives sixteenth notes, and 3 triplets.
 * @param selection The default is every note, the opponent's too.
 * @throws ChartError for a chart without `timing`.
 */
export function snapNotes<Edited extends Chart>(
  chart: Edited,
  divisions = 4,
  selection?: Selection<NoteOf<Edited>>,
): Edited {
  checkIsChart(chart);
  if (!(Number.isFinite(divisions) && divisions > 0)) {
    throw unexpected("a number above 0", divisions, "divisions", "invalid-option");
  }
  if (!chart.timing) {
    const message =
      'The chart has no beats to snap to; give it a timing with retime(chart, timing, "keep-times")';
    throw new ChartError("invalid-input", message);
  }
  const snap = snapper(createTimeline(chart.timing), divisions);
  const selected = selection === undefined ? undefined : select(chart, selection);
  return mapSides(chart, (notes, side) => {
    const snapped = mapShared<Note>(notes, (note, index) =>
      selected && !selected[side][index] ? note : snap(note),
    );
    return snapped === notes ? notes : sortByTime(snapped);
  });
}

/** Makes the function that snaps one note. A step is one division, counted from beat 0. */
function snapper(timeline: Timeline, divisions: number): (note: Note) => Note {
  const stepOf = (time: number, stated?: number) =>
    Math.round(beatOf(timeline, time, stated) * divisions);
  const timeOf = (step: number) => tidy(timeline.timeAt(step / divisions));

  return (note) => {
    const { beat, endBeat, path } = note as LaneNote;
    const head = stepOf(note.time, beat);
    const isHeld = note.duration > 0;
    const end = isHeld ? Math.max(stepOf(note.time + note.duration, endBeat), head + 1) : head;
    const time = timeOf(head);
    const duration = isHeld ? tidy(timeOf(end) - time) : 0;
    const stays = Math.abs(time - note.time) < NOISE && Math.abs(duration - note.duration) < NOISE;
    if (stays && !path) return note;

    const snapped = { ...note, time, duration } as LaneNote;
    if (beat !== undefined) snapped.beat = head / divisions;
    if (endBeat !== undefined) snapped.endBeat = end / divisions;
    if (path) {
      snapped.path = path.map((point, index) => {
        const step = index === path.length - 1 ? end : Math.max(stepOf(point.time), head);
        return { ...point, time: timeOf(step) };
      });
    }
    return snapped;
  };
}
