import type { Song } from "@rhythmkit/chart";
import { rateChart } from "@rhythmkit/charting";
import type { Conversion } from "./conversion.ts";

/** Rates each chart whose level is missing, or is on another game's scale. */
export function mendLevels(song: Song, { from, writer, isSameGame, mended }: Conversion): Song {
  const { levelFor, format } = writer;
  if (!levelFor || from?.id === format.id) return song;
  const isForeign = from !== undefined && !isSameGame;
  const charts = song.charts.map((chart) => {
    if (chart.level !== undefined && !isForeign) return chart;
    mended.add("level-rated", `Charts were given levels on the scale of ${format.game}`);
    return { ...chart, level: levelFor(rateChart(chart)) };
  });
  return { ...song, charts };
}
