import type { Song } from "@rhythmkit/chart";
import { fitTiming } from "@rhythmkit/charting";
import type { Conversion } from "./conversion.ts";

/** Gives a song that has only note times the tempo and phase on which they read best. */
export function mendTempo(song: Song, { from, writer, isSameGame, mended }: Conversion): Song {
  if (isSameGame || song.charts.some(({ timing }) => timing)) return song;
  const holdsTiming = writer.holds.includes("tempo-changes");
  // A caller's own song keeps the tempo that it states, unless its notes have to go on beats.
  if (!from && !holdsTiming) return song;
  const times = song.charts.flatMap(({ notes }) => notes.map(({ time }) => time));
  if (times.length === 0) return song;

  const timing = fitTiming(times, { bpm: song.bpm });
  const bpm = timing.tempos[0]?.bpm ?? song.bpm;
  if (bpm !== song.bpm)
    mended.add("tempo-found", "The tempo was found from the notes", `${bpm} BPM`);
  const charts = holdsTiming ? song.charts.map((chart) => ({ ...chart, timing })) : song.charts;
  return { ...song, bpm, charts };
}
