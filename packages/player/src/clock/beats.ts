import {
  type Chart,
  createTimeline,
  createTiming,
  estimateTempo,
  type Song,
  type Timeline,
} from "@rhythmkit/chart";

const NOTES_FOR_PHASE = 2000;

/** The chart's own beats. One without any gets the song's tempo, in step with its notes. */
export function beatsOf(song: Song, chart: Chart): Timeline {
  if (chart.timing) return createTimeline(chart.timing);
  const times = chart.notes.slice(0, NOTES_FOR_PHASE).map(({ time }) => time);
  const { bpm, phase } = estimateTempo(times);
  const statedTempo = song.bpm >= 30 && song.bpm <= 400 ? song.bpm : bpm;
  const octaves = Math.log2(statedTempo / bpm);
  const agrees = Math.abs(octaves - Math.round(octaves)) < 0.01;
  return createTimeline(createTiming(statedTempo, { start: agrees ? phase : (times[0] ?? 0) }));
}
