import { clamp } from "@rhythmkit/chart/format";
import { offGrid, type Pulse } from "./fold.ts";
import type { Onset } from "./peaks.ts";

/** Below this confidence, an answer is a guess. */
export const LOW_CONFIDENCE = 0.5;

const HIT_SECONDS = 0.012;
const PASSAGE_SECONDS = 5;
/** A beat in sixteenths, or in triplets. */
const DIVISIONS = [4, 3];

/** 0 at `from`, 1 at `to`, and level beyond both. */
export function ramp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1) || 0;
}

/** How onsets keep to a grid: `share` is 0 by chance and 1 if all do, and `surprise` is in sigmas. */
function agreement(onsets: readonly Onset[], { period, phase }: Pulse, division: number) {
  const grid = { period: period / division, phase };
  const chance = Math.min((2 * HIT_SECONDS) / grid.period, 0.9);
  let excess = 0;
  let total = 0;
  let squares = 0;
  for (const { time, strength } of onsets) {
    const weight = strength ** 2;
    excess += weight * (Number(Math.abs(offGrid(time, grid)) <= HIT_SECONDS) - chance);
    total += weight;
    squares += weight ** 2;
  }
  return {
    total,
    share: excess / (total * (1 - chance)),
    surprise: excess / Math.sqrt(squares * chance * (1 - chance)),
  };
}

function passagesOf(onsets: readonly Onset[]): Onset[][] {
  const passages = new Map<number, Onset[]>();
  for (const onset of onsets) {
    const index = Math.floor(onset.time / PASSAGE_SECONDS);
    const passage = passages.get(index) ?? [];
    passage.push(onset);
    passages.set(index, passage);
  }
  return [...passages.values()];
}

/** The share of a song's passages that keep to a pulse. Quiet passages count for less. */
function steadiness(onsets: readonly Onset[], pulse: Pulse): number {
  let steady = 0;
  let all = 0;
  for (const passage of passagesOf(onsets)) {
    const grids = DIVISIONS.map((division) => agreement(passage, pulse, division));
    const weight = Math.sqrt(grids[0]?.total ?? 0);
    steady += weight * ramp(Math.max(...grids.map(({ share }) => share)), 0.1, 0.4);
    all += weight;
  }
  return steady / all;
}

function surpriseOf(onsets: readonly Onset[], pulse: Pulse): number {
  return Math.max(...[...DIVISIONS, 2].map((each) => agreement(onsets, pulse, each).surprise));
}

/**
 * A pulse is trusted if the whole song keeps to it, more than chance allows, and no other tempo
 * comes near it.
 */
export function confidenceIn(onsets: readonly Onset[], pulse: Pulse, rival: number): number {
  return Math.min(
    ramp(steadiness(onsets, pulse), 0.65, 0.95),
    ramp(surpriseOf(onsets, pulse), 4.5, 7.5),
    ramp(rival, 1, 0.86),
  );
}
