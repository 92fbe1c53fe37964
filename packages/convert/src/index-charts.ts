import type { Song } from "@rhythmkit/chart";
import { type GridStyle, toGrid } from "@rhythmkit/charting";
import { ChartIndex } from "@rhythmkit/judge-core";

/**
 * Builds the index that finds a replay's chart among these songs, and any that are added later. It
 * also finds a lane chart that was played on the grid; a match's `layout` is then `toGrid`'s style.
 * @throws ChartError for a malformed song.
 */
export function indexCharts(songs: Iterable<Song> = []): ChartIndex<GridStyle> {
  const index = new ChartIndex<GridStyle>({
    "open-rhythm": (chart) => toGrid(chart).chart,
    "sound-space": (chart) => toGrid(chart, { style: "sound-space" }).chart,
  });
  for (const song of songs) index.add(song);
  return index;
}
