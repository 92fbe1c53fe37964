import type { ChartError, ChartErrorCode } from "@rhythmkit/chart";
import { unexpected } from "@rhythmkit/chart/format";
import type { Input } from "./types.ts";
import { snap, toMs } from "./units.ts";

/** An hour beyond the limit on notes, so that the outermost of them can be played. */
export const MAX_INPUT_SECONDS = 90_000;

/** The most inputs that a verifier accepts by default. */
export const MAX_INPUTS = 4_000_000;

/**
 * Checks that `input` is well formed, and returns the millisecond at which it counts: its own, or
 * `previous` if that is later.
 */
export function checkInput(input: Input, index: number, previous: number, lanes: number): number {
  if (typeof input !== "object" || input === null) throw fault("an input", input, index, "");
  const { time, type } = input;
  if (!Number.isFinite(time)) throw fault("a finite time", time, index, ".time");
  if (Math.abs(time) > MAX_INPUT_SECONDS) {
    const expected = `a time within ${MAX_INPUT_SECONDS} seconds of the start`;
    throw fault(expected, time, index, ".time", "limit-exceeded");
  }
  if (type === "move") {
    if (!Number.isFinite(input.x)) throw fault("a finite position", input.x, index, ".x");
    if (!Number.isFinite(input.y)) throw fault("a finite position", input.y, index, ".y");
  } else if (type === "press" || type === "release") {
    const { lane } = input;
    if (!Number.isInteger(lane) || lane < 0 || lane >= lanes) {
      throw fault(`a lane from 0 to ${lanes - 1}`, lane, index, ".lane");
    }
  } else if (type !== "click") {
    throw fault('"move", "click", "press" or "release"', type, index, ".type");
  }
  return Math.max(toMs(time), previous);
}

function fault(
  expected: string,
  actual: unknown,
  index: number,
  field: string,
  code: ChartErrorCode = "invalid-input",
): ChartError {
  return unexpected(expected, actual, `inputs[${index}]${field}`, code);
}

/** A checked input as it is judged and stored, at the millisecond that `checkInput` gave. */
export function inputAsJudged(input: Input, ms: number): Input {
  const time = ms / 1000;
  if (input.type === "move") return { time, type: "move", x: snap(input.x), y: snap(input.y) };
  if (input.type === "click") return { time, type: "click" };
  return { time, type: input.type, lane: input.lane + 0 };
}
