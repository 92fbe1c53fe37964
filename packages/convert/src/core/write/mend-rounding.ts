import { type Chart, createTimeline, type Song, sortByTime, type Timing } from "@rhythmkit/chart";
import { tidy } from "@rhythmkit/chart/format";
import type { Conversion } from "./conversion.ts";

/** Parts of a beat, the plainest first: 16ths, triplets, 32nds, 24ths, 64ths and 48ths. */
const PLAIN_DIVISIONS = [4, 3, 8, 6, 16, 12];
/** A writer needs no help with a note that is this near to its tick, in seconds. */
const NEAR_ENOUGH = 0.0009;
/** Fewer may be near a beat by chance, and cost only a handful of tempos. */
const FEWEST_ROUNDED = 5;

/**
 * Puts notes back on the beats that rounding has taken them off, as in a map that was sped up or
 * given a new offset. A writer with ticks would add two tempo changes for each of them.
 */
export function mendRounding(song: Song, { from, writer, out }: Conversion): Song {
  const slack = from?.beatSlack;
  if (!slack || !writer.ticksPerBeat) return song;
  const divisions = [...PLAIN_DIVISIONS, writer.ticksPerBeat];
  const message = `Notes up to ${slack * 1000} ms off a beat were put on it, to keep the tempo steady`;

  const charts = song.charts.map((chart) => {
    if (!chart.timing) return chart;
    const onBeat = beatFinder(chart.timing, divisions, slack);
    const snap = (time: number) => onBeat(time) ?? time;
    let offBeat = 0;
    const notes = chart.notes.map((note) => {
      const end = note.time + note.duration;
      const endOnBeat = onBeat(end);
      if (endOnBeat === undefined) offBeat++;
      const [time, newEnd] = [snap(note.time), endOnBeat ?? end];
      if (time === note.time && newEnd === end) return note;
      return { ...note, time, duration: tidy(newEnd - time) };
    });
    const moved = notes.filter((note, index) => note !== chart.notes[index]).length;
    // Where there will be many tempos anyway, every note keeps its time.
    if (moved < Math.max(chart.timing.tempos.length + offBeat, FEWEST_ROUNDED)) return chart;

    out.losses.addAs("detail", "notes-snapped", message, undefined, moved);
    const samples = chart.samples?.map((sample) => ({ ...sample, time: snap(sample.time) }));
    return { ...chart, notes: sortByTime(notes), samples: samples && sortByTime(samples) } as Chart;
  });
  return { ...song, charts };
}

/** Makes the function that gives a time on its beat, or nothing for one that is near no beat. */
function beatFinder(timing: Timing, divisions: number[], slack: number) {
  const { beatAt, timeAt } = createTimeline(timing);
  return (time: number): number | undefined => {
    const beat = beatAt(time);
    for (const division of divisions) {
      const onBeat = timeAt(Math.round(beat * division) / division);
      const miss = tidy(Math.abs(onBeat - time));
      if (miss <= slack) return miss > NEAR_ENOUGH ? onBeat : time;
    }
    return undefined;
  };
}
