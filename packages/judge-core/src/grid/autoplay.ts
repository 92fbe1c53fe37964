import { inputAsJudged } from "../inputs.ts";
import type { Input } from "../types.ts";
import { distance, type Point } from "../units.ts";
import { type GridPlay, TRIES_PER_MS } from "./grid-play.ts";
import { OUT_OF_REACH } from "./rules.ts";
import type { Target } from "./target.ts";

/** How many other notes are weighed for each, which keeps the work linear on any chart. */
const NEIGHBOURS = 32;

/** A time at which to catch a note, or else only to choose where to rest. */
interface Stop {
  time: number;
  target?: Target;
}

/** Plays a fresh `play` to the end, and returns the inputs. */
export function autoplayGrid(play: GridPlay): Input[] {
  const inputs: Input[] = [];
  const holds: Target[] = [];
  let now = Number.NEGATIVE_INFINITY;
  let visits = 0;

  const send = (input: Input) => {
    const judged = inputAsJudged(input, now);
    inputs.push(judged);
    play.input(judged, now);
  };
  const moveTo = ({ x, y }: Point) => send({ time: 0, type: "move", x, y });
  const waitUntil = (time: number) => {
    const place = restingPlace(play, holds, now);
    if (place && distance(place, play.cursor) > 0.001) moveTo(place);
    now = time;
    visits = 0;
    play.agenda.runBefore(now);
  };

  for (const { time, target } of planStops(play)) {
    if (time > now) waitUntil(time);
    if (!target) continue;
    if (visits === TRIES_PER_MS && target.phase === "flying") waitUntil(now + 1);
    if (target.phase === "flying") {
      visits++;
      moveTo(target.note);
      if (target.note.click) send({ time: 0, type: "click" });
    }
    if (target.phase === "holding" && holds.length < NEIGHBOURS) holds.push(target);
  }
  waitUntil(Number.POSITIVE_INFINITY);
  return inputs;
}

function planStops(play: GridPlay): Stop[] {
  const targets = play.targets.toSorted((a, b) => a.time - b.time);
  const clicked = targets.filter(({ note }) => note.click);
  const stops: Stop[] = clicked.map((target, index) => {
    const following = clicked.slice(index + 1, index + 1 + NEIGHBOURS);
    return { time: clickTime(play, target, following), target };
  });
  for (const target of targets) {
    if (!target.note.click) stops.push({ time: target.time, target });
    if (target.end > target.time) stops.push({ time: target.time }, { time: target.end });
  }
  return stops.sort((a, b) => a.time - b.time);
}

/** One click takes every note in reach, so it comes before the next such note can be taken. */
function clickTime({ rules }: GridPlay, target: Target, following: Target[]): number {
  for (const next of following) {
    if (next.opens > target.time) break;
    if (next.time === target.time) continue;
    const reach = Math.max(rules.aim(next.note, target.note), rules.aim(target.note, next.note));
    if (reach !== OUT_OF_REACH) return next.opens - 1;
  }
  return target.time;
}

/** A place inside as many running holds as can be, favouring the older. Forgets ended holds. */
function restingPlace({ rules }: GridPlay, holds: Target[], now: number): Point | undefined {
  const running = holds.filter(({ phase, end }) => phase === "holding" && end > now);
  holds.splice(0, holds.length, ...running);

  let kept: Target[] = [];
  let place: Point | undefined;
  for (const hold of running) {
    if (hold.time > now) continue;
    const together = [...kept, hold];
    const middle = { x: midway(together, "x"), y: midway(together, "y") };
    if (together.every(({ note }) => distance(note, middle) < rules.holdReach(note))) {
      kept = together;
      place = middle;
    }
  }
  return place;
}

function midway(targets: Target[], axis: "x" | "y"): number {
  const places = targets.map(({ note }) => note[axis]);
  return (Math.min(...places) + Math.max(...places)) / 2;
}
