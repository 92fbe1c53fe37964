import { createLaneNote, type LaneNote } from "@rhythmkit/chart";
import type { Picker } from "../shapes.ts";
import type { Hit } from "./rhythm.ts";

type Side = "left" | "right";

/** What each fault in a step costs. The cheapest lane wins, give or take `chance`. */
const COST = { chance: 1, wornLane: 0.8, stayingPut: 0.35, longStepEachLane: 0.25 };
const WEAR_KEPT = 0.93;
/** The most lanes between the two feet: one dance pad. */
const WIDEST_STANCE = 3;
/** With this long to do it, one foot sometimes steps twice on its lane. */
const REPEAT = { gap: 0.35, oneIn: 7 };

/**
 * Gives lanes to hits for two feet, or hands, that take turns. They never cross or stand far apart,
 * and a quick note is never in the lane of the one before. Four lanes are a dance pad, where either
 * foot may take the up or down arrow.
 */
export function stepLanes(hits: Hit[], lanes: number, pick: Picker): LaneNote[] {
  const all = Array.from({ length: lanes }, (_, lane) => lane);
  const left = Math.max(Math.floor(lanes / 2) - 1, 0);
  const feet = { left, right: Math.min(left + 1, lanes - 1) };
  let wear = all.map(() => 0);
  let side: Side = "right";
  let repeats = false;

  const isComfortable = (left: number, right: number) => {
    if (lanes === 4) return left !== right && left !== 3 && right !== 0;
    return left < right && right - left <= WIDEST_STANCE;
  };
  const step = () => {
    side = side === "left" ? "right" : "left";
    const from = feet[side];
    const costs = all.map((lane) => {
      const stance = { ...feet, [side]: lane };
      if (lanes > 1 && !isComfortable(stance.left, stance.right)) return Infinity;
      const effort =
        lane === from ? COST.stayingPut : COST.longStepEachLane * Math.abs(lane - from);
      return effort + COST.wornLane * (wear[lane] as number) + (COST.chance * pick(100)) / 100;
    });
    feet[side] = costs.indexOf(Math.min(...costs));
    return feet[side];
  };

  return hits.flatMap(({ time, duration, isChord }, index) => {
    const previous = hits[index - 1];
    const gap = previous ? time - previous.time - previous.duration : 0;
    repeats = !repeats && gap >= REPEAT.gap && pick(REPEAT.oneIn) === 0;
    const chosen = [repeats ? feet[side] : step()];
    if (isChord && lanes > 1) chosen.push(step());
    wear = wear.map((worn, lane) => (worn + (chosen.includes(lane) ? 1 : 0)) * WEAR_KEPT);
    return chosen
      .sort((a, b) => a - b)
      .map((lane) => ({ ...createLaneNote(time, lane, duration > 0 ? "hold" : "tap"), duration }));
  });
}
