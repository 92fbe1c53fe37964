import { type Chart, isPlayable, type Song } from "@rhythmkit/chart";
import {
  decodeAudio,
  decodeMusic,
  findTempo,
  listen,
  measureSync,
  type Tempo,
} from "@rhythmkit/media";

/** What is heard in one piece of music. Times are seconds. */
export interface Measured extends Tempo {
  /** Above 0 when notes come after their sounds. Only a song with notes has it. */
  chartError?: number;
  chartConfidence?: number;
  /** The file, in a song whose charts do not all play the same one. */
  audio?: string;
}

const rounded = (value: number, digits: number) => Number(value.toFixed(digits)) + 0;

function tidy({ bpm, firstBeat, confidence }: Tempo): Tempo {
  return { bpm, firstBeat: rounded(firstBeat, 4), confidence: rounded(confidence, 2) };
}

/** Mines and fakes are often placed for their looks. */
function soundedTimes(chart: Chart): number[] {
  if (chart.field === "grid") return chart.notes.map(({ time }) => time);
  const notes = [...chart.notes, ...(chart.opponent ?? [])];
  return notes.filter(({ kind }) => kind !== "mine" && kind !== "fake").map(({ time }) => time);
}

export async function measureAudio(bytes: Uint8Array): Promise<Measured> {
  return tidy(findTempo(await decodeAudio(bytes)));
}

/** Measures each piece of music that a song's charts play, as the song's own game starts it. */
export async function measureSong(song: Song): Promise<Measured[]> {
  const byAudio = new Map<string | undefined, Chart[]>();
  for (const chart of song.charts.filter(isPlayable)) {
    const audio = chart.audio || song.audio;
    const charts = byAudio.get(audio) ?? [];
    charts.push(chart);
    byAudio.set(audio, charts);
  }
  if (byAudio.size === 0) byAudio.set(song.audio, []);

  const results: Measured[] = [];
  for (const [audio, charts] of byAudio) {
    const heard = listen(await decodeMusic(song, { chart: charts[0] }));
    const result: Measured = { ...(byAudio.size > 1 && { audio }), ...tidy(findTempo(heard)) };
    const times = charts.flatMap(soundedTimes);
    if (times.length > 0) {
      const { error, confidence } = measureSync(heard, times);
      result.chartError = rounded(error, 4);
      result.chartConfidence = rounded(confidence, 2);
    }
    results.push(result);
  }
  return results;
}
