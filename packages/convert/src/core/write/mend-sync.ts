import type { Song } from "@rhythmkit/chart";
import { shiftSong } from "@rhythmkit/chart/edit";
import { assetOf, audioDelay } from "@rhythmkit/chart/format";
import type { Conversion } from "./conversion.ts";

/** Keeps notes on their sounds where the two games start an MP3 at different times. */
export function mendSync(song: Song, { writer, mended }: Conversion): Song {
  const shifts = new Map<string | undefined, number>();
  for (const file of new Set([song.audio, ...song.charts.map(({ audio }) => audio)])) {
    const bytes = file ? assetOf(song, file) : undefined;
    shifts.set(file, audioDelay(bytes, writer.format.id) - audioDelay(bytes, song.source?.format));
  }
  const songShift = shifts.get(song.audio) ?? 0;
  const shift = songShift || [...shifts.values()].find(Boolean);
  if (!shift) return song;

  const message = `Notes were moved to stay on the music, as ${writer.format.game} starts an MP3 ${shift > 0 ? "later" : "earlier"}`;
  mended.add("mp3-synced", message, `${Math.abs(shift * 1000).toFixed(0)} ms`);
  const shifted = shiftSong(song, songShift);
  if (!writer.holds.includes("chart-audio")) return shifted;
  const charts = shifted.charts.flatMap((chart) => {
    const ownShift = chart.audio ? (shifts.get(chart.audio) ?? 0) : songShift;
    return shiftSong({ ...shifted, events: [], hints: [], charts: [chart] }, ownShift - songShift)
      .charts;
  });
  return { ...shifted, charts };
}
