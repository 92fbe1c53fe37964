import { unexpected } from "./error.ts";
import type { Timing } from "./model.ts";
import { lastIndexAtMost } from "./search.ts";

/** Converts between beats and seconds. Each query takes logarithmic time. */
export interface Timeline {
  /** When a note on this beat is hit: after a delay on that beat, before a stop. */
  timeAt(beat: number): number;
  /** The beat at a time. It stands still through stops and delays, and jumps over warps. */
  beatAt(time: number): number;
  bpmAt(beat: number): number;
  /** Whether a note on this beat goes unjudged, being in a warp or a fake segment. */
  isFake(beat: number): boolean;
}

/** A beat on which something changes, and the steady run after it. */
interface Point {
  beat: number;
  arrival: number;
  delay: number;
  stop: number;
  bpm: number;
  /** 0 inside a warp. */
  secondsPerBeat: number;
}

// Thirds of a beat are inexact, so a sum of beats can miss the beat it means by the last bit.
const SAME_BEAT = 1e-9;

const beatOf = (item: { beat: number }) => item.beat;
const arrivalOf = (point: Point) => point.arrival;
const departureOf = (point: Point) => point.arrival + point.delay + point.stop;

/** Makes a `Timing` with one tempo, or with whichever lists `fields` gives. */
export function createTiming(bpm: number, fields: Partial<Timing> = {}): Timing {
  return {
    start: 0,
    tempos: [{ beat: 0, bpm }],
    stops: [],
    delays: [],
    warps: [],
    fakes: [],
    meters: [],
    scrolls: [],
    speeds: [],
    ...fields,
  };
}

/**
 * Prepares a timing for queries, following StepMania's order on one beat: warp end, tempo change,
 * delay, the note, stop, warp start. The first tempo also covers everything before it.
 * @throws ChartError when there is no tempo, one that is not above 0, or a beat that is not finite.
 */
export function createTimeline(timing: Timing): Timeline {
  const points = plotPoints(timing);
  const first = points[0] as Point;
  const pointAt = pointFinder(points);

  return {
    timeAt(beat) {
      const point = pointAt(beat);
      if (!point) return first.arrival + ((beat - first.beat) * 60) / first.bpm;
      const beats = beat - point.beat;
      if (beats <= SAME_BEAT) return point.arrival + point.delay;
      return departureOf(point) + beats * point.secondsPerBeat;
    },
    beatAt(time) {
      const point = points[lastIndexAtMost(points, time, arrivalOf)];
      if (!point) return first.beat + ((time - first.arrival) * first.bpm) / 60;
      const running = time - departureOf(point);
      return running > 0 && point.secondsPerBeat > 0
        ? point.beat + running / point.secondsPerBeat
        : point.beat;
    },
    bpmAt: (beat) => (pointAt(beat) ?? first).bpm,
    isFake(beat) {
      if (covers(timing.fakes, beat)) return true;
      if (!covers(timing.warps, beat)) return false;
      const point = pointAt(beat) as Point;
      return beat - point.beat > SAME_BEAT || point.delay + point.stop === 0;
    },
  };
}

/** Finds the last point at or before a beat. Notes come in order, so the last find is tried first. */
function pointFinder(points: Point[]): (beat: number) => Point | undefined {
  let found: Point | undefined;
  let until = -Infinity;
  return (beat) => {
    const limit = beat + SAME_BEAT;
    if (found && found.beat <= limit && limit < until) return found;
    const index = lastIndexAtMost(points, limit, beatOf);
    found = points[index];
    until = points[index + 1]?.beat ?? Infinity;
    return found;
  };
}

/** As in StepMania, only the segment that starts last is asked, even if an earlier one is longer. */
function covers(segments: Timing["warps"], beat: number): boolean {
  const index = lastIndexAtMost(segments, beat + SAME_BEAT, beatOf);
  if (index < 0) return false;
  const segment = segments[index] as Timing["warps"][number];
  return beat < segment.beat + segment.beats - SAME_BEAT;
}

interface Change {
  beat: number;
  bpm?: number;
  delay?: number;
  stop?: number;
  warps?: 1 | -1;
}

function listChanges({ tempos, delays, stops, warps }: Timing): Change[] {
  const changes: Change[] = [{ beat: 0 }, ...tempos];
  for (const { beat, seconds } of delays) changes.push({ beat, delay: seconds });
  for (const { beat, seconds } of stops) changes.push({ beat, stop: seconds });
  for (const { beat, beats } of warps)
    changes.push({ beat, warps: 1 }, { beat: beat + beats, warps: -1 });
  return changes.sort((a, b) => a.beat - b.beat);
}

function plotPoints(timing: Timing): Point[] {
  const invalid = timing.tempos.findIndex(({ bpm }) => !(bpm > 0 && bpm < Infinity));
  if (invalid >= 0 || timing.tempos.length === 0) {
    throw unexpected("a tempo above 0", timing.tempos[invalid]?.bpm, "timing.tempos");
  }

  const points: Point[] = [];
  let point: Point | undefined;
  let bpm = timing.tempos[0]?.bpm as number;
  let openWarps = 0;
  for (const change of listChanges(timing)) {
    if (!Number.isFinite(change.beat)) throw unexpected("a finite beat", change.beat, "timing");
    if (!point || change.beat - point.beat > SAME_BEAT) {
      point = { beat: change.beat, arrival: 0, delay: 0, stop: 0, bpm, secondsPerBeat: 0 };
      points.push(point);
    }
    bpm = change.bpm ?? bpm;
    openWarps += change.warps ?? 0;
    point.delay += change.delay ?? 0;
    point.stop += change.stop ?? 0;
    point.bpm = bpm;
    point.secondsPerBeat = openWarps > 0 ? 0 : 60 / bpm;
  }

  // The first pass measures how long the beats before beat 0 last.
  setArrivals(points, 0);
  const beatZero = points[lastIndexAtMost(points, SAME_BEAT, beatOf)] as Point;
  setArrivals(points, timing.start - beatZero.arrival);
  return points;
}

function setArrivals(points: Point[], first: number): void {
  let previous: Point | undefined;
  for (const point of points) {
    point.arrival = previous
      ? departureOf(previous) + (point.beat - previous.beat) * previous.secondsPerBeat
      : first;
    previous = point;
  }
}
