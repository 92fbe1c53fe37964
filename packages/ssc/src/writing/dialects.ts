import { type LaneChart, sortByTime, type Timeline, type Timing } from "@rhythmkit/chart";
import { checkLimit, editMapping, resolveLimits } from "@rhythmkit/chart/format";
import { byBeat, toBeat, toTick } from "../ticks.ts";
import { chartExtra, noteExtra } from "./remembered.ts";

/** A lights chart with the columns that the model leaves out. They are lamps, and never mirrored. */
export function withFurtherColumns(chart: LaneChart): LaneChart {
  const further = chartExtra(chart).furtherColumns;
  if (!further) return chart;
  checkLimit("lanes", further.columns, resolveLimits());
  const { time, duration, beat } = editMapping(chart);
  const added = further.notes
    .filter(({ lane }) => lane >= chart.lanes && lane < further.columns)
    .map((note) => ({
      ...note,
      time: time(note.time),
      duration: duration(note.time, note.duration),
      beat: note.beat && beat(note.beat),
      endBeat: note.endBeat && beat(note.endBeat),
    }));
  for (const note of added) checkLimit("seconds", note.time + note.duration, resolveLimits());
  return { ...chart, notes: sortByTime(chart.notes.concat(added)) };
}

/**
 * StepMania's only fake character is a tap. A hold, mine or lift that a StepF2 cell made fake keeps
 * its look in a fake segment of one tick, if no note on its row is judged.
 */
export function withFakeRows(
  chart: LaneChart,
  timelineOf: (timing: Timing) => Timeline,
): LaneChart {
  const { timing, notes } = chart;
  const fakes = notes.filter((note) => note.looksLike && noteExtra(note).isFake);
  if (!timing || fakes.length === 0) return chart;
  const timeline = timelineOf(timing);
  const tickOf = ({ beat, time }: { beat?: number; time: number }) =>
    toTick(beat ?? timeline.beatAt(time));
  const ticks = new Set(fakes.map(tickOf));
  for (const note of notes) if (note.kind !== "fake") ticks.delete(tickOf(note));
  const added = Array.from(ticks, (tick) => ({ beat: toBeat(tick), beats: toBeat(1) })).filter(
    ({ beat }) => !timeline.isFake(beat),
  );
  return { ...chart, timing: { ...timing, fakes: timing.fakes.concat(added).sort(byBeat) } };
}
