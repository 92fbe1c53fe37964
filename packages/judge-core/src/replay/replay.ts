import type { Chart, Song } from "@rhythmkit/chart";
import { playHash } from "../hash.ts";
import { setUp } from "../setup.ts";
import { playThrough } from "../simulate.ts";
import type { Input, PlayOptions } from "../types.ts";
import { inputLimit, openReplay, writeReplay } from "./file.ts";
import type { DecodeReplayOptions, Replay } from "./types.ts";

/**
 * Judges a play, and stores it with its result as a replay file.
 * @throws ChartError for a malformed chart, input or option.
 */
export function encodeReplay(
  song: Song,
  chart: Chart,
  inputs: readonly Input[],
  options?: PlayOptions,
): Uint8Array {
  const { play, ruleset, options: settled } = setUp(song, chart, options);
  const replay = {
    playHash: playHash(song, chart),
    ruleset: ruleset.name,
    revision: ruleset.revision,
    modifiers: settled.modifiers,
    touch: settled.touch,
    claimed: playThrough(play, inputs),
  };
  return writeReplay(replay, inputs);
}

/**
 * Reads a replay without judging it.
 * @throws ChartError for a damaged, oversized or newer file.
 */
export function decodeReplay(bytes: Uint8Array, options?: DecodeReplayOptions): Replay {
  const { unpack, ...replay } = openReplay(bytes, inputLimit(options));
  return { ...replay, inputs: unpack() };
}
