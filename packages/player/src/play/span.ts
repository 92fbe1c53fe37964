import { endTime } from "@rhythmkit/chart";
import type { Judge } from "@rhythmkit/judge-core";
import type { LoadedChart } from "../load.ts";

/** The moments that frame a play, in song seconds. */
export interface Span {
  start: number;
  /** Of either side. */
  firstNote: number;
  /** When the music, the storyboard and both sides' notes are all over. */
  end: number;
}

/** Real seconds for which the first note can be seen coming. */
const LEAD_IN = 1.5;
/** Real seconds between the last verdict and the end. */
const LEAD_OUT = 1.2;
/** An event that comes after this many seconds of nothing is a leftover, and is not waited for. */
const LONGEST_SILENCE = 30;

/** `from` is where a play that starts inside the song has its first notes. */
export function spanOf(loaded: LoadedChart, judge: Judge, from?: number): Span {
  const { song, chart, tracks, sounds } = loaded;
  const opponent = (chart.field === "lanes" && chart.opponent) || [];
  const theirFirst = opponent.find(({ time }) => time >= (from ?? -Infinity));
  const firsts = [chart.notes[0], theirFirst].flatMap((note) => note?.time ?? []);
  const firstNote = firsts.length > 0 ? Math.min(...firsts) : 0;
  const lastNote = Math.max(endTime(chart.notes), endTime(opponent));
  const samples = (chart.samples ?? []).map(({ time, file }) => {
    return { time, duration: sounds.get(file)?.duration ?? 0 };
  });

  let end = Math.max(
    Math.max(judge.endTime, lastNote) + LEAD_OUT * judge.rate,
    endTime(samples),
    ...tracks.map(({ buffer, delay }) => delay + buffer.duration),
  );
  for (const event of song.events) {
    if (event.time > end + LONGEST_SILENCE) break;
    const lasts = "hold" in event ? event.hold : "fade" in event ? event.fade : 0;
    end = Math.max(end, event.time + Math.min(lasts, LONGEST_SILENCE) + 0.5);
  }
  const leadIn = LEAD_IN * Math.max(judge.rate, 1);
  const start = from === undefined ? Math.min(0, firstNote - leadIn) : from - leadIn;
  return { start, firstNote, end };
}
