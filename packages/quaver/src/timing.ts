import {
  createTimeline,
  DEFAULT_BPM,
  lastIndexAtMost,
  sortByTime,
  type Timing,
} from "@rhythmkit/chart";
import {
  type Diagnostics,
  mainTempo,
  type ScrollPoint,
  type TempoPoint,
  tidy,
  timingFromPoints,
} from "@rhythmkit/chart/format";
import { isTrue, itemsOf, numberOf, type QuaDocument, type QuaValue, textOf } from "./document.ts";

/** The keys that say how a map's default group scrolls. */
export const TIMING_KEYS = [
  "BPMDoesNotAffectScrollVelocity",
  "InitialScrollVelocity",
  "TimingPoints",
  "SliderVelocities",
  "ScrollSpeedFactors",
];

/** The speed at which the game scrolls under an infinite tempo. */
const INFINITE_SPEED = 128;
/** Stands in for a tempo that is not above 0: the field all but stops. */
const SLOWEST_BPM = 0.001;
const LARGEST = 1e12;

const timeOf = ({ time }: { time: number }) => time;
const isSane = (value: number) => Math.abs(value) <= LARGEST;

/** `end` is when the last note ends. */
export function readTiming(
  document: QuaDocument,
  notes: readonly { time: number }[],
  end: number,
  warnings?: Diagnostics,
): { timing: Timing; bpm: number } {
  const stated = sortByTime(
    itemsOf(document.TimingPoints)
      .map(toTempoPoint)
      .filter(({ time }) => isSane(time)),
  );
  if (stated.length === 0)
    warnings?.add("missing-bpm", "The map has no timing point, so it was taken as 120 BPM");
  const isUsable = ({ bpm }: TempoPoint) => bpm > 0 && isSane(bpm) && isSane(1 / bpm);
  const bpm = mainTempo(
    stated.map((point) => (isUsable(point) ? point : { ...point, bpm: Number.NaN })),
    end,
  );
  const main = bpm || stated.find(isUsable)?.bpm || DEFAULT_BPM;
  const tempos = stated.map((point) => {
    if (isUsable(point)) return point;
    warnings?.add(
      "invalid-bpm",
      "A tempo is infinite or not above 0, and a very fast or slow one was taken",
      `${point.time * 1000} ms`,
    );
    return { ...point, bpm: point.bpm > 1 ? INFINITE_SPEED * main : SLOWEST_BPM };
  });

  const velocities = multipliersOf(document.SliderVelocities);
  const scrolls = isTrue(document.BPMDoesNotAffectScrollVelocity)
    ? againstTempo(velocities, numberOf(document.InitialScrollVelocity), tempos, main)
    : sortByTime([...tempos.map(({ time }) => ({ time, ratio: 1 })), ...velocities]);
  const timing = timingFromPoints({ tempos, scrolls }, notes);
  timing.speeds = toSpeeds(multipliersOf(document.ScrollSpeedFactors), timing);
  return { timing, bpm: main };
}

function toTempoPoint({ StartTime, Bpm, Signature }: QuaDocument): TempoPoint {
  const meter = textOf(Signature).toLowerCase() === "triple" ? 3 : Math.trunc(numberOf(Signature));
  return {
    time: numberOf(StartTime) / 1000,
    bpm: numberOf(Bpm),
    meter: meter >= 1 && isSane(meter) ? meter : 4,
  };
}

function multipliersOf(list: QuaValue): ScrollPoint[] {
  const points = itemsOf(list).map(({ StartTime, Multiplier }) => ({
    time: numberOf(StartTime) / 1000,
    ratio: numberOf(Multiplier),
  }));
  return sortByTime(points.filter(({ time, ratio }) => isSane(time) && isSane(ratio)));
}

/** Here a velocity is the whole speed, so the model's ratio has to undo the tempo. */
function againstTempo(
  velocities: ScrollPoint[],
  initial: number,
  tempos: TempoPoint[],
  main: number,
): ScrollPoint[] {
  const times = Float64Array.from([{ time: 0 }, ...tempos, ...velocities], timeOf).sort();
  return Array.from(times, (time) => {
    const speed =
      velocities[lastIndexAtMost(velocities, time, timeOf)]?.ratio ??
      (isSane(initial) ? initial : 1);
    const bpm = tempos[Math.max(lastIndexAtMost(tempos, time, timeOf), 0)]?.bpm ?? main;
    return { time, ratio: bpm === main ? speed : (speed * main) / bpm };
  });
}

/** The game joins its factors with straight lines, so each one ends a ramp that the one before began. */
function toSpeeds(factors: ScrollPoint[], timing: Timing): Timing["speeds"] {
  if (factors.length === 0) return [];
  const { beatAt } = createTimeline(timing);
  return factors.map(({ time, ratio }, index) => {
    const from = factors[index - 1]?.time ?? time;
    return { beat: tidy(beatAt(from)), ratio, ramp: tidy(time - from), unit: "seconds" };
  });
}
