import { type Chart, createTimeline, endTime, lastIndexAtMost, type Song } from "@rhythmkit/chart";

const beatOf = (item: { beat: number }) => item.beat;

/**
 * The tempo at which a chart is seen to move for longest while it has notes: its own tempo times its
 * scroll ratio, since 20 BPM at eight times the spacing is how some charts write 160.
 */
export function mainTempo(song: Song, { timing, notes }: Chart): number {
  if (!timing) return song.bpm;
  const beats = createTimeline(timing);
  const { tempos, scrolls } = timing;
  const tempoFrom = (beat: number) => {
    const ratio = scrolls[lastIndexAtMost(scrolls, beat, beatOf)]?.ratio ?? 1;
    return Math.abs(beats.bpmAt(beat) * ratio);
  };

  const [first, last] = [beats.beatAt(notes[0]?.time ?? 0), beats.beatAt(endTime(notes))];
  const changes = [...tempos, ...scrolls].map(beatOf).filter((beat) => beat > first && beat < last);
  const edges = [first, ...changes.sort((a, b) => a - b)];
  const seconds = new Map<number, number>();
  for (const [index, beat] of edges.entries()) {
    const tempo = Number(tempoFrom(beat).toPrecision(6));
    const lasts = beats.timeAt(edges[index + 1] ?? last) - beats.timeAt(beat);
    if (tempo > 0) seconds.set(tempo, (seconds.get(tempo) ?? 0) + lasts);
  }
  const [longest] = [...seconds].sort(([, a], [, b]) => b - a);
  return longest?.[0] ?? beats.bpmAt(first);
}
