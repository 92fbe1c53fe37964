import { lastIndexAtMost, type Timing } from "@rhythmkit/chart";
import { FASTEST_BPM, toBeat, toTick } from "../ticks.ts";
import { mergeWarps, TOLERANCE } from "./grid.ts";
import { bySpot, type Spot, type Spots } from "./spots.ts";

/** Times closer than this are the same, in seconds. */
const EXACT = 1e-6;

/** A spot, with what the timing does there. */
interface Knot {
  spot: Spot;
  delay: number;
  stop: number;
  bpm: number;
  isWarping: boolean;
}

const isLoose = (spot: Spot) => spot.looseUntil !== undefined;

/**
 * Gives every loose spot a tick of its own, and changes the tempo just before and after it so that
 * the tick falls on its time. Everything else keeps its time, and its beat unless it is crowded out.
 * The ticks of `used` are changed in place.
 */
export function bendTiming(timing: Timing, used: Set<Spot>, spots: Spots): Timing {
  const knots = listKnots(timing, used, spots);
  spreadTicks(knots.map(({ spot }) => spot));

  const bent: Timing = { ...timing, tempos: [], stops: [], delays: [], warps: [] };
  let clock = knots[0]?.spot.time ?? 0;
  knots.forEach((knot, i) => {
    const beat = toBeat(knot.spot.tick);
    const next = knots[i + 1];
    let { bpm } = knot;
    if (next) {
      const beats = toBeat(next.spot.tick - knot.spot.tick);
      if (knot.isWarping && !isLoose(next.spot)) bent.warps.push({ beat, beats });
      else {
        bpm = tempoBetween(knot, next, clock, knots[i + 2]?.spot.time ?? Infinity);
        clock += (beats * 60) / bpm;
      }
      clock += knot.stop + next.delay;
    }
    if (bpm !== bent.tempos.at(-1)?.bpm) bent.tempos.push({ beat, bpm });
    if (knot.stop > 0) bent.stops.push({ beat, seconds: knot.stop });
    if (knot.delay > 0) bent.delays.push({ beat, seconds: knot.delay });
  });
  return { ...bent, warps: mergeWarps(bent.warps) };
}

function listKnots(timing: Timing, used: Set<Spot>, spots: Spots): Knot[] {
  const warps = mergeWarps(timing.warps);
  const all = new Set(used);
  for (const list of [timing.tempos, timing.stops, timing.delays, warps]) {
    for (const { beat } of list) all.add(spots.at(toTick(beat)));
  }
  for (const { beat, beats } of warps) all.add(spots.at(toTick(beat + beats)));

  const byTick = (pauses: Timing["stops"]) =>
    new Map(pauses.map(({ beat, seconds }) => [toTick(beat), seconds]));
  const [stops, delays] = [byTick(timing.stops), byTick(timing.delays)];
  let bpm = spots.timeline.bpmAt(0);
  return [...all].sort(bySpot).map((spot) => {
    if (isLoose(spot)) return { spot, delay: 0, stop: 0, bpm, isWarping: false };
    const { tick } = spot;
    const warp = warps[lastIndexAtMost(warps, tick, ({ beat }) => toTick(beat))];
    const isWarping = warp !== undefined && tick < toTick(warp.beat + warp.beats);
    bpm = spots.timeline.bpmAt(toBeat(tick));
    return { spot, delay: delays.get(tick) ?? 0, stop: stops.get(tick) ?? 0, bpm, isWarping };
  });
}

/** Makes ticks rise. Loose spots step back first, so that the others move only for lack of room. */
function spreadTicks(spots: Spot[]): void {
  let ceiling = Infinity;
  for (const spot of spots.toReversed()) {
    if (isLoose(spot)) spot.tick = Math.min(spot.tick, ceiling - 1);
    ceiling = spot.tick;
  }
  let floor = 0;
  for (const spot of spots) {
    spot.tick = Math.max(spot.tick, floor);
    floor = spot.tick + 1;
  }
}

/** The tempo that reaches `to` on time. Pauses are shortened when `to` falls within them. */
function tempoBetween(from: Knot, to: Knot, clock: number, nextTime: number): number {
  const { time, looseUntil } = to.spot;
  const beats = toBeat(to.spot.tick - from.spot.tick);
  const usual = (beats * 60) / from.bpm;
  const pauses = from.stop + to.delay;
  const arrival = clock + pauses + usual;
  const isNearEnough =
    looseUntil !== undefined &&
    arrival >= looseUntil - TOLERANCE &&
    arrival <= Math.min(time + TOLERANCE, nextTime - EXACT);
  if (isNearEnough || Math.abs(arrival - time) < EXACT) return from.bpm;

  const available = Math.max(time - clock, 0);
  if (pauses > 0 && available - pauses < EXACT) {
    const scale = (available - Math.min(usual, available / 2)) / pauses;
    from.stop *= scale;
    to.delay *= scale;
  }
  const bpm = (beats * 60) / (available - from.stop - to.delay);
  return Math.min(Number(bpm.toPrecision(10)), FASTEST_BPM);
}
