import type { Song } from "@rhythmkit/chart";
import { toGrid } from "@rhythmkit/charting";
import { ChartIndex } from "@rhythmkit/judge-core";

/**
 * Builds the index that finds a replay's chart among these songs, and any that are added later. It
 * also finds a lane chart that was played on the grid; a match's `layout` is then `toGrid`'s style.
 * @throws ChartError for a malformed song.
 */
export function indexCharts(songs: Iterable<Song> = []): ChartIndex<"open-rhythm"> {
  const index = new ChartIndex({ "open-rhythm": (chart) => toGrid(chart).chart });
  for (const song of songs) index.add(song);
  return index;
}
