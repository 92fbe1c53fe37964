import { unexpected } from "../error.ts";
import type { Edits, Flip, LaneNote, Move } from "../model.ts";
import { flipLane, isFlipped } from "./flips.ts";
import { moveBeat, moveTime } from "./moves.ts";
import { tidy } from "./numbers.ts";

/** Takes values from the terms of the file that was read to those of the edited song or chart. */
export interface EditMapping {
  /** Nothing has moved, and every function returns what it is given. */
  isIdentity: boolean;
  movesTimes: boolean;
  /** Only a new timing under notes that keep their times renumbers beats. */
  movesBeats: boolean;
  /** A timing was replaced, so times no longer follow from `rate` and one shift. */
  isRetimed: boolean;
  isMirrored: boolean;
  mirroredLeftRight: boolean;
  mirroredUpDown: boolean;
  /** How much faster it plays. Multiply a tempo by it. */
  rate: number;
  /** For what goes with the notes. A place in the audio, such as a preview, is `seconds / rate`. */
  time(seconds: number): number;
  /** The length of what began at `start`, which is in the file's terms too. */
  duration(start: number, seconds: number): number;
  beat(beat: number): number;
  /** Counted from 0. `lanes` defaults to the chart's own count. */
  lane(lane: number, lanes?: number): number;
  position(x: number, y: number): { x: number; y: number };
  flick(direction: Direction): Direction;
}

type Direction = NonNullable<LaneNote["flick"]>;

const OPPOSITE = { left: "right", right: "left", up: "down", down: "up" } as const;

/**
 * Turns the `edits` of a song or chart into functions, for a writer to apply to its own `extra`.
 * @throws ChartError when the record is malformed.
 */
export function editMapping(owner: {
  edits?: Edits;
  lanes?: number;
  scratchLane?: number;
}): EditMapping {
  const { moves, flips } = editsOf(owner);
  const time = inTurn(moves.map(moveTime));
  const mirroredLeftRight = isFlipped(flips, "left-right");
  const mirroredUpDown = isFlipped(flips, "up-down");
  const movesTimes = moves.some((move) => "rate" in move || move.keep === "keep-beats");
  return {
    isIdentity: moves.length + flips.length === 0,
    movesTimes,
    movesBeats: moves.some((move) => "keep" in move && move.keep === "keep-times"),
    isRetimed: moves.some((move) => "keep" in move),
    isMirrored: flips.length > 0,
    mirroredLeftRight,
    mirroredUpDown,
    rate: moves.reduce((rate, move) => ("rate" in move ? rate * move.rate : rate), 1),
    time,
    duration: (start, seconds) =>
      movesTimes ? tidy(time(start + seconds) - time(start)) : seconds,
    beat: inTurn(moves.map(moveBeat)),
    lane(lane, lanes = owner.lanes ?? 1) {
      const hasScratch = owner.scratchLane === lanes - 1;
      if (hasScratch && lane === owner.scratchLane) return lane;
      const keys = hasScratch ? lanes - 1 : lanes;
      return flips.reduce((moved, flip) => flipLane(flip, moved, keys), lane);
    },
    position: (x, y) => ({
      x: mirroredLeftRight ? tidy(2 - x) : x,
      y: mirroredUpDown ? tidy(2 - y) : y,
    }),
    flick(direction) {
      const isSideways = direction === "left" || direction === "right";
      const turns = isSideways ? mirroredLeftRight : mirroredUpDown;
      return turns ? OPPOSITE[direction] : direction;
    },
  };
}

/** The record with both of its lists. */
export function editsOf({ edits }: { edits?: Edits }): { moves: Move[]; flips: Flip[] } {
  const { moves = [], flips = [] } = edits ?? {};
  if (Array.isArray(moves) && moves.every(isMove) && Array.isArray(flips) && flips.every(isFlip)) {
    return { moves, flips };
  }
  throw unexpected("a record as @rhythmkit/chart/edit makes it", edits, "edits");
}

function isMove(move: Move): boolean {
  if (typeof move !== "object" || move === null) return false;
  if ("rate" in move) return move.rate > 0 && Number.isFinite(move.shift);
  return Array.isArray(move.from?.tempos) && Array.isArray(move.to?.tempos);
}

const isFlip = (flip: Flip) => /^(pad-)?(left-right|up-down)$/.test(flip);

function inTurn(steps: ((value: number) => number)[]): (value: number) => number {
  return (value) => steps.reduce((moved, step) => step(moved), value);
}
