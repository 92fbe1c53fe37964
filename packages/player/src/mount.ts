import type { Chart, Song } from "@rhythmkit/chart";
import { checkIsChart, checkSong } from "@rhythmkit/chart/format";
import { Mixer } from "./audio/mixer.ts";
import { loadChart } from "./load.ts";
import type { PlayerOptions } from "./options.ts";
import { Player } from "./player.ts";

/**
 * Decodes a chart's sound and pictures, and starts it on a canvas. Size the canvas with CSS.
 * @throws ChartError for a malformed song, chart or rules.
 */
export async function mountPlayer(
  canvas: HTMLCanvasElement,
  song: Song,
  chart: Chart,
  options: PlayerOptions = {},
): Promise<Player> {
  checkSong(song);
  checkIsChart(chart);
  // Decoded sound plays in any context, so this one can go before the player makes its own.
  const decoder = options.mixer ?? new Mixer();
  const loaded = await loadChart(song, chart, decoder);
  if (!options.mixer) decoder.close();
  return new Player(canvas, loaded, options);
}
