import type { Chart, Song } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import { autoplayGrid } from "./grid/autoplay.ts";
import { GridPlay } from "./grid/grid-play.ts";
import { checkInput } from "./inputs.ts";
import { autoplayLanes } from "./lanes/autoplay.ts";
import type { Play } from "./play/play.ts";
import type { Result } from "./result.ts";
import { setUp } from "./setup.ts";
import type { Input, PlayOptions } from "./types.ts";

/**
 * Judges a whole play at once, exactly as a `Judge` would that is given these inputs in this order.
 * @throws ChartError for a malformed chart, input or option.
 */
export function simulate(
  song: Song,
  chart: Chart,
  inputs: readonly Input[],
  options?: PlayOptions,
): Result {
  return playThrough(setUp(song, chart, options).play, inputs);
}

/** Gives a fresh play all of its inputs, and runs it to the end. */
export function playThrough(play: Play, inputs: readonly Input[]): Result {
  if (!Array.isArray(inputs)) throw unexpected("an array", inputs, "inputs", "invalid-input");
  let now = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < inputs.length; index++) {
    const input: Input = inputs[index];
    now = checkInput(input, index, now, play.lanes);
    play.input(input, now);
  }
  play.agenda.runBefore(Number.POSITIVE_INFINITY);
  return play.result();
}

/**
 * Inputs, in time order, that reach the top result wherever the chart allows it.
 * @throws ChartError for a malformed chart or option.
 */
export function autoplay(song: Song, chart: Chart, options?: PlayOptions): Input[] {
  const { play } = setUp(song, chart, options);
  return play instanceof GridPlay ? autoplayGrid(play) : autoplayLanes(play);
}
