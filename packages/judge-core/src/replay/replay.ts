import type { Bytes, Chart, Song } from "@rhythmkit/chart";
import { playHash } from "../hash.ts";
import { setUp } from "../setup.ts";
import { playThrough } from "../simulate.ts";
import type { Input, PlayOptions } from "../types.ts";
import { inputLimit, openReplay, writeReplay } from "./file.ts";
import type { DecodeReplayOptions, Replay, ReplayHeader } from "./types.ts";

/**
 * Judges a play, and stores it with its result as a replay file.
 * @throws ChartError for a malformed chart, input or option.
 */
export function encodeReplay(
  song: Song,
  chart: Chart,
  inputs: readonly Input[],
  options?: PlayOptions,
): Uint8Array<ArrayBuffer> {
  const { play, ruleset, options: settled } = setUp(song, chart, options);
  const replay = {
    playHash: playHash(song, chart),
    ruleset: ruleset.name,
    revision: ruleset.revision,
    modifiers: settled.modifiers,
    rate: settled.rate,
    touch: settled.touch,
    claimed: playThrough(play, inputs),
  };
  return writeReplay(replay, inputs);
}

/**
 * Reads a replay without judging it.
 * @throws ChartError for a damaged, oversized or newer file.
 */
export function decodeReplay(bytes: Bytes, options?: DecodeReplayOptions): Required<Replay> {
  const { header, unpack } = openReplay(bytes, inputLimit(options));
  const { inputCount: _inputCount, ...replay } = header;
  return { ...replay, inputs: unpack() };
}

/**
 * Reads what a replay says of itself, without inflating its inputs: enough to route or refuse it.
 * @throws ChartError for a damaged, oversized or newer file.
 */
export function readReplayHeader(bytes: Bytes, options?: DecodeReplayOptions): ReplayHeader {
  return openReplay(bytes, inputLimit(options)).header;
}
