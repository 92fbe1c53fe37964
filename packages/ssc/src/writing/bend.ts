import { lastIndexAtMost, type Timing } from "@rhythmkit/chart";
import { FASTEST_BPM, toBeat, toTick } from "../ticks.ts";
import { byInstant, type Instant, type Instants } from "./instants.ts";
import { mergeWarps, TOLERANCE } from "./tick-timing.ts";

/** Times closer than this are the same, in seconds. */
const EXACT = 1e-6;

/** An instant, with what the timing does there. */
interface TimingPoint {
  instant: Instant;
  delay: number;
  stop: number;
  bpm: number;
  isWarping: boolean;
}

const isLoose = (instant: Instant) => instant.looseUntil !== undefined;
const isLeadIn = ({ instant, stop, delay, isWarping }: TimingPoint, used: Set<Instant>) =>
  instant.tick === 0 && !used.has(instant) && stop + delay === 0 && !isWarping;

/**
 * Gives every loose instant a tick of its own, and changes the tempo just before and after it so that
 * the tick falls on its time. Everything else keeps its time, and its beat unless it is crowded out.
 * The ticks of `used` are changed in place.
 */
export function bendTiming(timing: Timing, used: Set<Instant>, instants: Instants): Timing {
  const points = listPoints(timing, used, instants);
  spreadTicks(points.map(({ instant }) => instant));

  const bent: Timing = { ...timing, tempos: [], stops: [], delays: [], warps: [] };
  let clock = points[0]?.instant.time ?? 0;
  const [first, second] = points;
  if (
    instants.prefersPlainBeats &&
    first &&
    second &&
    isLeadIn(first, used) &&
    isLoose(second.instant)
  ) {
    // Nothing comes before the first note, so the offset moves and the first tempo stays.
    clock = second.instant.time - (toBeat(second.instant.tick) * 60) / first.bpm;
    bent.start = Number(clock.toFixed(6));
  }
  points.forEach((point, i) => {
    const beat = toBeat(point.instant.tick);
    const next = points[i + 1];
    let { bpm } = point;
    if (next) {
      const beats = toBeat(next.instant.tick - point.instant.tick);
      if (point.isWarping && !isLoose(next.instant)) bent.warps.push({ beat, beats });
      else {
        bpm = tempoBetween(point, next, clock, points[i + 2]?.instant.time ?? Infinity);
        clock += (beats * 60) / bpm;
      }
      clock += point.stop + next.delay;
    }
    if (bpm !== bent.tempos.at(-1)?.bpm) bent.tempos.push({ beat, bpm });
    if (point.stop > 0) bent.stops.push({ beat, seconds: point.stop });
    if (point.delay > 0) bent.delays.push({ beat, seconds: point.delay });
  });
  return { ...bent, warps: mergeWarps(bent.warps) };
}

function listPoints(timing: Timing, used: Set<Instant>, instants: Instants): TimingPoint[] {
  const warps = mergeWarps(timing.warps);
  const all = new Set(used);
  for (const list of [timing.tempos, timing.stops, timing.delays, warps]) {
    for (const { beat } of list) all.add(instants.at(toTick(beat)));
  }
  for (const { beat, beats } of warps) all.add(instants.at(toTick(beat + beats)));

  const byTick = (pauses: Timing["stops"]) =>
    new Map(pauses.map(({ beat, seconds }) => [toTick(beat), seconds]));
  const [stops, delays] = [byTick(timing.stops), byTick(timing.delays)];
  let bpm = instants.timeline.bpmAt(0);
  return [...all].sort(byInstant).map((instant) => {
    if (isLoose(instant)) return { instant, delay: 0, stop: 0, bpm, isWarping: false };
    const { tick } = instant;
    const warp = warps[lastIndexAtMost(warps, tick, ({ beat }) => toTick(beat))];
    const isWarping = warp !== undefined && tick < toTick(warp.beat + warp.beats);
    bpm = instants.timeline.bpmAt(toBeat(tick));
    return { instant, delay: delays.get(tick) ?? 0, stop: stops.get(tick) ?? 0, bpm, isWarping };
  });
}

/** Makes ticks rise. Loose instants step back first, so that the others move only for lack of room. */
function spreadTicks(instants: Instant[]): void {
  let ceiling = Infinity;
  for (const instant of instants.toReversed()) {
    if (isLoose(instant)) instant.tick = Math.min(instant.tick, ceiling - 1);
    ceiling = instant.tick;
  }
  let floor = 0;
  for (const instant of instants) {
    instant.tick = Math.max(instant.tick, floor);
    floor = instant.tick + 1;
  }
}

/** The tempo that reaches `to` on time. Pauses are shortened when `to` falls within them. */
function tempoBetween(from: TimingPoint, to: TimingPoint, clock: number, nextTime: number): number {
  const { time, looseUntil } = to.instant;
  const beats = toBeat(to.instant.tick - from.instant.tick);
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
