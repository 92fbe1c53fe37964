import { inputAsJudged } from "../inputs.ts";
import type { Input } from "../types.ts";
import { distance, type Point, STEPS_PER_CELL, snap } from "../units.ts";
import { type GridPlay, TRIES_PER_MS } from "./grid-play.ts";
import { type GridRules, OUT_OF_REACH } from "./rules.ts";
import type { Target } from "./target.ts";

// Caps on how many other notes are weighed for each, which keep the work linear on any chart.
const MAX_NEIGHBOURS = 32;
const MAX_HOLDS = 9;

/** How far off centre a click is tried, in cells for a note of size 1. All are still perfect. */
const SIDESTEPS = [0.06, 0.13, 0.19];
const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** A time at which to catch a note, or else only to choose where to rest. */
interface Stop {
  time: number;
  target?: Target;
  /** The later notes that the same click might take. */
  neighbours?: Target[];
}

/** Plays a fresh `play` to the end, and returns the inputs. */
export function autoplayGrid(play: GridPlay): Input[] {
  const inputs: Input[] = [];
  let holds: Target[] = [];
  let now = Number.NEGATIVE_INFINITY;
  let visits = 0;

  const send = (input: Input) => {
    inputs.push(inputAsJudged(input, now));
    play.input(input, now);
  };
  const moveTo = ({ x, y }: Point) => send({ time: now / 1000, type: "move", x, y });
  const waitUntil = (time: number) => {
    holds = holds.filter(({ phase, end }) => phase === "holding" && end > now);
    const place = restingPlace(play.rules, holds, now);
    if (place && distance(place, play.cursor) > 1 / STEPS_PER_CELL) moveTo(place);
    now = time;
    visits = 0;
    play.agenda.runBefore(now);
  };

  for (const { time, target, neighbours = [] } of planStops(play)) {
    if (time > now) waitUntil(time);
    if (!target) continue;
    if (visits === TRIES_PER_MS && target.phase === "flying") waitUntil(now + 1);
    if (target.phase === "flying") {
      visits++;
      const exposed = neighbours.filter(({ phase, opens }) => phase === "flying" && opens <= now);
      moveTo(exposed.length > 0 ? clickPlace(play.rules, target, exposed) : target.note);
      if (target.note.click) send({ time: now / 1000, type: "click" });
    }
    if (target.phase === "holding") keepInMind(holds, target, now);
  }
  waitUntil(Number.POSITIVE_INFINITY);
  return inputs;
}

function planStops({ targets, rules }: GridPlay): Stop[] {
  const inOrder = targets.toSorted((a, b) => a.time - b.time);
  const clicked = inOrder.filter(({ note }) => note.click);
  const stops: Stop[] = clicked.map((target, index) => {
    const neighbours = clicked
      .slice(index + 1, index + 1 + MAX_NEIGHBOURS)
      .filter(({ opens }) => opens <= target.time);
    return { time: clickTime(rules, target, neighbours), target, neighbours };
  });
  for (const target of inOrder) {
    if (!target.note.click) stops.push({ time: target.time, target });
    if (target.end > target.time) stops.push({ time: target.time }, { time: target.end });
  }
  return stops.sort((a, b) => a.time - b.time);
}

/** One click takes every note in reach, so it comes before the next such note can be taken. */
function clickTime(rules: GridRules, { note, time }: Target, neighbours: Target[]): number {
  const rival = neighbours.find((other) => {
    const aim = Math.max(rules.aim(other.note, note), rules.aim(note, other.note));
    const isBetterTogether = aim === 1 && other.time - time < time - other.opens;
    return other.time > time && aim !== OUT_OF_REACH && !isBetterTogether;
  });
  return rival ? rival.opens - 1 : time;
}

/** Where a click loses least, counting the other notes that it takes. */
function clickPlace(rules: GridRules, target: Target, others: Target[]): Point {
  const { x, y, size } = target.note;
  const lossAt = (place: Point) =>
    [target, ...others].reduce((loss, { note }) => {
      const aim = rules.aim(note, place);
      if (aim === OUT_OF_REACH) return loss;
      return loss + 1 - rules.award(note, { aim, error: 0, offset: place }, 1).points;
    }, 0);

  let best = { place: { x, y }, loss: lossAt(target.note) };
  if (best.loss === 0) return best.place;
  for (const step of SIDESTEPS) {
    for (const direction of DIRECTIONS) {
      const scale = (step * size) / (direction.x && direction.y ? Math.SQRT2 : 1);
      const place = { x: snap(x + direction.x * scale), y: snap(y + direction.y * scale) };
      const loss = lossAt(place);
      if (loss < best.loss) best = { place, loss };
    }
  }
  return best.place;
}

/** Of the running holds at one place, only the one that ends last needs remembering. */
function keepInMind(holds: Target[], hold: Target, now: number): void {
  const twin = holds.find(({ note }) => distance(note, hold.note) === 0);
  if (twin && hold.time <= now) holds[holds.indexOf(twin)] = twin.end < hold.end ? hold : twin;
  else if (holds.length < MAX_HOLDS) holds.push(hold);
}

/** A place inside as many running holds as can be, favouring the older. */
function restingPlace(rules: GridRules, holds: Target[], now: number): Point | undefined {
  let kept: Target[] = [];
  let place: Point | undefined;
  for (const hold of holds) {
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
